#include "rhythm/metrical_level.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "rhythm/bar_prediction.hpp"
#include "rhythm/beat_sequences.hpp"
#include "rhythm/params.hpp"
#include "rhythm/periods.hpp"

namespace eigennote {
namespace {

/// The period ratios between adjacent metrical levels.
constexpr std::array kLevelRatios{2.0, 0.5, 3.0, 1 / 3.0};

bool isSameLevel(double periodRatio) {
  return std::abs(std::log(periodRatio)) < RhythmParams::kSameLevelLogTolerance;
}

/// Tracks beats near `periodSeconds`. A level at least twice as slow as `referenceSeconds` is also
/// marked by the downbeat output, and any other level by the subdivision output.
std::vector<double> trackAtPeriod(const BeatActivations& activations, const RhythmHints& hints,
                                  double periodSeconds, std::span<const double> referenceSeconds) {
  const double periodRatio = periodSeconds / estimatePeriodSeconds(referenceSeconds);
  frame_output::Column auxiliaryOutput = frame_output::kSubdivision;
  if (isSameLevel(periodRatio)) auxiliaryOutput = frame_output::kBeat;
  if (periodRatio > 2 || isSameLevel(periodRatio / 2)) auxiliaryOutput = frame_output::kDownbeat;
  return trackBeats(activations, {periodSeconds, auxiliaryOutput, hints.downbeatSeconds});
}

/// Returns the bar network's mean log probability that `beats` are at the notated level, and that
/// they are in `metreHint` if there is one.
float computeMeanLevelLogProbability(std::span<const Beat> beats,
                                     const std::optional<TimeSignature>& metreHint) {
  float sum = 0;
  for (const Beat& beat : beats) {
    sum += std::log(sigmoid(beat.barOutputs[bar_output::kCorrectLevel]) +
                    RhythmParams::kLevelProbabilityFloor);
    if (!metreHint) continue;
    const float compoundProbability = sigmoid(beat.barOutputs[bar_output::kCompound]);
    float metreProbability = beat.getMetreProbability(metreHint->getBeatsPerBar());
    if (metreHint->denominator != 0)
      metreProbability *= metreHint->isCompound() ? compoundProbability : 1 - compoundProbability;
    sum += RhythmParams::kMetreHintWeight *
           std::log(metreProbability + RhythmParams::kLevelProbabilityFloor);
  }
  return sum / static_cast<float>(beats.size());
}

/// Returns a cost for the distance of `beatSeconds` from `periodSeconds`, and for each beat that is
/// on no subdivision of the music. A tempo that is only roughly right thus follows the player.
float computeTempoHintCost(const BeatActivations& activations, std::span<const double> beatSeconds,
                           double periodSeconds) {
  float logProbabilitySum = 0;
  for (const double seconds : beatSeconds) {
    logProbabilitySum +=
        std::log(activations.getPeakProbability(seconds, frame_output::kSubdivision) +
                 RhythmParams::kLevelProbabilityFloor);
  }
  const auto logRatio =
      static_cast<float>(std::log(estimatePeriodSeconds(beatSeconds) / periodSeconds));
  return RhythmParams::kTempoHintWeight * logRatio * logRatio -
         logProbabilitySum / static_cast<float>(beatSeconds.size());
}

}  // namespace

std::vector<std::vector<double>> trackCandidateBeats(const BeatActivations& activations,
                                                     const RhythmHints& hints) {
  if (activations.getEndFrame() <= activations.getFirstFrame()) return {};
  std::vector<std::vector<double>> candidates{
      trackBeats(activations, {.requiredBeatSeconds = hints.downbeatSeconds})};
  if (candidates[0].size() < 2) return {};
  const float minProbability = hints.metre ? 0 : RhythmParams::kMinCandidateProbability;
  for (const double periodSeconds : findCandidatePeriods(activations, minProbability)) {
    std::vector<double> candidate = trackAtPeriod(activations, hints, periodSeconds, candidates[0]);
    if (candidate.size() >= 2 && !std::ranges::contains(candidates, candidate))
      candidates.push_back(std::move(candidate));
  }
  return candidates;
}

std::vector<Beat> detectSegmentBeats(const RhythmModel& model, const RhythmInput& input,
                                     const RhythmHints& hints) {
  const RhythmFeatures features(input);
  const BeatActivations activations(model.frameNetwork, features, input);
  if (hints.tempoBpm && hints.isSteady && activations.getEndFrame() > activations.getFirstFrame()) {
    return predictBarOutputs(model.barNetwork, features, activations,
                             fitFixedPeriodBeats(activations, 60 / *hints.tempoBpm));
  }
  std::vector<std::vector<double>> candidates = trackCandidateBeats(activations, hints);
  const auto selectBest = [&](std::optional<double> hintedPeriodSeconds) {
    std::vector<Beat> bestBeats;
    float bestScore = -std::numeric_limits<float>::infinity();
    for (const std::vector<double>& seconds : candidates) {
      if (seconds.size() < 2) continue;
      std::vector<Beat> beats = predictBarOutputs(model.barNetwork, features, activations, seconds);
      float score = computeMeanLevelLogProbability(beats, hints.metre) +
                    RhythmParams::kSlowerLevelBonus *
                        static_cast<float>(std::log2(estimatePeriodSeconds(seconds)));
      if (hintedPeriodSeconds)
        score -= computeTempoHintCost(activations, seconds, *hintedPeriodSeconds);
      if (score <= bestScore) continue;
      bestScore = score;
      bestBeats = std::move(beats);
    }
    return bestBeats;
  };
  std::vector<Beat> beats = selectBest(std::nullopt);
  if (!hints.tempoBpm || beats.empty()) return beats;
  const double periodSeconds = 60 / *hints.tempoBpm;
  if (isSameLevel(periodSeconds / estimatePeriodSeconds(beats))) return beats;

  const std::vector<double> reference = getBeatSeconds(beats);
  candidates.push_back(trackAtPeriod(activations, hints, periodSeconds, reference));
  for (const double levelRatio : kLevelRatios)
    candidates.push_back(resampleBeats(activations, reference, levelRatio));
  return selectBest(periodSeconds);
}

}  // namespace eigennote
