#pragma once

#include <span>

#include "rhythm/beat_activations.hpp"

namespace eigennote {

/// Returns the bar network's input, with a row for each of `beatSeconds` (at least two). Onset
/// features are sampled at fractions of each beat, so they do not depend on the tempo.
Rows extractBeatFeatures(const RhythmFeatures& features, const BeatActivations& activations,
                         std::span<const double> beatSeconds);

}  // namespace eigennote
