#include "pitch/pitch_tracker.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "pitch/pitch_params.hpp"

namespace eigennote {
namespace {

constexpr int kShortPitchWindowSamples = 1024;

/// The number of later frames that the decoder sees before it decides a frame.
constexpr int kLiveLagFrames = 1;
constexpr int kFileLagFrames = 30;

}  // namespace

PitchTracker::Resolution::Resolution(int windowSamples)
    : binWidthHz(getBinWidthHz(windowSamples)),
      stft(windowSamples),
      spectra(stft.makeZeroSpectra()),
      salience(windowSamples) {}

void PitchTracker::Resolution::readLane(int lane, PartialSpectrum& spectrum) const {
  spectrum.binWidthHz = binWidthHz;
  spectrum.magnitudes = spectra.magnitudes.row(lane).head(kPitchBinCount).transpose();
  spectrum.background.setZero(kPitchBinCount);
}

PitchTracker::PitchTracker(AudioFormat format, bool isLive)
    : isLive_(isLive),
      lagFrames_(isLive ? kLiveLagFrames : kFileLagFrames),
      preprocessor_(format,
                    isLive ? AudioPreprocessor::kLiveBlocksPerSecond
                           : AudioPreprocessor::kFileBlocksPerSecond,
                    [this](std::span<const float> samples) { appendSamples(samples); }),
      samples_((kLongWindowSamples - kPitchHopSamples) / 2),
      short_(kShortPitchWindowSamples),
      long_(kLongWindowSamples),
      path_(lagFrames_ + kLanes),
      pendingFrames_(lagFrames_ + kLanes, {}) {
  for (int step = 0; step < PitchSalience::kStepCount; ++step) {
    const float semitones =
        std::max(0.0F, PitchParams::kMinShortWindowPitch -
                           PitchSalience::stepToPitch(static_cast<float>(step)));
    longWindowWeights_[step] = std::min(
        1.0F, semitones / (PitchParams::kMinShortWindowPitch - PitchParams::kMaxLongWindowPitch));
    bassCosts_[step] = PitchParams::kBassCostPerSemitone * semitones;
  }
}

void PitchTracker::push(const Eigen::Ref<const Rows>& chunk) { preprocessor_.push(chunk); }

void PitchTracker::flush() {
  preprocessor_.flush();
  // The tolerance keeps a duration of a whole number of hops from being rounded up.
  const auto frameCount = static_cast<std::int64_t>(
      std::ceil(preprocessor_.getDurationSeconds() / kPitchHopSeconds - 1e-6));
  const std::vector<float> silence(kPitchHopSamples);
  while (analysedCount_ < frameCount) appendSamples(silence);
  emitFramesBefore(frameCount);
}

PitchFrames PitchTracker::takeFrames() { return std::exchange(output_, {}); }

void PitchTracker::appendSamples(std::span<const float> samples) {
  samples_.append_range(samples);
  // Live input cannot wait for a frame in each lane.
  const int batchFrames = isLive_ ? 1 : kLanes;
  const int laneHopSamples = isLive_ ? 0 : kPitchHopSamples;
  while (std::ssize(samples_) >= kLongWindowSamples + (kLanes - 1) * laneHopSamples) {
    for (Resolution* resolution : {&short_, &long_})
      resolution->stft.transform(&samples_[kLongWindowSamples / 2], laneHopSamples,
                                 resolution->spectra);
    for (int lane = 0; lane < batchFrames; ++lane) analyseFrame(lane);
    emitFramesBefore(analysedCount_ - lagFrames_);
    samples_.erase(samples_.begin(), samples_.begin() + Index{batchFrames} * kPitchHopSamples);
  }
}

void PitchTracker::analyseFrame(int lane) {
  const bool wasMasked = pendingFrames_[analysedCount_ - 1].longSpectrum.hasBackground;
  PendingFrame& frame = pendingFrames_[analysedCount_++];
  short_.readLane(lane, frame.shortSpectrum);
  long_.readLane(lane, frame.longSpectrum);
  const Eigen::ArrayXf& shortMagnitudes = frame.shortSpectrum.magnitudes;
  const Eigen::ArrayXf& longMagnitudes = frame.longSpectrum.magnitudes;
  frame.longSpectrum.hasBackground = mask_.update(longMagnitudes);

  const float level = shortMagnitudes.maxCoeff();
  peakLevel_ = std::max(level, PitchParams::kPeakDecayPerFrame * peakLevel_);
  const float minLevel = std::max(PitchParams::kMinRelativeLevel * peakLevel_,
                                  isLive_ ? PitchParams::kMinLiveLevel : 0);
  if (level <= minLevel) {
    salience_.setZero(PitchSalience::kStepCount);
  } else if (frame.longSpectrum.hasBackground) {
    // Only the long window resolves the partials of several notes.
    frame.longSpectrum.background = mask_.getBackground();
    salience_ = long_.salience.compute(longMagnitudes * mask_.getGains()).row(0).transpose();
    salience_ += PitchParams::kUnmaskedWeight *
                 (long_.salience.compute(longMagnitudes).row(0).transpose() - salience_);
  } else {
    salience_ = short_.salience.compute(shortMagnitudes).row(0).transpose();
    salience_ += longWindowWeights_ *
                 (long_.salience.compute(longMagnitudes).row(0).transpose() - salience_);
  }
  salience_ -= bassCosts_;
  path_.addFrame(salience_, frame.longSpectrum.hasBackground && !wasMasked);
}

void PitchTracker::emitFramesBefore(std::int64_t endFrame) {
  for (; emittedCount_ < endFrame; ++emittedCount_) {
    float pitch = std::numeric_limits<float>::quiet_NaN();
    float confidence = 0;
    if (const auto candidate = path_.getCandidate(emittedCount_)) {
      const PendingFrame& frame = pendingFrames_[emittedCount_];
      const bool usesLongWindow =
          frame.longSpectrum.hasBackground || candidate->pitch < PitchParams::kMinShortWindowPitch;
      pitch =
          refinePitch(candidate->pitch, usesLongWindow ? frame.longSpectrum : frame.shortSpectrum);
      confidence = std::min(1.0F, candidate->salience / PitchParams::kFullConfidenceSalience);
    }
    output_.pitches.push_back(pitch);
    output_.confidences.push_back(confidence);
  }
}

}  // namespace eigennote
