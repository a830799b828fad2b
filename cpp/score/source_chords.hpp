#pragma once

#include <vector>

#include "harmony/chords.hpp"
#include "score/input.hpp"

namespace eigennote::score {

/// Recognises the chords of all pitched sources of `input`. Beats are counted from its first bar.
std::vector<ChordSegment> recogniseSourceChords(const NetworkModel& harmonyNetwork,
                                                const ScoreInput& input);

}  // namespace eigennote::score
