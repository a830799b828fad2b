#pragma once

#include <array>

#include "network/model.hpp"
#include "score/input.hpp"

namespace eigennote::score {

/// Divides a keyboard part between two staves, by the output of `handNetwork`. Returns the notes of
/// the upper staff and then those of the lower, each sorted by start time.
std::array<ScoreNotes, 2> splitHands(ScoreNotes notes, const NetworkModel& handNetwork);

}  // namespace eigennote::score
