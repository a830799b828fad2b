#pragma once

#include <vector>

#include "rhythm/beat.hpp"
#include "rhythm/beat_activations.hpp"
#include "rhythm/input.hpp"

namespace eigennote {

/// Returns distinct sequences of two or more beat times. The first is free to change its metrical
/// level, and each other keeps to one plausible level, such as eighths, quarters or halves.
std::vector<std::vector<double>> trackCandidateBeats(const BeatActivations& activations,
                                                     const RhythmHints& hints);

/// Returns the candidate beats of one segment that a score would count, or none if the segment has
/// no beat. Times in `input`, `hints` and the result are relative to the segment's start.
std::vector<Beat> detectSegmentBeats(const RhythmModel& model, const RhythmInput& input,
                                     const RhythmHints& hints);

}  // namespace eigennote
