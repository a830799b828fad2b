#include "network/sequence.hpp"

#include <algorithm>
#include <vector>

namespace eigennote {
namespace {

/// Small enough for the operands of a product to stay in the cache.
constexpr Index kBatchFrames = 32;

/// Returns, for each frame, the mean of the rectified messages within `radius` frames of it.
FixedRows computeContextMeans(const FixedRows& messages, Index radius) {
  FixedRows means(messages.rows(), messages.cols());
  std::vector<std::int32_t> sums(messages.cols());
  std::int32_t count = 0;
  const auto add = [&](Index frame, int sign) {
    if (frame < 0 || frame >= messages.rows()) return;
    for (Index i = 0; i < messages.cols(); ++i)
      sums[i] += sign * std::max<int>(0, messages(frame, i));
    count += sign;
  };
  for (Index frame = 0; frame < radius; ++frame) add(frame, 1);
  for (Index frame = 0; frame < messages.rows(); ++frame) {
    add(frame + radius, 1);
    for (Index i = 0; i < messages.cols(); ++i)
      means(frame, i) = static_cast<std::int16_t>((sums[i] + count / 2) / count);
    add(frame - radius, -1);
  }
  return means;
}

void runBlock(const BlockModel& block, FixedRows& state) {
  const Index frameCount = state.rows();
  const Index width = block.message.columns();
  FixedRows messages(frameCount, width);
  block.message.multiply(state, frameCount, messages.data(), PackedMatrix::Store::kReplace);
  const FixedRows means =
      block.context > 0 ? computeContextMeans(messages, block.context) : FixedRows();
  const std::vector<std::int16_t> zeroMessage(width);

  FixedRows inputs(kBatchFrames, block.hidden.rows());
  FixedRows hidden(kBatchFrames, block.hidden.columns());
  for (Index first = 0; first < frameCount; first += kBatchFrames) {
    const Index count = std::min(kBatchFrames, frameCount - first);
    for (Index frame = first; frame < first + count; ++frame) {
      std::int16_t* target = &inputs(frame - first, 0);
      copyInt16(&state(frame, 0), state.cols(), target);
      target += state.cols();
      for (const Neighbour& neighbour : block.neighbours) {
        const Index sender = frame + neighbour.frames;
        const bool inside = sender >= 0 && sender < frameCount;
        copyInt16(inside ? &messages(sender, 0) : zeroMessage.data(), width, target);
        target += width;
      }
      if (block.context > 0) copyInt16(&means(frame, 0), width, target);
    }
    block.addUpdates(inputs, count, hidden, &state(first, 0));
  }
}

}  // namespace

Rows runSequence(const NetworkModel& model, const Eigen::Ref<const Rows>& inputs) {
  FixedRows fixed(inputs.rows(), getPaddedWidth(inputs.cols()));
  toFixed(inputs, fixed);
  FixedRows state(inputs.rows(), model.input.columns());
  model.input.multiply(fixed, fixed.rows(), state.data(), PackedMatrix::Store::kReplaceRectified);
  for (const BlockModel& block : model.blocks) runBlock(block, state);
  Rows outputs(inputs.rows(), model.output.columns());
  model.output.multiply(state, outputs);
  return outputs;
}

int getReceptiveRadius(const NetworkModel& model) {
  int frames = 0;
  for (const BlockModel& block : model.blocks) {
    frames += std::max({block.getRadius(-1), block.getRadius(1), block.context});
  }
  return frames;
}

}  // namespace eigennote
