#pragma once

#include <cstdint>
#include <random>

#include "support/arrays.hpp"

namespace eigennote {

/// A seeded generator whose output is identical in every build, unlike the standard distributions.
class Random {
 public:
  explicit Random(std::uint32_t seed) : generator_(seed) {}

  /// Returns a value in the open interval (0, 1).
  float sampleUniform() { return (static_cast<float>(generator_() >> 9) + 0.5F) / (1 << 23); }

  Rows sampleUniform(Index rowCount, Index columnCount) {
    Rows values(rowCount, columnCount);
    for (Index i = 0; i < values.size(); ++i) values(i) = sampleUniform();
    return values;
  }

 private:
  std::mt19937 generator_;
};

}  // namespace eigennote
