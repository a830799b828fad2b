#pragma once

#include <span>
#include <vector>

#include "rhythm/beat_activations.hpp"

namespace eigennote {

/// Returns up to four periods in seconds, from the most probable: the peaks of the mean period
/// distribution whose probability exceeds `minProbability`.
std::vector<double> findCandidatePeriods(const BeatActivations& activations, float minProbability);

/// Returns the log probability that the frame network gives to the local period at index `beat` of
/// `beatSeconds` (at least two).
float computePeriodLogProbability(const BeatActivations& activations,
                                  std::span<const double> beatSeconds, Index beat);

}  // namespace eigennote
