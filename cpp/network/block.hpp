#pragma once

#include <cstdint>
#include <limits>

#include "network/cells.hpp"
#include "network/model.hpp"
#include "support/ring_buffer.hpp"

namespace eigennote {

/// Runs one residual block over a stream of frames. An inactive cell sends an all-zero message.
class ResidualBlock {
 public:
  static constexpr float kNoPruning = std::numeric_limits<float>::infinity();

  /// A cell whose first state channel exceeds `maxPruneLogit` sends its message and is then pruned.
  ResidualBlock(const BlockModel& model, Index positionCount, float maxPruneLogit);

  [[nodiscard]] int getDelayFrames() const { return delayFrames_; }

  /// Takes the newest frame, and returns the updated cells from `getDelayFrames()` frames earlier.
  const Cells& process(const Cells& newest);

 private:
  void computeMessages(const Cells& cells);
  void queueUnprunedCells(const Cells& cells);
  void gatherInputs(const Cells& cells, std::int64_t frame);

  const BlockModel& model_;
  float maxPruneLogit_;
  int delayFrames_;
  /// Frames that wait for their look-ahead neighbours.
  RingBuffer<Cells> pendingFrames_;
  /// Per frame: one row for each position, active or not, and a final zero row for neighbours
  /// outside the grid.
  RingBuffer<FixedRows> messages_;
  FixedRows activeMessages_;
  FixedRows inputs_;
  FixedRows hidden_;
  std::int64_t frame_ = 0;
};

}  // namespace eigennote
