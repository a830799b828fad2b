#pragma once

#include <span>

#include "score/feature_table.hpp"
#include "score/input.hpp"

namespace eigennote::score {

/// Returns the spelling network's input: one row for each note that is chromatic in its key.
/// `keyFifths` has the key signature at each of `notes`.
FeatureTable extractSpellingFeatures(const ScoreNotes& notes, std::span<const int> keyFifths);

}  // namespace eigennote::score
