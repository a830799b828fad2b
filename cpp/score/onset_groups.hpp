#pragma once

#include <span>
#include <vector>

#include "score/input.hpp"

namespace eigennote::score {

/// Onsets closer than this are perceived as simultaneous.
inline constexpr double kSimultaneousSeconds = 0.035;

/// Consecutive elements of a `ScoreNotes` that start together.
using OnsetGroup = std::span<ScoreNote>;

/// Splits `notes` into groups whose onsets lie within `maxSpreadSeconds` of the group's first.
std::vector<OnsetGroup> groupByStartTime(ScoreNotes& notes,
                                         double maxSpreadSeconds = kSimultaneousSeconds);

/// Splits `notes`, which must be sorted by tick, into one group per tick.
std::vector<OnsetGroup> groupByTick(ScoreNotes& notes);

/// Sorts the notes of each of `groups` by ascending pitch, in place. `groups` must cover `notes`.
void sortGroupsByPitch(ScoreNotes& notes, const std::vector<OnsetGroup>& groups);

/// Returns the MIDI pitch that `fraction` (0 to 1) of `notes` lie below, or 0 if there are none.
double computePitchQuantile(const ScoreNotes& notes, double fraction);

}  // namespace eigennote::score
