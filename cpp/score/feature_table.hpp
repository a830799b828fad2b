#pragma once

#include <cmath>
#include <initializer_list>
#include <vector>

namespace eigennote::score {

/// A network's input as a row-major table. The scale constants in the feature extractors only bring
/// each value to about unit size, and changing one requires retraining.
struct FeatureTable {
  int columnCount;
  std::vector<float> values;

  /// Appends `features` to the current row, as floats.
  void append(std::initializer_list<double> features);
};

/// Maps `value` into (−1, 1): linearly near zero, and to ±0.5 at ±`scale`.
inline double applySoftsign(double value, double scale) {
  return value / (std::abs(value) + scale);
}

/// Returns 1 if `condition` is true, otherwise 0.
inline double toIndicator(bool condition) { return condition ? 1 : 0; }

}  // namespace eigennote::score
