#pragma once

#include <span>

#include "practice/expected_note.hpp"

namespace eigennote {

/// Marks as uncertain each missed note of which the network's probabilities or the solver's
/// activations have a trace.
void markUncertainNotes(std::span<ExpectedNote> expected, const PerformedNotes& performance);

}  // namespace eigennote
