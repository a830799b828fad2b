#pragma once

#include "score/model.hpp"
#include "score/score.hpp"

namespace eigennote::score {

/// Converts performed notes to notation. The notes' indices must run from 0 with no gaps across all
/// sources, and `input.bars` must cover every note.
Score engraveScore(ScoreInput input, const EngravingOptions& options, const ScoreModel& model);

}  // namespace eigennote::score
