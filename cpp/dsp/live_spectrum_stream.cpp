#include "dsp/live_spectrum_stream.hpp"

#include <algorithm>
#include <utility>

#include "dsp/hum.hpp"

namespace eigennote {
namespace {

/// The length of each window after the frame's centre.
constexpr int kFallSamples = 168;

constexpr std::size_t kBatchSamples = kLongWindowSamples + (kLanes - 1) * kHopSamples;
constexpr int kLocalLevelFrames = 300;
constexpr int kOverallLevelFrames = 1500;
constexpr int kFramesPerEstimate = 4 * kLanes;
constexpr int kMinHumDetectionFrames = kLeadInFrames + 8;

/// The local level rises immediately with a loud note, and decays by 0.25 dB per frame.
constexpr float kMinLevelToAmplitudeRatio = 0.5F;
constexpr float kLevelDecayPerFrame = 0.97F;

}  // namespace

LiveSpectrumStream::LiveSpectrumStream(int framesPerBatch, Sink sink)
    : framesPerBatch_(framesPerBatch),
      sink_(std::move(sink)),
      frames_(kFallSamples, kFallSamples),
      levelMeter_(kLocalLevelFrames, kOverallLevelFrames),
      tuningMeter_(kOverallLevelFrames / kLanes),
      localLevels_(kLanes, LevelMeter::kMinAmplitude),
      levelEstimate_{LevelMeter::kMinAmplitude, LevelMeter::kMinAmplitude} {
  audio_.reserve(kBatchSamples);
  audio_.resize(kBatchSamples - kFallSamples - std::size_t{kHopSamples} * (framesPerBatch - 1));
}

void LiveSpectrumStream::push(std::span<const float> samples) {
  while (pendingPaddingSamples_ > 0 || !samples.empty()) {
    const std::size_t paddingSamples =
        std::min(pendingPaddingSamples_, kBatchSamples - audio_.size());
    audio_.resize(audio_.size() + paddingSamples);
    pendingPaddingSamples_ -= paddingSamples;
    const auto head = samples.first(std::min(samples.size(), kBatchSamples - audio_.size()));
    audio_.append_range(head);
    samples = samples.subspan(head.size());
    if (audio_.size() == kBatchSamples) emitBatch();
  }
}

void LiveSpectrumStream::flush() {
  pendingPaddingSamples_ += kFallSamples + std::size_t{kLanes} * kHopSamples;
  push({});
}

void LiveSpectrumStream::emitBatch() {
  const float* firstCentre = audio_.data() + kLongWindowSamples - kFallSamples;
  frames_.advance(firstCentre);

  const Index firstNewLane = kLanes - framesPerBatch_;
  const Eigen::Array4f amplitudes = levelMeter_.measureAmplitudes(frames_.getLongWindow());
  for (const float amplitude : amplitudes.tail(framesPerBatch_))
    updateLocalLevel(frameCount_++, amplitude);
  Eigen::Array4f levels;
  for (Index lane = 0; lane < kLanes; ++lane)
    levels[lane] = localLevels_[frameCount_ - kLanes + lane];
  const bool isHum = frameCount_ <= kMinHumDetectionFrames ? mayBeHum(audio_) : isOnlyHum(audio_);
  sink_({frames_.getLongWindow(), frames_.getShortWindow(), frames_.getNovelty(), levels,
         std::max(levelEstimate_.overall, levels[kLanes - 1]), tuningCents_, isHum, firstNewLane});

  if (frameCount_ % kLanes == 0 && !isHum) tuningMeter_.add(frames_.getLongWindow(), kLanes - 1);
  if (frameCount_ % kFramesPerEstimate == 0) {
    tuningCents_ = tuningMeter_.updateEstimate();
    levelEstimate_ = levelMeter_.computeLevel();
  }
  audio_.erase(audio_.begin(), audio_.begin() + Index{framesPerBatch_} * kHopSamples);
}

void LiveSpectrumStream::updateLocalLevel(std::int64_t frame, float amplitude) {
  levelMeter_.add(amplitude);
  localLevels_[frame] = std::max({levelEstimate_.local, kMinLevelToAmplitudeRatio * amplitude,
                                  kLevelDecayPerFrame * localLevels_[frame - 1]});
}

}  // namespace eigennote
