#pragma once

#include <array>
#include <span>

#include "score/input.hpp"

namespace eigennote::score {

/// MIDI pitches, from the highest string.
inline constexpr std::array kStandardGuitarTuning = {64, 59, 55, 50, 45, 40};

/// Determines which sources are fretted, and completes their `openStrings` and `capo`. A note loses
/// its `string` if its `fret` contradicts its pitch there.
///
/// `input.tuningOption` applies to the guitars, or to the basses if it is a bass tuning, and
/// `input.capoOption` to the guitars. Either makes the only source of a score fretted.
void selectTunings(ScoreInput& input);

/// Returns the pitches of `openStrings` without their `capo`, from the lowest string.
std::vector<int> removeCapo(std::span<const int> openStrings, int capo);

}  // namespace eigennote::score
