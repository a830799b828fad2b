#pragma once

#include "score/feature_table.hpp"
#include "score/input.hpp"

namespace eigennote::score {

/// Returns the hand network's input, one row per note. It first sorts each group of simultaneous
/// `notes` by pitch, and the rows are in that order.
FeatureTable extractHandFeatures(ScoreNotes& notes);

}  // namespace eigennote::score
