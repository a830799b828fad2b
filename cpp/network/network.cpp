#include "network/network.hpp"

namespace eigennote {

Network::Network(const NetworkModel& model, Index positionCount, float maxPruneLogit)
    : model_(model),
      state_(positionCount, model.input.columns()),
      outputs_(positionCount, model.output.columns()) {
  blocks_.reserve(model.blocks.size());
  for (const BlockModel& block : model.blocks) {
    const float limit = blocks_.empty() ? ResidualBlock::kNoPruning : maxPruneLogit;
    delayFrames_ += blocks_.emplace_back(block, positionCount, limit).getDelayFrames();
  }
}

const OutputCells& Network::process(const Cells& inputs) {
  state_.activateLike(inputs);
  model_.input.multiply(inputs.storage, inputs.count, state_.storage.data(),
                        PackedMatrix::Store::kReplaceRectified);
  const Cells* cells = &state_;
  for (ResidualBlock& block : blocks_) cells = &block.process(*cells);
  outputs_.activateLike(*cells);
  model_.output.multiply(cells->storage, outputs_.values());
  return outputs_;
}

}  // namespace eigennote
