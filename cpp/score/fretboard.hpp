#pragma once

#include <span>

#include "score/input.hpp"

// `openStrings` has the MIDI pitch of each open string, from the highest.
namespace eigennote::score {

/// Whether the highest string is at or below D3.
bool isBassTuning(std::span<const int> openStrings);

/// Sets each note's `string` and `fret`, minimising hand stretches and position shifts. If every
/// note of a chord already has a playable string, those are kept. A note that no free string can
/// play gets string 0.
void assignStrings(ScoreNotes& notes, std::span<const int> openStrings);

/// Reassigns the strings of each chord whose frets, as `assignStrings` set them, are beyond one
/// hand's reach. A note that fits no playable grip is left without a string.
void refingerWideGrips(ScoreNotes& notes, std::span<const int> openStrings);

}  // namespace eigennote::score
