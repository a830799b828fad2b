#pragma once

#include "learning/dictionary_reducer.hpp"

namespace eigennote {

struct ReducedDictionary {
  Dictionary dictionary;
  std::optional<LeverageScores> leverage;
};

/// Takes the atoms of `input` as the poster's D, and reduces them. Throws BAD_MODEL if `input` is
/// factored or lacks rows, since its atoms are then not whole spectra.
ReducedDictionary reduceDictionary(const Dictionary& input, const ReductionSettings& settings);

}  // namespace eigennote
