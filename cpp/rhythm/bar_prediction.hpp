#pragma once

#include <span>
#include <vector>

#include "rhythm/beat.hpp"
#include "rhythm/beat_activations.hpp"

namespace eigennote {

/// Runs `barNetwork` on the beats at `beatSeconds` (at least two), and returns a `Beat` for each
/// with every field set.
std::vector<Beat> predictBarOutputs(const NetworkModel& barNetwork, const RhythmFeatures& features,
                                    const BeatActivations& activations,
                                    std::span<const double> beatSeconds);

}  // namespace eigennote
