#include "dsp/spectrum_stream.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "dsp/hum.hpp"

namespace eigennote {
namespace {

// The look-ahead pass analyses one batch per step: every fourth frame.
constexpr int kStepSamples = SpectrumStream::kStepFrames * kHopSamples;
constexpr int kLookAheadSteps = 9;
constexpr int kLocalSteps = 25;
constexpr int kOverallSteps = 100;

constexpr std::size_t getBufferSamples(std::int64_t stepCount) {
  return static_cast<std::size_t>(stepCount * kStepSamples + kLongWindowSamples);
}

}  // namespace

SpectrumStream::SpectrumStream(Sink sink, double warmUpSeconds)
    : sink_(std::move(sink)),
      warmUpSteps_(std::lround(warmUpSeconds / (kStepFrames * kFrameSeconds))),
      levelMeter_(kLocalSteps * kLanes, kOverallSteps * kLanes),
      tuningMeter_(kOverallSteps * kLanes),
      humSteps_(kLookAheadSteps + 2, 0) {
  audio_.reserve(getBufferSamples(kLookAheadSteps + 2));
  audio_.resize(kLeadInFrames * kHopSamples + kLongWindowSamples / 2);
}

void SpectrumStream::push(std::span<const float> samples) {
  while (!samples.empty()) {
    const std::size_t requiredSamples = getBufferSamples(stepsAnalysed_ - stepsEmitted_ + 1);
    const auto head = samples.first(std::min(samples.size(), requiredSamples - audio_.size()));
    audio_.append_range(head);
    samples = samples.subspan(head.size());
    if (audio_.size() < requiredSamples) return;
    analyseLookAheadStep();
    if (stepsAnalysed_ - stepsEmitted_ > kLookAheadSteps) emitStep();
  }
}

void SpectrumStream::flush() {
  const std::int64_t stepCount =
      (std::ssize(audio_) - kLongWindowSamples / 2 + kStepSamples - 1) / kStepSamples;
  const std::int64_t end = stepsEmitted_ + stepCount;
  audio_.resize(getBufferSamples(stepCount));
  while (stepsAnalysed_ < end) analyseLookAheadStep();
  while (stepsEmitted_ < end) emitStep();
}

const float* SpectrumStream::getStepCentre(std::int64_t step) const {
  return audio_.data() + (step - stepsEmitted_) * kStepSamples + kLongWindowSamples / 2;
}

void SpectrumStream::analyseLookAheadStep() {
  const float* centre = getStepCentre(stepsAnalysed_);
  const bool isHum = isOnlyHum({centre - kLongWindowSamples / 2, getBufferSamples(1)});
  humSteps_[stepsAnalysed_++] = isHum ? 1 : 0;
  lookAheadStft_.transform(centre, kLanes * kHopSamples, lookAheadSpectra_);
  for (const float amplitude : levelMeter_.measureAmplitudes(lookAheadSpectra_.magnitudes))
    levelMeter_.add(amplitude);
  // Mains hum lies between semitones, and must not affect the tuning estimate.
  if (isHum) lookAheadSpectra_.magnitudes.setZero();
  for (Index lane = 0; lane < kLanes; ++lane) tuningMeter_.add(lookAheadSpectra_.magnitudes, lane);
}

void SpectrumStream::emitStep() {
  const Level level = levelMeter_.computeLevel();
  const float tuningCents = tuningMeter_.updateEstimate();
  if (stepsEmitted_ == 0) localLevel_ = level.local;
  if (stepsEmitted_ >= warmUpSteps_) emitFrames(level, tuningCents);
  localLevel_ = level.local;
  audio_.erase(audio_.begin(), audio_.begin() + kStepSamples);
  ++stepsEmitted_;
}

void SpectrumStream::emitFrames(Level level, float tuningCents) {
  const bool isHum = humSteps_[stepsEmitted_] != 0;
  // The level is interpolated geometrically, because a jump would look like an onset.
  const float levelRatioPerFrame = std::pow(level.local / localLevel_, 1.0F / kStepFrames);
  for (Index frame = 0; frame < kStepFrames; frame += kLanes) {
    const float* centre = getStepCentre(stepsEmitted_) + frame * kHopSamples;
    frames_.advance(centre);
    Eigen::Array4f levels;
    for (float& frameLevel : levels) frameLevel = localLevel_ *= levelRatioPerFrame;
    sink_({frames_.getLongWindow(), frames_.getShortWindow(), frames_.getNovelty(), levels,
           level.overall, tuningCents, isHum});
  }
}

}  // namespace eigennote
