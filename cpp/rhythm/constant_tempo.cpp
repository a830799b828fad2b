#include "rhythm/constant_tempo.hpp"

#include <algorithm>

#include "rhythm/params.hpp"

namespace eigennote {
namespace {

/// The length of the window of beats from which the fit starts.
constexpr Index kSeedBeatCount = 8;

double getFitWeight(const Beat& beat) { return beat.beatProbability + 0.01; }

/// Returns `grid` corrected by a weighted linear regression of its inliers' errors on beat number.
ConstantTempoGrid refineGrid(std::span<const Beat> beats, ConstantTempoGrid grid) {
  // x is a beat number, and y its error in seconds.
  double sumWeights = 0;
  double sumX = 0;
  double sumXx = 0;
  double sumY = 0;
  double sumXy = 0;
  for (const Beat& beat : beats) {
    const double x = grid.findNearestBeat(beat.seconds);
    const double y = grid.getErrorSeconds(beat.seconds);
    const double weight = std::abs(y) < RhythmParams::kGridInlierSeconds ? getFitWeight(beat) : 0;
    sumWeights += weight;
    sumX += weight * x;
    sumXx += weight * x * x;
    sumY += weight * y;
    sumXy += weight * x * y;
  }
  const double determinant = sumWeights * sumXx - sumX * sumX;
  if (determinant < 1e-9) return grid;
  const double slope = (sumWeights * sumXy - sumX * sumY) / determinant;
  return {grid.originSeconds + (sumY - slope * sumX) / sumWeights, grid.periodSeconds + slope};
}

/// Returns the first index of the `windowSize` consecutive beats that are most probable and closest
/// to being spaced by `periodSeconds`.
Index findSeedWindow(std::span<const Beat> beats, Index windowSize, double periodSeconds) {
  Index bestIndex = 0;
  double bestScore = 0;
  for (Index first = 0; first + windowSize <= std::ssize(beats); ++first) {
    const ConstantTempoGrid grid{beats[first].seconds, periodSeconds};
    double score = 0;
    for (const Beat& beat : beats.subspan(first, windowSize)) {
      score += getFitWeight(beat) * std::max(0.0, RhythmParams::kGridInlierSeconds -
                                                      std::abs(grid.getErrorSeconds(beat.seconds)));
    }
    if (score > bestScore) std::tie(bestIndex, bestScore) = std::tie(first, score);
  }
  return bestIndex;
}

}  // namespace

ConstantTempoGrid fitConstantTempoGrid(std::span<const Beat> beats) {
  const Index beatCount = std::ssize(beats);
  const double periodSeconds = estimatePeriodSeconds(beats);
  const Index seedIndex = findSeedWindow(beats, std::min(kSeedBeatCount, beatCount), periodSeconds);
  ConstantTempoGrid grid{beats[seedIndex].seconds, periodSeconds};
  // Each fit is accurate enough to number the beats of a window twice as long, even if some are
  // missing.
  for (Index radius = kSeedBeatCount; radius < 4 * beatCount + kSeedBeatCount; radius *= 2) {
    const Index first = std::max<Index>(0, seedIndex + kSeedBeatCount - radius);
    grid = refineGrid(beats.subspan(first, std::min(beatCount, seedIndex + radius) - first), grid);
  }
  const double integerBpmPeriod = 60 / std::max(1.0, std::round(60 / grid.periodSeconds));
  const double maxShiftSeconds =
      std::abs(integerBpmPeriod - grid.periodSeconds) * static_cast<double>(beatCount) / 2;
  if (maxShiftSeconds > RhythmParams::kMaxTempoRoundingSeconds) return grid;
  return {grid.beatToSeconds(grid.findNearestBeat(beats[beatCount / 2].seconds)), integerBpmPeriod};
}

bool matchesGrid(std::span<const Beat> beats, ConstantTempoGrid grid) {
  double totalWeight = 0;
  double inlierWeight = 0;
  double squaredErrorSum = 0;
  for (const Beat& beat : beats) {
    const double errorSeconds = grid.getErrorSeconds(beat.seconds);
    totalWeight += getFitWeight(beat);
    if (std::abs(errorSeconds) >= RhythmParams::kGridInlierSeconds) continue;
    inlierWeight += getFitWeight(beat);
    squaredErrorSum += getFitWeight(beat) * errorSeconds * errorSeconds;
  }
  const double maxRmsError = RhythmParams::kMaxGridRmsErrorSeconds;
  return inlierWeight > RhythmParams::kMinGridInlierFraction * totalWeight &&
         squaredErrorSum < inlierWeight * maxRmsError * maxRmsError;
}

std::vector<Beat> snapToGrid(std::span<const Beat> beats, ConstantTempoGrid grid) {
  const double firstBeat = grid.findNearestBeat(beats.front().seconds);
  const auto beatCount =
      std::max(2L, std::lround(grid.findNearestBeat(beats.back().seconds) - firstBeat) + 1);
  std::vector<Beat> gridBeats;
  gridBeats.reserve(beatCount);
  while (std::ssize(gridBeats) < beatCount)
    gridBeats.push_back({grid.beatToSeconds(firstBeat + static_cast<double>(gridBeats.size()))});
  for (const Beat& beat : beats) {
    Beat& gridBeat = gridBeats[std::lround(grid.findNearestBeat(beat.seconds) - firstBeat)];
    if (beat.beatProbability < gridBeat.beatProbability) continue;
    const double seconds = gridBeat.seconds;
    gridBeat = beat;
    gridBeat.seconds = seconds;
  }
  return gridBeats;
}

}  // namespace eigennote
