#include "score/time_map.hpp"

#include <algorithm>
#include <cmath>

#include "score/algorithms.hpp"

namespace eigennote::score {
namespace {

/// A fermata's duration relative to the longer adjacent beat. A smaller ratio is rubato.
constexpr double kMinFermataRatio = 1.8;

/// Returns the fractional index of `value` in the ascending `knots`, extrapolating at both ends.
double findFractionalIndex(const std::vector<double>& knots, double value) {
  const int index = std::min(findLastAtMost(knots, value), getCount(knots) - 2);
  return index + (value - knots[index]) / (knots[index + 1] - knots[index]);
}

/// The inverse of `findFractionalIndex`.
double interpolateKnots(const std::vector<double>& knots, double fractionalIndex) {
  const int index = std::clamp(static_cast<int>(fractionalIndex), 0, getCount(knots) - 2);
  return knots[index] + (fractionalIndex - index) * (knots[index + 1] - knots[index]);
}

}  // namespace

TimeMap::TimeMap(const ScoreInput& input) : beatSeconds_(input.beatSeconds) {
  int tick = 0;
  for (const BarSignature& signature : input.bars) {
    const Bar bar{signature, tick};
    for (; tick < bar.getEndTick(); tick += bar.getBeatTicks()) {
      barIndexByBeat_.push_back(getCount(bars_));
      beatTicks_.push_back(tick);
    }
    bars_.push_back(bar);
  }
  beatTicks_.push_back(tick);
}

double TimeMap::secondsToBeat(double seconds) const {
  return findFractionalIndex(beatSeconds_, seconds);
}
double TimeMap::tickToBeat(int tick) const { return findFractionalIndex(beatTicks_, tick); }
double TimeMap::beatToSeconds(double beat) const { return interpolateKnots(beatSeconds_, beat); }

int TimeMap::beatToTick(double beat) const {
  return static_cast<int>(std::rint(interpolateKnots(beatTicks_, beat)));
}

const Bar& TimeMap::getBarAtBeat(int beat) const {
  return bars_[barIndexByBeat_[std::clamp(beat, 0, getBeatCount() - 1)]];
}

int TimeMap::getBarIndexAtTick(int tick) const {
  return barIndexByBeat_[std::min(findLastAtMost(beatTicks_, tick), getBeatCount() - 1)];
}

const Bar& TimeMap::getBarAtTick(int tick) const { return bars_[getBarIndexAtTick(tick)]; }

int TimeMap::getNextBeatTick(int tick) const {
  return beatToTick(std::floor(tickToBeat(tick)) + 1);
}

double TimeMap::getBeatDurationSeconds(int beat) const {
  return beatToSeconds(beat + 1) - beatToSeconds(beat);
}

double TimeMap::getBeatDurationAt(double seconds) const {
  return getBeatDurationSeconds(static_cast<int>(secondsToBeat(seconds)));
}

bool TimeMap::hasFermata(int beat) const {
  return getBeatDurationSeconds(beat) >
         kMinFermataRatio *
             std::max(getBeatDurationSeconds(beat - 1), getBeatDurationSeconds(beat + 1));
}

}  // namespace eigennote::score
