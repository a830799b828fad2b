#pragma once

#include <vector>

#include "network/block.hpp"
#include "network/cells.hpp"
#include "network/model.hpp"

namespace eigennote {

/// Runs a network over a stream of frames. Only active cells are computed.
class Network {
 public:
  /// `model` must outlive the network. A model trained for pruning keeps each cell's prune logit in
  /// state channel 0. After the first block, a cell is pruned once that exceeds `maxPruneLogit`.
  Network(const NetworkModel& model, Index positionCount,
          float maxPruneLogit = ResidualBlock::kNoPruning);

  [[nodiscard]] int getDelayFrames() const { return delayFrames_; }

  /// Returns the outputs from `getDelayFrames()` frames earlier. To flush, pass frames with no
  /// active cells.
  const OutputCells& process(const Cells& inputs);

 private:
  const NetworkModel& model_;
  std::vector<ResidualBlock> blocks_;
  Cells state_;
  OutputCells outputs_;
  int delayFrames_ = 0;
};

}  // namespace eigennote
