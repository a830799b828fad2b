#include "notes/pitch_meter.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "notes/params.hpp"

namespace eigennote {
namespace {

/// Higher partials are excluded, because a string's are sharp.
constexpr int kPartialCount = 4;
constexpr float kCentsPerOctave = 1200;

/// Extra history for a note that is reported late, such as a swell.
constexpr int kExtraPitchHistoryFrames = 24;
constexpr int kLatestFrames = 5;

/// A rectifier or a transformer doubles the mains frequency.
constexpr std::array kMainsHz{50.0, 60.0, 100.0, 120.0};
constexpr int kHumFrames = 8;

/// Corrects `interpolateHannPeak` for the live window. It was fitted to sinusoids.
constexpr float kLiveShiftScale = 1.065F;

bool isMainsFrequency(double hz) {
  return std::ranges::any_of(kMainsHz, [&](double mains) {
    return kCentsPerOctave * std::abs(std::log2(hz / mains)) < NoteParams::kHumToleranceCents;
  });
}

/// Note ends lie halfway between frames, where without kTieBreak the rounding would depend on the
/// stream's start time.
std::int64_t secondsToFrame(double seconds) {
  constexpr double kTieBreak = 1e-3;
  return std::lround(seconds / kFrameSeconds - kTieBreak) + kLeadInFrames;
}

}  // namespace

void PitchMeter::Histogram::add(float cents, float weight) {
  const float position = cents / kCentsPerStep + kRadiusSteps;
  if (position < 0 || position >= 2 * kRadiusSteps) return;
  const auto step = static_cast<std::size_t>(position);
  const float fraction = position - static_cast<float>(step);
  weights_[step] += weight * (1 - fraction);
  weights_[step + 1] += weight * fraction;
}

float PitchMeter::Histogram::computeCentreCents() const {
  const float total = std::accumulate(weights_.begin(), weights_.end(), 0.0F);
  if (total == 0) return 0;
  const auto clampToInterquartile = [&](float weight) {
    return std::clamp(weight / total, 0.25F, 0.75F);
  };
  float cumulativeWeight = 0;
  float steps = 0;
  for (int step = -kRadiusSteps; const float weight : weights_) {
    steps +=
        2 * static_cast<float>(step++) *
        (clampToInterquartile(cumulativeWeight + weight) - clampToInterquartile(cumulativeWeight));
    cumulativeWeight += weight;
  }
  return kCentsPerStep * steps;
}

PitchMeter::PitchMeter(int delayFrames, bool isLive)
    : delayFrames_(delayFrames + kSmearedFrames),
      shiftScale_(isLive ? kLiveShiftScale : 1),
      spectra_(delayFrames + kExtraPitchHistoryFrames, Spectrum::Zero()) {}

void PitchMeter::addFrame(const float* magnitudes) {
  spectra_[frameCount_++] = Spectrum::Map(magnitudes, Eigen::InnerStride<kLanes>());
  for (int pitchIndex = 0; pitchIndex < kPitchCount; ++pitchIndex) {
    if (measurements_[pitchIndex].isActive)
      extendMeasurement(kLowestPitch + pitchIndex, frameCount_ - delayFrames_);
  }
}

void PitchMeter::startNote(Note& note) {
  NoteMeasurement& measurement = measurements_[note.pitch - kLowestPitch];
  const std::int64_t firstFrame =
      std::min(secondsToFrame(note.startSeconds) + kSmearedFrames, frameCount_ - 1);
  measurement = {.isActive = true, .tuningCents = note.tuningCents, .nextFrame = firstFrame};
  measurement.initialPower =
      computePower(note.pitch, std::min(firstFrame + kSmearedFrames, frameCount_ - 1));
  Histogram initialFrames;
  measurePartials(note.pitch, firstFrame, std::min(firstFrame + kLatestFrames, frameCount_),
                  initialFrames);
  note.cents = initialFrames.computeCentreCents();
}

void PitchMeter::endNote(Note& note) {
  NoteMeasurement& measurement = measurements_[note.pitch - kLowestPitch];
  const std::int64_t minEndFrame = secondsToFrame(note.startSeconds) + kSmearedFrames + 1;
  const std::int64_t endFrame = std::max(secondsToFrame(note.endSeconds) - 1, minEndFrame);
  extendMeasurement(note.pitch, std::min(endFrame, frameCount_));
  measurement.isActive = false;
  note.cents = measurement.histogram.computeCentreCents();
}

bool PitchMeter::isMainsHum(const Note& note) const {
  const std::int64_t firstFrame =
      secondsToFrame(note.startSeconds) + std::int64_t{2} * kSmearedFrames;
  if (note.pitch > NoteParams::kMaxHumPitch || firstFrame + kHumFrames > frameCount_) return false;
  Histogram initialFrames;
  measurePartials(note.pitch, firstFrame, firstFrame + kHumFrames, initialFrames);
  const double hz =
      pitchToHz(note.pitch + (note.tuningCents + initialFrames.computeCentreCents()) / 100.0);
  const auto bin = static_cast<Index>(std::lround(hz / getBinWidthHz(kLongWindowSamples)));
  const float before = spectra_[firstFrame][bin];
  const float after = spectra_[firstFrame + kHumFrames - 1][bin];
  if (before >= NoteParams::kMaxHumAmplitude || after <= NoteParams::kMinHumSustainRatio * before)
    return false;
  if (isMainsFrequency(hz)) return true;
  if (!NoteParams::kRejectPreexistingHum) return false;

  // Another note's partials can give hum an onset and bias its pitch towards a semitone, so also
  // measure the peak before the onset.
  const Spectrum& earlier = spectra_[firstFrame - kHumFrames];
  const float peak = earlier[bin];
  if (note.confidence > NoteParams::kMaxPreexistingHumConfidence ||
      std::abs(after - peak) >= NoteParams::kMaxHumAmplitudeChange * peak)
    return false;
  const float exactBin =
      static_cast<float>(bin) + interpolateHannPeak(earlier[bin - 1], peak, earlier[bin + 1]);
  return isMainsFrequency(exactBin * getBinWidthHz(kLongWindowSamples));
}

float PitchMeter::computePower(int pitch, std::int64_t frame) const {
  const auto bins = static_cast<Index>((kPartialCount + 0.5) * pitchToHz(pitch) /
                                       getBinWidthHz(kLongWindowSamples));
  return spectra_[frame].head(std::min<Index>(bins, kBinCount)).square().sum();
}

bool PitchMeter::hasSteadyPower(int pitch, std::int64_t frame) const {
  const NoteMeasurement& measurement = measurements_[pitch - kLowestPitch];
  if (!measurement.isActive || frame >= frameCount_) return false;
  const float power = computePower(pitch, frame);
  return power > measurement.initialPower / NoteParams::kSteadyPowerRatio &&
         power < measurement.initialPower * NoteParams::kSteadyPowerRatio;
}

float PitchMeter::measureLatestCents(int pitch) const {
  Histogram latest;
  measurePartials(pitch, frameCount_ - kLatestFrames, frameCount_, latest);
  return measurements_[pitch - kLowestPitch].tuningCents + latest.computeCentreCents();
}

void PitchMeter::extendMeasurement(int pitch, std::int64_t endFrame) {
  NoteMeasurement& measurement = measurements_[pitch - kLowestPitch];
  measurePartials(pitch, measurement.nextFrame, endFrame, measurement.histogram);
  measurement.nextFrame = std::max(measurement.nextFrame, endFrame);
}

void PitchMeter::measurePartials(int pitch, std::int64_t firstFrame, std::int64_t endFrame,
                                 Histogram& histogram) const {
  const double tunedPitch = pitch + measurements_[pitch - kLowestPitch].tuningCents / 100.0;
  const auto nominalBin =
      static_cast<float>(pitchToHz(tunedPitch)) / getBinWidthHz(kLongWindowSamples);
  for (std::int64_t frame = firstFrame; frame < endFrame; ++frame) {
    const Spectrum& spectrum = spectra_[frame];
    // The search for each partial starts at the frequency that the strongest lower partial implies.
    float fundamentalBin = nominalBin;
    float maxPeak = 0;
    for (int partial = 1; partial <= kPartialCount; ++partial) {
      const auto number = static_cast<float>(partial);
      auto bin = static_cast<Index>(std::lround(number * fundamentalBin));
      if (bin >= kBinCount - 1) break;
      const Index step = spectrum[bin + 1] > spectrum[bin - 1] ? 1 : -1;
      while (bin + step > 0 && bin + step < kBinCount - 1 && spectrum[bin + step] > spectrum[bin]) {
        bin += step;
      }
      const float peak = spectrum[bin];
      if (peak == 0) continue;
      const float shift =
          shiftScale_ * interpolateHannPeak(spectrum[bin - 1], peak, spectrum[bin + 1]);
      const float impliedBin = (static_cast<float>(bin) + shift) / number;
      const float cents = kCentsPerOctave * std::log2(impliedBin / nominalBin);
      if (!(std::abs(cents) < Histogram::kCentsPerStep * Histogram::kRadiusSteps)) continue;
      histogram.add(cents, peak * number);
      if (peak > maxPeak) fundamentalBin = impliedBin;
      maxPeak = std::max(maxPeak, peak);
    }
  }
}

}  // namespace eigennote
