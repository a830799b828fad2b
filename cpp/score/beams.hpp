#pragma once

#include "score/score.hpp"
#include "score/time_map.hpp"

namespace eigennote::score {

/// Sets `Symbol::beams` for the eighths and shorter notes of `voice`, grouped by the metre of
/// `bar`. Consecutive grace notes are beamed separately.
void addBeams(Voice& voice, const Bar& bar);

}  // namespace eigennote::score
