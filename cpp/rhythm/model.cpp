#include "rhythm/model.hpp"

#include <utility>

namespace eigennote {

RhythmModel readRhythmModel(Bytes file) {
  std::vector<NetworkModel> networks = readNetworks(file, "rhythm model");
  return {std::move(networks.at(0)), std::move(networks.at(1)), std::move(networks.at(2))};
}

}  // namespace eigennote
