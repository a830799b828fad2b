#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "rhythm/beat.hpp"

namespace eigennote {

/// Evenly spaced beats, as of a metronome. Beat 0 is at `originSeconds`.
struct ConstantTempoGrid {
  double originSeconds;
  double periodSeconds;

  /// Returns an integer beat number.
  [[nodiscard]] double findNearestBeat(double seconds) const {
    return std::round((seconds - originSeconds) / periodSeconds);
  }
  [[nodiscard]] double beatToSeconds(double beat) const {
    return originSeconds + beat * periodSeconds;
  }
  /// Returns the signed distance from the nearest beat to `seconds`.
  [[nodiscard]] double getErrorSeconds(double seconds) const {
    return seconds - beatToSeconds(findNearestBeat(seconds));
  }
};

/// Returns the grid that fits `beats` (at least two) best, whether or not their tempo is constant.
ConstantTempoGrid fitConstantTempoGrid(std::span<const Beat> beats);

/// Whether `beats` follow `grid` as closely as music that was recorded to a click.
bool matchesGrid(std::span<const Beat> beats, ConstantTempoGrid grid);

/// Returns the beats of `grid` over the time span of `beats`. Each has the outputs of the most
/// probable of the `beats` that round to it, if any does.
std::vector<Beat> snapToGrid(std::span<const Beat> beats, ConstantTempoGrid grid);

}  // namespace eigennote
