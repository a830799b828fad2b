#pragma once

#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include "support/byte_reader.hpp"
#include "support/kernels.hpp"

// Every learned model is a residual network over a grid of frames by positions (pitches or bands).
// All positions share their weights. training/models/network.py trains and writes them.
namespace eigennote {

inline float sigmoid(float logit) { return 1 / (1 + std::exp(-logit)); }

/// An offset from a cell to one of its neighbours.
struct Neighbour {
  std::int32_t frames;
  std::int32_t positions;
};

/// The weights of a residual block, in which each cell receives a short message vector from each of
/// its neighbours.
struct BlockModel {
  std::vector<Neighbour> neighbours;
  /// If nonzero, a cell also receives pooled rectified messages: in `Network` their sum over its
  /// frame, and in `runSequence` their mean over this many frames on either side.
  std::int32_t context;
  PackedMatrix message;
  PackedMatrix hidden;
  PackedMatrix update;

  /// Returns the distance in frames to the farthest neighbour ahead (`direction` 1) or behind (−1).
  [[nodiscard]] int getRadius(int direction) const;

  /// Adds the block's residual to `count` rows of `state`. Each row of `inputs` is a cell's state
  /// followed by its incoming messages.
  void addUpdates(const FixedRows& inputs, Index count, FixedRows& scratch,
                  std::int16_t* state) const;
};

struct NetworkModel {
  PackedMatrix input;
  std::vector<BlockModel> blocks;
  /// Its columns are the outputs, padded to a multiple of eight.
  PackedMatrix output;
};

PackedMatrix readLayer(ByteReader& reader);
NetworkModel readNetwork(ByteReader& reader);

/// Reads a file that contains only networks. `name` is used in error messages.
std::vector<NetworkModel> readNetworks(Bytes file, const std::string& name);

}  // namespace eigennote
