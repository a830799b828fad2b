#include "notes/gate.hpp"

#include "notes/features.hpp"

namespace eigennote {
namespace {

/// Copies one pitch's taps from `features` to `inputs`. The loop is unrolled, because a WASM engine
/// checks the loop bound and the stack on each iteration.
void gatherTaps(const TapIndices& allIndices, const std::int16_t* features, Index pitchIndex,
                std::int16_t* inputs) {
  const Index tapCount = std::ssize(allIndices) / kPitchCount;
  const std::uint16_t* tapIndices = allIndices.data() + pitchIndex * tapCount;
#pragma GCC unroll 4
  for (Index tap = 0; tap < tapCount; ++tap) inputs[tap] = features[tapIndices[tap]];
}

}  // namespace

Gate::Gate(const DecoderModel& decoder)
    : model_(decoder.gate),
      decoderTapIndices_(decoder.tapIndices),
      frames_(
          model_.framesBefore + 1,
          {.features = FixedRows::Zero(1, getPaddedWidth(FeatureExtractor::getFeatureCount()))}),
      inputs_(FixedRows::Zero(kPitchCount, getPaddedWidth(model_.input.rows()))),
      hidden_(kPitchCount, model_.input.columns()),
      scores_(kPitchCount, model_.output.columns()),
      cells_(kPitchCount, decoder.network.input.rows()) {}

const Cells& Gate::process(const float* features) {
  FeatureFrame& newest = frames_[frame_];
  newest.hasFeatures = features != nullptr;
  if (newest.hasFeatures) {
    quantise(features, FeatureExtractor::getFeatureCount(), kFixedStep, newest.features.data());
    scoreCells(newest.features.data());
  }

  const std::int64_t outputFrame = frame_++ - getDelayFrames();
  const FeatureFrame& frame = frames_[outputFrame];
  cells_.count = 0;
  for (int pitchIndex = 0; frame.hasFeatures && pitchIndex < kPitchCount; ++pitchIndex) {
    if (outputFrame >= activeEndFrames_[pitchIndex]) continue;
    gatherTaps(decoderTapIndices_, frame.features.data(), pitchIndex,
               &cells_.storage(cells_.count, 0));
    cells_.positions[cells_.count++] = pitchIndex;
  }
  return cells_;
}

void Gate::scoreCells(const std::int16_t* features) {
  for (Index pitchIndex = 0; pitchIndex < kPitchCount; ++pitchIndex) {
    gatherTaps(model_.tapIndices, features, pitchIndex, &inputs_(pitchIndex, 0));
  }
  model_.input.multiply(inputs_, kPitchCount, hidden_.data(),
                        PackedMatrix::Store::kReplaceRectified);
  model_.output.multiply(hidden_, scores_);
  for (Index pitchIndex = 0; pitchIndex < kPitchCount; ++pitchIndex) {
    if (scores_(pitchIndex, 0) > model_.threshold)
      activeEndFrames_[pitchIndex] = frame_ + model_.framesAfter + 1;
  }
}

}  // namespace eigennote
