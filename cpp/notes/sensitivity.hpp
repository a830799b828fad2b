#pragma once

#include <algorithm>
#include <limits>

namespace eigennote {

/// Maps the user's sensitivity, from 0 to 1, to limits on a note's confidence. `pickNotes()`
/// applies the same limits to stored candidates.
class Sensitivity {
 public:
  /// Leaves the decoder's thresholds unchanged.
  static constexpr float kDefault = 0.5F;
  /// The base onset threshold at sensitivity 1, and that of low-confidence candidate notes.
  static constexpr float kLowConfidenceOnsetThreshold = 0.08F;

  explicit Sensitivity(float sensitivity = kDefault) {
    const float bias = 2 * sensitivity - 1;
    if (bias < 0) minConfidence_ = kMinCutoff - bias * (kMaxCutoff - kMinCutoff);
    if (bias > 0) maxThreshold_ = kMaxLowConfidenceCutoff * (1 - bias);
  }

  /// No note is less confident than this.
  [[nodiscard]] float getMinConfidence() const { return minConfidence_; }

  /// Adjusts an onset `threshold`, which the context has scaled from the decoder's `baseThreshold`.
  [[nodiscard]] float adjustThreshold(float threshold, float baseThreshold) const {
    const float floorThreshold = kLowConfidenceOnsetThreshold * threshold / baseThreshold;
    return std::max(minConfidence_, std::min(threshold, std::max(maxThreshold_, floorThreshold)));
  }

 private:
  /// The minimum confidence just below sensitivity 0.5, and at 0.
  static constexpr float kMinCutoff = 0.4F;
  static constexpr float kMaxCutoff = 0.98F;
  /// The confidence that admits an onset below its threshold, just above sensitivity 0.5.
  static constexpr float kMaxLowConfidenceCutoff = 0.65F;

  float minConfidence_ = 0;
  float maxThreshold_ = std::numeric_limits<float>::infinity();
};

}  // namespace eigennote
