#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "backprop/cell_grid.hpp"
#include "backprop/linear_layer.hpp"
#include "backprop/range_penalty.hpp"

namespace eigennote::backprop {

/// Calls `function` with the first row and the row count of each tile.
void forEachTile(Index rowCount, auto function) {
  for (Index first = 0; first < rowCount; first += kTileRowCount)
    function(first, std::min(kTileRowCount, rowCount - first));
}

struct BlockShape {
  int channelCount;
  int messageSize;
  /// Nonzero adds pooled messages: on a grid their sum over the frame, and else their mean within
  /// this radius in frames.
  int context;
  bool isGrid;
  /// Pairs of an offset in frames and in positions.
  std::span<const int> offsets;
};

/// One forward and backward pass through a residual message-passing block.
///
/// States and their gradients have a row for every cell of the grid, and are updated in place.
class BlockPass {
 public:
  BlockPass(const BlockShape& shape, const CellGrid& grid, std::span<const float>& parameters);

  /// Every one of `senders` sends its message. Returns those whose first channel is at most
  /// `maxPruneLogit`, which alone are pooled and updated.
  std::vector<int> runForward(std::vector<int> senders, float maxPruneLogit, float maxActivation,
                              Rows& states);
  void runBackward(float penaltyGradient, Rows& stateGradient);

  [[nodiscard]] std::span<const int> getSenders() const { return senders_; }
  [[nodiscard]] float getRangePenalty() const { return penalty_.getValue(); }
  void appendParameterGradient(std::vector<float>& gradient) const;

 private:
  [[nodiscard]] Index getFirstPooledRow() const { return grid_.getCellCount() + 1; }
  void sendMessages(float maxPruneLogit, const Rows& states);
  void poolMessages(float maxActivation);
  void findMessageRows(std::span<const int> offsets);
  const Bfloat16* gatherInputs(Index firstReceiver, Index count);
  void backpropagateUpdates(Rows& stateGradient, Rows& messageGradient);
  void backpropagatePooling(float penaltyGradient, Rows& messageGradient) const;

  BlockShape shape_;
  const CellGrid& grid_;
  /// The number of messages that each receiver reads, including the pooled one.
  Index messageCount_;
  LinearLayer messageLayer_;
  LinearLayer hiddenLayer_;
  LinearLayer updateLayer_;
  std::vector<int> senders_;
  /// Indices into `senders_`.
  std::vector<int> receivers_;
  RowMatrix<Bfloat16> senderStates_;
  /// A row for each cell, a row of zeros for a missing neighbour, and each frame's pooled message.
  RowMatrix<Bfloat16> messages_;
  /// By receiver, the rows of `messages_` that it reads.
  RowMatrix<int> messageRows_;
  RowMatrix<Bfloat16> inputTile_;
  RowMatrix<Bfloat16> hiddenActivations_;
  RangePenalty penalty_;
};

}  // namespace eigennote::backprop
