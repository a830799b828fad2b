#include "rhythm/beat_features.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "rhythm/periods.hpp"

// The scale constants only bring each feature to about unit size. Changing one requires retraining.
namespace eigennote {
namespace {

/// The fractions of a beat at which sixteenths, triplets and sextuplets fall.
constexpr std::array kSubdivisionOffsets{1 / 6.0, 1 / 4.0, 1 / 3.0, 1 / 2.0,
                                         2 / 3.0, 3 / 4.0, 5 / 6.0};
/// The frame features that are sampled at each of those offsets.
constexpr std::array<int, 6> kSubdivisionColumns{
    frame_feature::kSalience,      accent_feature::kDuration,
    accent_feature::kIsBass,       frame_feature::kHarmonicChange + 1,
    frame_feature::kOnsetBand + 1, frame_feature::kOnsetBand + 6};
constexpr std::array kSimilarityLagsBeats{1, 2, 3, 4, 5, 6, 7, 8, 12, 16};
constexpr std::array kHarmonicChangeWindowsBeats{1, 2, 3, 4};

/// The first column of each group of features.
namespace beat_feature {
/// Before it, every frame feature but the periodicity is sampled on the beat.
constexpr int kSubdivisions = frame_feature::kPeriodicity;
constexpr int kTempo = kSubdivisions + kSubdivisionOffsets.size() * kSubdivisionColumns.size();
/// For all notes, and then for the bass.
constexpr int kHarmonicChange = kTempo + 5;
constexpr int kBassChange = kHarmonicChange + kHarmonicChangeWindowsBeats.size();
constexpr int kSimilarity = kBassChange + kHarmonicChangeWindowsBeats.size();
/// The outputs of the frame network, from its downbeat probability.
constexpr int kActivations = kSimilarity + 2 * kSimilarityLagsBeats.size();
constexpr int kFolded = kActivations + 7;
}  // namespace beat_feature

/// The features that mark a position in the bar: accents, the bass, the kick and the snare (as hits
/// and as flux), changes of harmony, and the frame network's downbeats.
constexpr std::array<int, 13> kFoldedColumns{
    frame_feature::kSalience,          accent_feature::kDuration,
    accent_feature::kBassDuration,     accent_feature::kPitchClassNovelty + 1,
    frame_feature::kDrumVelocity,      frame_feature::kDrumVelocity + 1,
    frame_feature::kOnsetBand + 1,     frame_feature::kOnsetBand + 5,
    beat_feature::kHarmonicChange,     beat_feature::kHarmonicChange + 1,
    beat_feature::kHarmonicChange + 3, beat_feature::kBassChange + 1,
    beat_feature::kActivations};
constexpr std::array kFoldPeriodsBeats{2, 3, 4};
constexpr Index kFoldRadiusBeats = 24;
constexpr int kBeatFeatureCount =
    beat_feature::kFolded + kFoldedColumns.size() * kFoldPeriodsBeats.size();

constexpr double kReferencePeriodSeconds = 0.6;

/// Returns a·b / mean(|a|², |b|²) for two beats' onset features, which is 1 only if they are equal.
float computePatternSimilarity(const float* first, const float* second) {
  float dotProduct = 0;
  float meanPower = 1e-3F;
  for (int i = 0; i < beat_feature::kTempo; ++i) {
    dotProduct += first[i] * second[i];
    meanPower += (first[i] * first[i] + second[i] * second[i]) / 2;
  }
  return dotProduct / meanPower;
}

/// Sets, for each period and each of `kFoldedColumns`, the mean over the beats that are a multiple
/// of that period away minus the mean over all nearby beats. This pools a cue over many bars.
void setFoldedFeatures(Rows& rows, Index beat) {
  const auto computeMean = [&](int column, Index periodBeats) {
    float sum = 0;
    float weightSum = 0;
    for (Index lag = -kFoldRadiusBeats; lag <= kFoldRadiusBeats; lag += periodBeats) {
      if (beat + lag < 0 || beat + lag >= rows.rows()) continue;
      const auto weight = static_cast<float>(kFoldRadiusBeats - std::abs(lag));
      sum += weight * rows(beat + lag, column);
      weightSum += weight;
    }
    return sum / weightSum;
  };
  float* next = &rows(beat, beat_feature::kFolded);
  for (const int column : kFoldedColumns) {
    const float mean = computeMean(column, 1);
    for (const int periodBeats : kFoldPeriodsBeats) {
      const float excess = 6 * (computeMean(column, periodBeats) - mean);
      *next++ = excess / std::sqrt(1 + std::abs(excess));
    }
  }
}

}  // namespace

Rows extractBeatFeatures(const RhythmFeatures& features, const BeatActivations& activations,
                         std::span<const double> beatSeconds) {
  const Index beatCount = std::ssize(beatSeconds);
  // Interpolates between the beats, and extrapolates beyond both ends with the nearest period.
  const auto getSeconds = [&](Index beat, double offsetBeats = 0) {
    const Index base = std::clamp<Index>(beat, 0, beatCount - 2);
    return beatSeconds[base] + (static_cast<double>(beat - base) + offsetBeats) *
                                   (beatSeconds[base + 1] - beatSeconds[base]);
  };
  const auto getLogPeriod = [&](Index beat) {
    return static_cast<float>(
        std::log((getSeconds(beat + 1) - getSeconds(beat)) / kReferencePeriodSeconds));
  };
  const auto getChroma = [&](const ChromaTable& table, Index firstBeat, Index endBeat) {
    return table.getChroma(getSeconds(firstBeat), getSeconds(endBeat));
  };

  Rows rows(beatCount, kBeatFeatureCount);
  for (Index beat = 0; beat < beatCount; ++beat) {
    const double seconds = beatSeconds[beat];
    float* next = &rows(beat, 0);
    for (int column = 0; column < beat_feature::kSubdivisions; ++column)
      *next++ = features.sampleFrameFeature(seconds, column);
    for (const double offset : kSubdivisionOffsets) {
      for (const int column : kSubdivisionColumns)
        *next++ = features.sampleFrameFeature(getSeconds(beat, offset), column);
    }

    const float logPeriod = getLogPeriod(beat);
    *next++ = 2 * logPeriod;
    *next++ = 2 * std::abs(logPeriod);
    for (const int direction : {-1, 1})
      *next++ = std::clamp(4 * (logPeriod - getLogPeriod(beat + direction)), -2.0F, 2.0F);
    // The logarithm distinguishes a click from a steady player.
    *next++ = 1.5F + std::log(std::abs(logPeriod - getLogPeriod(beat - 1)) + 0.01F) / 2;

    for (const ChromaTable* table : {&features.getChromas(), &features.getBassChromas()}) {
      for (const int windowBeats : kHarmonicChangeWindowsBeats) {
        *next++ = 2 * (1 - computeCosineSimilarity(getChroma(*table, beat - windowBeats, beat),
                                                   getChroma(*table, beat, beat + windowBeats)));
      }
    }

    const Chroma chroma = getChroma(features.getChromas(), beat, beat + 1);
    for (const int lag : kSimilarityLagsBeats) {
      const Chroma earlier = getChroma(features.getChromas(), beat - lag, beat - lag + 1);
      *next++ = 2 * computeCosineSimilarity(chroma, earlier) - 1;
      *next++ =
          beat >= lag ? 4 * computePatternSimilarity(&rows(beat, 0), &rows(beat - lag, 0)) - 3 : 0;
    }

    for (const auto column : {frame_output::kDownbeat, frame_output::kBeat, frame_output::kCompound,
                              frame_output::kTripleMetre})
      *next++ = 2 * activations.getPeakProbability(seconds, column);
    for (const double offset : {1 / 2.0, 2 / 3.0})
      *next++ = 2 * activations.getPeakProbability(getSeconds(beat, offset), frame_output::kBeat);
    *next = 1 + computePeriodLogProbability(activations, beatSeconds, beat) / 2;
  }
  for (Index beat = 0; beat < beatCount; ++beat) setFoldedFeatures(rows, beat);
  return rows;
}

}  // namespace eigennote
