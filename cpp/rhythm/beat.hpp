#pragma once

#include <array>
#include <span>
#include <vector>

#include "rhythm/model.hpp"

namespace eigennote {

/// A beat, with both networks' outputs at it. An inserted or extrapolated beat has only `seconds`.
struct Beat {
  double seconds;
  /// From the frame network.
  float beatProbability = 0;
  /// Whether a note or a drum hit starts on the beat.
  bool hasOnset = false;
  /// The cosine distance, from 0 to 1, between the chroma of the two beats before and the two
  /// after.
  float harmonicChange = 0;
  /// Indexed by `bar_output::Column`. The bar positions are probabilities, and the rest are logits.
  std::array<float, bar_output::kColumnCount> barOutputs{};

  /// Returns the probability that this is beat `beatInBar` (from 0) of a bar of `beatsPerBar`, or 0
  /// if `beatsPerBar` is not in `kBeatsPerBarOptions`.
  [[nodiscard]] float getPositionProbability(int beatsPerBar, int beatInBar) const;

  /// Returns the probability of `beatsPerBar`. All even counts are treated as one metre, since two
  /// and four are hard to distinguish.
  [[nodiscard]] float getMetreProbability(int beatsPerBar) const;
};

std::vector<double> getBeatSeconds(std::span<const Beat> beats);

/// Returns the interquartile mean of the intervals between `beatSeconds` (at least two). It ignores
/// pauses, and is more precise than a median of times that were rounded to frames.
double estimatePeriodSeconds(std::span<const double> beatSeconds);
double estimatePeriodSeconds(std::span<const Beat> beats);

}  // namespace eigennote
