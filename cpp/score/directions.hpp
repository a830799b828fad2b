#pragma once

#include <span>

#include "score/staff.hpp"

// Directions are the marks above or below a staff. `notes` are all of the part's, sorted by tick.
namespace eigennote::score {

/// Adds a dynamic at the start of each run of bars with a similar velocity.
void addDynamics(Staff& staff, const ScoreNotes& notes, const MeasureRange& measures);

/// Adds pedal marks, each moved back to the nearest onset of `notes` or beat.
void addPedalMarks(Staff& staff, const ScoreNotes& notes,
                   std::span<const TimeInterval> pedalIntervals, const MeasureRange& measures);

/// Adds a chord symbol on the beat nearest to the start of each of `chordIntervals`.
void addChordSymbols(Staff& staff, std::span<const TimeInterval> chordIntervals,
                     const MeasureRange& measures);

/// Adds a metronome mark at the start of each run of bars with a similar tempo.
void addTempoMarks(Staff& staff, const MeasureRange& measures);

}  // namespace eigennote::score
