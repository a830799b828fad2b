#pragma once

#include <span>

#include "practice/expected_note.hpp"

namespace eigennote {

/// Marks as skipped the missed notes of a hand or a source that the player left out. `notes` are
/// in the order of the performance, and are either correct or missed.
void skipOmittedParts(std::span<ExpectedNote> notes);

}  // namespace eigennote
