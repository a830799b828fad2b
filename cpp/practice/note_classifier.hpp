#pragma once

#include <span>
#include <vector>

#include "practice/expected_note.hpp"

namespace eigennote {

/// Sets the status and the performed note of each of `expected`, which are in the order of the
/// performance. Returns the indices of the extra notes.
std::vector<int> classifyNotes(std::span<ExpectedNote> expected, const PerformedNotes& performance);

}  // namespace eigennote
