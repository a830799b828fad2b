#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "rhythm/features.hpp"

// The scale constants only bring each feature to about unit size. Changing one requires retraining.
namespace eigennote {
namespace {

constexpr std::array kHarmonicChangeWindowsSeconds{0.25, 0.5, 1.0, 2.0};
constexpr Index kLocalMeanRadiusFrames = 50;
constexpr Index kPeriodicityRadiusFrames = 75;

/// A frame has full weight within this distance of a sample time, and none one frame further away.
constexpr double kFullWeightRadiusFrames = 0.4;

/// Added to the local mean flux before dividing by it, so that the small fluctuations of a steady
/// sound are not amplified. It is in the units of `OnsetBands`.
constexpr float kFluxFloor = 3;

/// Adds `value` to `column` of the two frames around `seconds`, weighted by proximity.
void addInterpolated(Rows& frames, double seconds, int column, float value) {
  const double position = std::max(0.0, seconds / kRhythmFrameSeconds);
  const auto frame = static_cast<Index>(position);
  if (frame + 1 >= frames.rows()) return;
  const auto fraction = static_cast<float>(position - static_cast<double>(frame));
  frames(frame, column) += (1 - fraction) * value;
  frames(frame + 1, column) += fraction * value;
}

/// Returns the mean of the `values` within `radius` elements of each.
std::vector<float> computeMovingAverage(const std::vector<float>& values, Index radius) {
  const Index count = std::ssize(values);
  std::vector<double> prefixSums(count + 1);
  for (Index i = 0; i < count; ++i) prefixSums[i + 1] = prefixSums[i] + values[i];
  std::vector<float> means(count);
  for (Index i = 0; i < count; ++i) {
    const Index first = std::max<Index>(0, i - radius);
    const Index end = std::min(count, i + radius + 1);
    means[i] = static_cast<float>((prefixSums[end] - prefixSums[first]) /
                                  static_cast<double>(end - first));
  }
  return means;
}

void addNoteFeatures(std::span<const Note> notes, std::span<const AccentFeatures> accents,
                     Rows& frames) {
  for (std::size_t i = 0; i < notes.size(); ++i) {
    const Note& note = notes[i];
    for (int column = 0; column < accent_feature::kColumnCount; ++column) {
      addInterpolated(frames, note.startSeconds, column, accents[i][column]);
    }
    addInterpolated(frames, note.releaseSeconds, frame_feature::kReleaseCount, 1);
    // These are differences, which the loop below integrates.
    addInterpolated(frames, note.startSeconds, frame_feature::kActiveNoteCount, 1);
    addInterpolated(frames, note.releaseSeconds, frame_feature::kActiveNoteCount, -1);
  }
  for (Index frame = 1; frame < frames.rows(); ++frame) {
    frames(frame, frame_feature::kActiveNoteCount) +=
        frames(frame - 1, frame_feature::kActiveNoteCount);
  }
}

void addDrumFeatures(std::span<const Note> drumHits, Rows& frames) {
  for (const Note& hit : drumHits) {
    const int column =
        frame_feature::kDrumVelocity + std::to_underlying(getDrumRegister(hit.pitch));
    addInterpolated(frames, hit.startSeconds, column, static_cast<float>(hit.velocity) / 50);
  }
}

/// Compresses the sums over notes and hits, so that they grow as about the square root of the
/// count.
void compressEventFeatures(Rows& frames) {
  for (Index frame = 0; frame < frames.rows(); ++frame) {
    for (int column = 0; column < frame_feature::kOnsetBand; ++column) {
      float& value = frames(frame, column);
      value /= std::sqrt(1 + std::abs(value));
    }
  }
}

/// Normalises each band's flux by its local mean, which makes it independent of level and
/// equalisation.
void setOnsetBandFeatures(std::span<const OnsetBands> onsetBands, Rows& frames) {
  std::vector<float> flux(frames.rows());
  for (int band = 0; band < kOnsetBandCount && !onsetBands.empty(); ++band) {
    const auto getFlux = [&](Index decoderFrame) {
      return static_cast<float>(decoderFrame >= 0 && decoderFrame < std::ssize(onsetBands)
                                    ? onsetBands[decoderFrame][band]
                                    : 0);
    };
    // Decimates by two, centred one decoder frame early because the flux peaks before the onset.
    for (Index frame = 0; frame < frames.rows(); ++frame) {
      flux[frame] = getFlux(2 * frame - 1) + (getFlux(2 * frame - 2) + getFlux(2 * frame)) / 2;
    }
    const std::vector<float> localMeans = computeMovingAverage(flux, kLocalMeanRadiusFrames);
    for (Index frame = 0; frame < frames.rows(); ++frame) {
      const float excess = (flux[frame] - localMeans[frame]) / (localMeans[frame] + kFluxFloor);
      frames(frame, frame_feature::kOnsetBand + band) =
          excess / std::sqrt(1 + std::abs(excess) / 2);
    }
  }
}

/// Sets the `kSalience` column from the onset features, and returns a copy of it.
std::vector<float> setSalienceFeature(Rows& frames) {
  constexpr std::array<int, 6> kEventColumns{
      accent_feature::kLoudness,        accent_feature::kDuration,
      accent_feature::kIsBass,          frame_feature::kDrumVelocity,
      frame_feature::kDrumVelocity + 1, frame_feature::kDrumVelocity + 2};
  std::vector<float> salience(frames.rows());
  for (Index frame = 0; frame < frames.rows(); ++frame) {
    float sum = 0;
    for (const int column : kEventColumns) sum += frames(frame, column);
    for (int band = 0; band < kOnsetBandCount; ++band) {
      sum += std::max(0.0F, frames(frame, frame_feature::kOnsetBand + band)) / 2;
    }
    salience[frame] = frames(frame, frame_feature::kSalience) = sum / 3;
  }
  return salience;
}

/// Sets each period class to the largest normalised autocorrelation among its lags. The network has
/// no multiplicative units, so it could not compute this itself.
void setPeriodicityFeatures(std::vector<float> salience, Rows& frames) {
  const Index frameCount = frames.rows();
  const std::vector<float> localMeans = computeMovingAverage(salience, kLocalMeanRadiusFrames);
  for (Index frame = 0; frame < frameCount; ++frame) salience[frame] -= localMeans[frame];
  const auto computeAutocorrelation = [&](Index lag) {
    std::vector<float> products(frameCount);
    for (Index frame = 0; frame + lag < frameCount; ++frame) {
      products[frame + lag / 2] = salience[frame] * salience[frame + lag];
    }
    return computeMovingAverage(products, kPeriodicityRadiusFrames);
  };
  const std::vector<float> power = computeAutocorrelation(0);
  for (Index lag = kMinPeriodFrames; lag <= kMaxPeriodFrames; ++lag) {
    const std::vector<float> correlation = computeAutocorrelation(lag);
    const Index column =
        frame_feature::kPeriodicity + std::lround(periodFramesToClass(static_cast<double>(lag)));
    for (Index frame = 0; frame < frameCount; ++frame) {
      float& periodicity = frames(frame, column);
      periodicity = std::max(periodicity, 2 * correlation[frame] / (power[frame] + 1e-3F));
    }
  }
}

}  // namespace

RhythmFeatures::RhythmFeatures(const RhythmInput& input)
    : bassWeights_(computeBassWeights(input.notes)),
      chroma_(input.notes, std::vector<float>(input.notes.size(), 1), input.durationSeconds,
              kRhythmFrameSeconds),
      bassChroma_(input.notes, bassWeights_, input.durationSeconds, kRhythmFrameSeconds),
      frames_(Rows::Zero(static_cast<Index>(input.durationSeconds / kRhythmFrameSeconds) + 2,
                         frame_feature::kColumnCount)) {
  addNoteFeatures(input.notes, extractAccentFeatures(input.notes, bassWeights_, chroma_), frames_);
  addDrumFeatures(input.drumHits, frames_);
  compressEventFeatures(frames_);
  setHarmonicChangeFeatures();
  setOnsetBandFeatures(input.onsetBands, frames_);
  setPeriodicityFeatures(setSalienceFeature(frames_), frames_);
}

float RhythmFeatures::sampleFrameFeature(double seconds, int column) const {
  const double position = seconds / kRhythmFrameSeconds;
  const Index nearestFrame = std::lround(position);
  double sum = 0;
  for (Index frame = std::max<Index>(0, nearestFrame - 1);
       frame <= std::min(nearestFrame + 1, frames_.rows() - 1); ++frame) {
    const double distanceFrames = std::abs(position - static_cast<double>(frame));
    sum +=
        frames_(frame, column) * std::clamp(1 + kFullWeightRadiusFrames - distanceFrames, 0.0, 1.0);
  }
  return static_cast<float>(sum);
}

/// Sets the `kHarmonicChange` columns of the frames in which a note starts.
void RhythmFeatures::setHarmonicChangeFeatures() {
  for (Index frame = 0; frame < frames_.rows(); ++frame) {
    const double seconds = rhythmFrameToSeconds(frame);
    const float onsetWeight = std::min(1.0F, frames_(frame, accent_feature::kOnsetCount));
    for (int i = 0; onsetWeight > 0 && i < std::ssize(kHarmonicChangeWindowsSeconds); ++i) {
      const double windowSeconds = kHarmonicChangeWindowsSeconds[i];
      frames_(frame, frame_feature::kHarmonicChange + i) =
          2 * onsetWeight *
          computeHarmonicChange(seconds - windowSeconds, seconds, seconds + windowSeconds);
    }
  }
}

}  // namespace eigennote
