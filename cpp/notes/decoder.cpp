#include "notes/decoder.hpp"

#include <utility>

#include "support/softmax.hpp"

namespace eigennote {
namespace {

enum DecoderOutput : std::uint8_t { kOnset, kFrame, kKeyDown, kStrength, kFirstFamily };

/// The strength output is in tens of decibels above the local level.
constexpr float kDbPerStrengthUnit = 10;

}  // namespace

Decoder::Decoder(const DecoderModel& model, Sink sink)
    : sink_(std::move(sink)),
      gate_(model),
      network_(model.network, kPitchCount, model.maxPruneLogit),
      lagFrames_(model.lagFrames),
      delayFrames_(gate_.getDelayFrames() + network_.getDelayFrames() + lagFrames_),
      levels_(delayFrames_ + 1, {}) {}

void Decoder::push(const float* features, Level level) {
  levels_[frameCount_] = level;
  const OutputCells& outputs = network_.process(gate_.process(features));
  const std::int64_t outputFrame = frameCount_++ - delayFrames_;
  if (outputFrame >= 0) emitPrediction(outputs, levels_[outputFrame + lagFrames_]);
}

void Decoder::flush() {
  for (int frame = 0; frame < delayFrames_; ++frame) push(nullptr, {});
}

void Decoder::emitPrediction(const OutputCells& outputs, Level level) {
  const float levelDb = toDecibels(level.local);
  prediction_ = {.overallLevelDb = toDecibels(level.overall)};
  for (Index cell = 0; cell < outputs.count; ++cell) {
    const int pitchIndex = outputs.positions[cell];
    const auto values = outputs.storage.row(cell);
    prediction_.onsetProbability[pitchIndex] = sigmoid(values[kOnset]);
    prediction_.frameProbability[pitchIndex] = sigmoid(values[kFrame]);
    prediction_.keyDownProbability[pitchIndex] = sigmoid(values[kKeyDown]);
    prediction_.families.col(pitchIndex) = values.segment<kFamilyCount>(kFirstFamily);
    applySoftmax({&prediction_.families(0, pitchIndex), kFamilyCount});
    prediction_.strengthDb[pitchIndex] = levelDb + kDbPerStrengthUnit * values[kStrength];
  }
  sink_(prediction_);
}

}  // namespace eigennote
