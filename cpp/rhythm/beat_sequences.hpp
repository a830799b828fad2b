#pragma once

#include <optional>
#include <span>
#include <vector>

#include "rhythm/beat_activations.hpp"

// Each function generates a candidate sequence of beat times, in seconds.
namespace eigennote {

struct BeatTrackingOptions {
  /// Favours periods near this one. Without it, the beats may be at any metrical level.
  std::optional<double> targetPeriodSeconds;
  /// Averaged with the beat probability to score each frame.
  frame_output::Column auxiliaryOutput = frame_output::kBeat;
  /// Forces a beat at this time.
  std::optional<double> requiredBeatSeconds;
};

/// Returns the most probable beats, with times refined to below the frame length.
std::vector<double> trackBeats(const BeatActivations& activations,
                               const BeatTrackingOptions& options);

/// Converts `beatSeconds` to another metrical level, whose period is `periodRatio` times theirs. A
/// ratio above 1 keeps the phase with the highest downbeat probability, and one below 1
/// interpolates.
std::vector<double> resampleBeats(const BeatActivations& activations,
                                  std::span<const double> beatSeconds, double periodRatio);

/// Returns at least two beats spaced by exactly `periodSeconds`, at the phase that fits best.
std::vector<double> fitFixedPeriodBeats(const BeatActivations& activations, double periodSeconds);

}  // namespace eigennote
