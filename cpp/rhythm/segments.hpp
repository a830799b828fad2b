#pragma once

#include <vector>

#include "rhythm/beat.hpp"
#include "rhythm/input.hpp"

namespace eigennote {

/// Returns the beats of an input of any length. It is analysed in overlapping segments of at most
/// eight minutes, which bounds memory and lets the metrical level differ between the pieces of a
/// long recording.
std::vector<Beat> detectBeats(const RhythmModel& model, const RhythmInput& input,
                              const RhythmHints& hints);

}  // namespace eigennote
