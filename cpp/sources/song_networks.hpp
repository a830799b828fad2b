#pragma once

#include "network/model.hpp"

namespace eigennote {

/// The networks of songs.bin, in the file's order.
struct SongNetworks {
  NetworkModel drums;
  NetworkModel f0;
  NetworkModel timbre;
  NetworkModel masks;
};

/// Throws BAD_MODEL unless `file` is a valid songs.bin.
SongNetworks readSongNetworks(Bytes file);

/// The number of frames, on the side that has more, that an output of a streamed `model` depends
/// on.
int getContextFrames(const NetworkModel& model);

/// The same in seconds, for the drum network or the f0 network, whichever is larger.
double getFeatureContextSeconds(const SongNetworks& networks);

}  // namespace eigennote
