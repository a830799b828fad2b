#pragma once

#include <span>

#include "network/model.hpp"
#include "score/input.hpp"

namespace eigennote::score {

/// Sets each note's `fifths`. `keyFifths` has the key signature at each of `notes`. A diatonic note
/// is spelt as in its key. For a chromatic one, `spellingNetwork` chooses between sharp and flat.
void spellNotes(ScoreNotes& notes, std::span<const int> keyFifths,
                const NetworkModel& spellingNetwork);

}  // namespace eigennote::score
