#include "sources/song_networks.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "f0/f0_track.hpp"
#include "support/error.hpp"

namespace eigennote {

SongNetworks readSongNetworks(Bytes file) {
  std::vector<NetworkModel> networks = readNetworks(file, "song model");
  if (networks.size() != 4) {
    throw Error("BAD_MODEL", "The song model has " + std::to_string(networks.size()) +
                                 " networks, expected 4. It is from another version.");
  }
  return {std::move(networks[0]), std::move(networks[1]), std::move(networks[2]),
          std::move(networks[3])};
}

int getContextFrames(const NetworkModel& model) {
  int pastFrames = 0;
  int futureFrames = 0;
  for (const BlockModel& block : model.blocks) {
    pastFrames += block.getRadius(-1);
    futureFrames += block.getRadius(1);
  }
  return std::max(pastFrames, futureFrames);
}

double getFeatureContextSeconds(const SongNetworks& networks) {
  return std::max(getContextFrames(networks.drums) * kFrameSeconds,
                  getContextFrames(networks.f0) * kF0StepSeconds);
}

}  // namespace eigennote
