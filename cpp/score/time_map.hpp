#pragma once

#include <vector>

#include "score/input.hpp"

namespace eigennote::score {

/// Divisible by every supported subdivision of a beat.
inline constexpr int kQuarterTicks = 960;
inline constexpr int kEighthTicks = kQuarterTicks / 2;
inline constexpr int kThirtySecondTicks = kQuarterTicks / 8;
inline constexpr int kWholeTicks = 4 * kQuarterTicks;

struct Bar : BarSignature {
  int startTick;

  [[nodiscard]] bool isCompound() const { return unitsPerBeat == 3; }
  [[nodiscard]] int getBeatTicks() const { return kWholeTicks * unitsPerBeat / denominator; }
  [[nodiscard]] int getLengthTicks() const { return beatCount * getBeatTicks(); }
  [[nodiscard]] int getEndTick() const { return startTick + getLengthTicks(); }
};

/// Converts between seconds, fractional beats and ticks by linear interpolation, and extrapolates
/// beyond both ends. Beats and ticks are 0 at the start of the first bar.
class TimeMap {
 public:
  explicit TimeMap(const ScoreInput& input);

  [[nodiscard]] const std::vector<Bar>& getBars() const { return bars_; }
  [[nodiscard]] int getBeatCount() const { return static_cast<int>(barIndexByBeat_.size()); }

  [[nodiscard]] double secondsToBeat(double seconds) const;
  [[nodiscard]] double tickToBeat(int tick) const;
  [[nodiscard]] double beatToSeconds(double beat) const;
  [[nodiscard]] double tickToSeconds(int tick) const { return beatToSeconds(tickToBeat(tick)); }
  [[nodiscard]] int beatToTick(double beat) const;

  /// These three return the first or last bar for a position that is out of range.
  [[nodiscard]] const Bar& getBarAtBeat(int beat) const;
  [[nodiscard]] const Bar& getBarAtTick(int tick) const;
  [[nodiscard]] int getBarIndexAtTick(int tick) const;

  /// Returns the end of the beat that contains `tick`.
  [[nodiscard]] int getNextBeatTick(int tick) const;

  [[nodiscard]] double getBeatDurationSeconds(int beat) const;
  /// Returns the duration in seconds of the beat that contains the time `seconds`.
  [[nodiscard]] double getBeatDurationAt(double seconds) const;

  /// Whether `beat` is so much longer than both of its neighbours that it is written as a fermata.
  [[nodiscard]] bool hasFermata(int beat) const;

 private:
  std::vector<Bar> bars_;
  std::vector<int> barIndexByBeat_;
  std::vector<double> beatSeconds_;
  std::vector<double> beatTicks_;
};

}  // namespace eigennote::score
