#pragma once

#include <cmath>
#include <vector>

#include "support/arrays.hpp"

namespace eigennote::backprop {

/// The mean excess of each row's largest magnitude over a limit, as `compute_range_penalty`.
class RangePenalty {
 public:
  /// `rows` are the indices of the rows of `values` that count.
  void addRows(const Rows& values, const auto& rows, float maxMagnitude) {
    const float weight = 1 / static_cast<float>(values.rows());
    for (const int row : rows) {
      const float excess = values.row(row).cwiseAbs().maxCoeff() - maxMagnitude;
      if (!(excess > 0)) continue;
      Index column = 0;
      values.row(row).cwiseAbs().maxCoeff(&column);
      value_ += weight * excess;
      derivatives_.push_back({row, column, std::copysign(weight, values(row, column))});
    }
  }

  [[nodiscard]] float getValue() const { return value_; }

  /// Adds to the gradient of the values, given that of the penalty.
  void addGradient(float penaltyGradient, Rows& gradient) const {
    for (const auto& [row, column, value] : derivatives_)
      gradient(row, column) += penaltyGradient * value;
  }

 private:
  struct Derivative {
    Index row;
    Index column;
    float value;
  };

  float value_ = 0;
  std::vector<Derivative> derivatives_;
};

}  // namespace eigennote::backprop
