#include "network/block.hpp"

#include <algorithm>

namespace eigennote {

ResidualBlock::ResidualBlock(const BlockModel& model, Index positionCount, float maxPruneLogit)
    : model_(model),
      maxPruneLogit_(maxPruneLogit / kFixedStep),
      delayFrames_(model.getRadius(1)),
      pendingFrames_(delayFrames_ + 1, Cells(positionCount, model.message.rows())),
      messages_(delayFrames_ + model.getRadius(-1) + 1,
                FixedRows::Zero(positionCount + 1, model.message.columns())),
      activeMessages_(positionCount, model.message.columns()),
      inputs_(positionCount, model.hidden.rows()),
      hidden_(positionCount, model.hidden.columns()) {}

const Cells& ResidualBlock::process(const Cells& newest) {
  computeMessages(newest);
  queueUnprunedCells(newest);

  const std::int64_t outputFrame = frame_++ - delayFrames_;
  Cells& cells = pendingFrames_[outputFrame];
  gatherInputs(cells, outputFrame);
  model_.addUpdates(inputs_, cells.count, hidden_, cells.storage.data());
  return cells;
}

void ResidualBlock::computeMessages(const Cells& cells) {
  model_.message.multiply(cells.storage, cells.count, activeMessages_.data(),
                          PackedMatrix::Store::kReplace);
  FixedRows& messages = messages_[frame_];
  std::fill_n(messages.data(), messages.size(), 0);
  for (Index cell = 0; cell < cells.count; ++cell) {
    copyInt16(&activeMessages_(cell, 0), activeMessages_.cols(),
              &messages(cells.positions[cell], 0));
  }
}

void ResidualBlock::queueUnprunedCells(const Cells& cells) {
  Cells& queued = pendingFrames_[frame_];
  queued.count = 0;
  for (Index cell = 0; cell < cells.count; ++cell) {
    if (static_cast<float>(cells.storage(cell, 0)) > maxPruneLogit_) continue;
    copyInt16(&cells.storage(cell, 0), cells.storage.cols(), &queued.storage(queued.count, 0));
    queued.positions[queued.count++] = cells.positions[cell];
  }
}

/// Fills a row of `inputs_` for each cell: its state, its neighbours' messages, and the sum of the
/// frame's rectified messages.
void ResidualBlock::gatherInputs(const Cells& cells, std::int64_t frame) {
  const Index count = cells.count;
  if (count == 0) return;
  const Index width = activeMessages_.cols();
  const Index zeroRow = activeMessages_.rows();
  const Index stride = inputs_.cols();
  const int* positions = cells.positions.data();
  std::int16_t* destination = inputs_.data();
  for (Index cell = 0; cell < count; ++cell) {
    copyInt16(&cells.storage(cell, 0), cells.storage.cols(), destination + cell * stride);
  }
  destination += cells.storage.cols();
  for (const Neighbour neighbour : model_.neighbours) {
    const std::int16_t* messages = messages_[frame + neighbour.frames].data();
    for (Index cell = 0; cell < count; ++cell) {
      const int position = positions[cell] + neighbour.positions;
      const Index row = position >= 0 && position < zeroRow ? position : zeroRow;
      copyInt16(messages + row * width, width, destination + cell * stride);
    }
    destination += width;
  }
  if (model_.context == 0) return;
  const std::int16_t* messages = messages_[frame].data();
  std::fill_n(destination, width, 0);
  for (Index cell = 0; cell < count; ++cell) {
    addRectified(messages + positions[cell] * width, width, destination);
  }
  for (Index cell = 1; cell < count; ++cell)
    copyInt16(destination, width, destination + cell * stride);
}

}  // namespace eigennote
