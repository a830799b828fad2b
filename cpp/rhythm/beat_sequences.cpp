#include "rhythm/beat_sequences.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "rhythm/beat_tracker.hpp"
#include "rhythm/params.hpp"

namespace eigennote {
namespace {

/// The score of the frame of a required beat, which is large enough for every path to include it.
constexpr float kRequiredBeatScore = 50;
constexpr Index kNoFrame = -1;

/// Returns the log-odds score of a beat on each frame of the tracking range.
std::vector<float> computeBeatScores(const BeatActivations& activations,
                                     frame_output::Column auxiliaryOutput, Index requiredFrame) {
  std::vector<float> scores;
  for (Index frame = activations.getFirstFrame(); frame < activations.getEndFrame(); ++frame) {
    const float probability = (activations.getProbability(frame, frame_output::kBeat) +
                               activations.getProbability(frame, auxiliaryOutput)) /
                              2;
    scores.push_back(frame == requiredFrame
                         ? kRequiredBeatScore
                         : std::log((probability + RhythmParams::kBeatProbabilityFloor) /
                                    RhythmParams::kNeutralBeatProbability));
  }
  return scores;
}

/// Returns the per-frame cost of a period that is `distanceClasses` from the target.
float computePeriodDeviationCost(double distanceClasses) {
  const double sigma = RhythmParams::kTargetPeriodSigmaClasses;
  return static_cast<float>(RhythmParams::kPeriodWeight * distanceClasses * distanceClasses /
                            (2 * sigma * sigma));
}

/// Returns the score of each period class on each frame of the tracking range.
Rows computePeriodScores(const BeatActivations& activations,
                         std::optional<double> targetPeriodSeconds) {
  Rows scores(activations.getEndFrame() - activations.getFirstFrame(), kPeriodClassCount);
  for (Index periodClass = 0; periodClass < kPeriodClassCount; ++periodClass) {
    const float cost = targetPeriodSeconds
                           ? computePeriodDeviationCost(static_cast<double>(periodClass) -
                                                        periodSecondsToClass(*targetPeriodSeconds))
                           : 0;
    for (Index row = 0; row < scores.rows(); ++row) {
      const float probability =
          activations.getPeriodProbability(activations.getFirstFrame() + row, periodClass);
      scores(row, periodClass) = RhythmParams::kPeriodWeight *
                                     std::log(probability + RhythmParams::kPeriodProbabilityFloor) -
                                 cost;
    }
  }
  return scores;
}

/// Converts `beatFrames` to seconds. A beat with onsets moves to their median, and any other to the
/// centroid of its activation peak. Weak beats are then spaced evenly between the others, the
/// anchors.
std::vector<double> refineBeatTimes(const BeatActivations& activations,
                                    std::span<const Index> beatFrames,
                                    frame_output::Column auxiliaryOutput, Index requiredFrame) {
  std::vector<double> beatSeconds;
  Index previousAnchor = 0;
  for (const Index frame : beatFrames) {
    const auto getActivation = [&](Index offset) {
      return activations.getProbability(frame + offset, frame_output::kBeat) +
             activations.getProbability(frame + offset, auxiliaryOutput);
    };
    const double shiftFrames = (getActivation(1) - getActivation(-1)) /
                               (getActivation(-1) + getActivation(0) + getActivation(1) +
                                RhythmParams::kBeatProbabilityFloor);
    const double centroidSeconds = rhythmFrameToSeconds(frame) + shiftFrames * kRhythmFrameSeconds;
    const auto onsets = activations.findOnsetsNear(centroidSeconds);
    const bool snapsToOnset = RhythmParams::kSnapBeatsToOnsets && !onsets.empty();
    beatSeconds.push_back(snapsToOnset ? onsets[(onsets.size() - 1) / 2] : centroidSeconds);

    if (onsets.empty() && getActivation(0) < 2 * RhythmParams::kMinAnchorProbability &&
        frame != requiredFrame)
      continue;
    const Index anchor = std::ssize(beatSeconds) - 1;
    for (Index beat = previousAnchor + 1; beat < anchor; ++beat) {
      const double fraction =
          static_cast<double>(beat - previousAnchor) / static_cast<double>(anchor - previousAnchor);
      beatSeconds[beat] = std::lerp(beatSeconds[previousAnchor], beatSeconds[anchor], fraction);
    }
    previousAnchor = anchor;
  }
  return beatSeconds;
}

}  // namespace

std::vector<double> trackBeats(const BeatActivations& activations,
                               const BeatTrackingOptions& options) {
  const Index requiredFrame =
      options.requiredBeatSeconds ? secondsToRhythmFrame(*options.requiredBeatSeconds) : kNoFrame;
  std::vector<Index> beatFrames =
      decodeBeatFrames(computeBeatScores(activations, options.auxiliaryOutput, requiredFrame),
                       computePeriodScores(activations, options.targetPeriodSeconds));
  for (Index& frame : beatFrames) frame += activations.getFirstFrame();
  return refineBeatTimes(activations, beatFrames, options.auxiliaryOutput, requiredFrame);
}

std::vector<double> resampleBeats(const BeatActivations& activations,
                                  std::span<const double> beatSeconds, double periodRatio) {
  std::vector<double> best;
  float bestScore = -1;
  for (int phase = 0; phase < periodRatio; ++phase) {
    std::vector<double> candidate;
    float score = 0;
    const long beatCount =
        std::lround(std::floor((static_cast<double>(beatSeconds.size() - 1) - phase) / periodRatio +
                               1e-6)) +
        1;
    for (long beat = 0; beat < beatCount; ++beat) {
      const double position = phase + periodRatio * static_cast<double>(beat);
      const auto index = std::min(static_cast<std::size_t>(position), beatSeconds.size() - 2);
      candidate.push_back(std::lerp(beatSeconds[index], beatSeconds[index + 1],
                                    position - static_cast<double>(index)));
      score += activations.getPeakProbability(candidate.back(), frame_output::kDownbeat);
    }
    if (score > bestScore) std::tie(bestScore, best) = std::tie(score, candidate);
  }
  return best;
}

std::vector<double> fitFixedPeriodBeats(const BeatActivations& activations, double periodSeconds) {
  constexpr int kPhaseCount = 96;
  const auto createGrid = [&](double firstSeconds) {
    std::vector<double> grid;
    while (grid.size() < 2 || grid.back() < rhythmFrameToSeconds(activations.getEndFrame())) {
      grid.push_back(firstSeconds + static_cast<double>(grid.size()) * periodSeconds);
    }
    return grid;
  };
  std::vector<double> best;
  double bestScore = -1;
  for (int phase = 0; phase < kPhaseCount; ++phase) {
    const auto candidate = createGrid(rhythmFrameToSeconds(activations.getFirstFrame()) +
                                      periodSeconds * phase / kPhaseCount);
    double score = 0;
    for (const double seconds : candidate) {
      // From 0 for a beat exactly on an onset, to 0.5 for one at or beyond the tolerance.
      const auto onsets = activations.findOnsetsNear(seconds);
      const double penalty = onsets.empty() ? 0.5
                                            : std::abs(onsets.front() - seconds) /
                                                  (2 * RhythmParams::kOnsetToleranceSeconds);
      score += activations.getPeakProbability(seconds, frame_output::kBeat) * (1 - penalty);
    }
    if (score > bestScore) std::tie(bestScore, best) = std::tie(score, candidate);
  }
  return best;
}

}  // namespace eigennote
