#pragma once

#include <algorithm>
#include <cmath>
#include <span>

namespace eigennote {

/// Replaces logits with their softmax. At least one must be finite; −∞ gives a probability of 0.
inline void applySoftmax(std::span<float> logits) {
  const float maxLogit = std::ranges::max(logits);
  float sum = 0;
  for (float& value : logits) sum += value = std::exp(value - maxLogit);
  for (float& value : logits) value /= sum;
}

}  // namespace eigennote
