#pragma once

#include <span>

#include "score/voices.hpp"

namespace eigennote::score {

/// The consecutive bars of `timeMap` that the score contains. Measure 0 is bar `firstBar`.
struct MeasureRange {
  const TimeMap& timeMap;
  int firstBar;
  /// As `Score::barLineTicks`.
  std::span<const int> barLineTicks;

  [[nodiscard]] int getMeasureCount() const { return static_cast<int>(barLineTicks.size()) - 1; }
  [[nodiscard]] const Bar& getBar(int measureIndex) const {
    return timeMap.getBars()[firstBar + measureIndex];
  }
};

/// Splits `chords` into tied symbols, fills the gaps with rests, and adds beams and fermatas.
Staff buildStaff(std::span<const VoiceChord> chords, const MeasureRange& measures);

/// Sets `showsAccidental` on each notehead whose spelling is not implied by the key signature or by
/// an earlier accidental in `measure`.
void markAccidentals(Measure& measure);

/// Adds `mark` to the measure that contains its tick, which is first clamped to `measures`.
void addMark(Staff& staff, const MeasureRange& measures, Mark mark);

/// Returns the symbols of all voices of `measure`, sorted by tick, with grace notes first.
std::vector<Symbol*> getSymbolsByTick(Measure& measure);

}  // namespace eigennote::score
