#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

namespace eigennote {

/// Finds the sequence of states with the minimum total cost. Every state starts at cost 0.
template <std::floating_point Cost = float>
class ViterbiDecoder {
 public:
  /// `stateCount` is at most 256.
  explicit ViterbiDecoder(int stateCount) : totals_(stateCount) {}

  /// Adds a step at which being in state i costs `stateCosts[i]`, and a transition into it costs
  /// `getTransitionCost(from, i)`. Ties go to the lowest `from`. Takes O(stateCount²) time.
  template <std::invocable<int, int> TransitionCost>
  void addStep(std::span<const Cost> stateCosts, const TransitionCost& getTransitionCost) {
    const auto stateCount = static_cast<int>(totals_.size());
    const std::vector<Cost> previousTotals = totals_;
    for (int to = 0; to < stateCount; ++to) {
      int bestFrom = 0;
      Cost bestTotal = previousTotals[0] + getTransitionCost(0, to);
      for (int from = 1; from < stateCount; ++from) {
        const Cost total = previousTotals[from] + getTransitionCost(from, to);
        if (total >= bestTotal) continue;
        bestTotal = total;
        bestFrom = from;
      }
      totals_[to] = bestTotal + stateCosts[to];
      backPointers_.push_back(static_cast<std::uint8_t>(bestFrom));
    }
  }

  /// Adds a step at which staying in a state is free, and a transition from state j to state i
  /// costs `changeCost` + `distanceCost` × |i − j|. Takes O(stateCount) time.
  void addStep(std::span<const Cost> stateCosts, Cost changeCost, Cost distanceCost = 0) {
    const auto stateCount = static_cast<int>(totals_.size());
    const std::vector<Cost> previousTotals = totals_;
    backPointers_.resize(backPointers_.size() + stateCount);
    std::uint8_t* backPointers = &backPointers_[backPointers_.size() - stateCount];
    for (int state = 0; state < stateCount; ++state) backPointers[state] = state;

    // The upward sweep finds the best predecessor below each state, the downward one the best
    // above.
    for (const int direction : {1, -1}) {
      int from = direction > 0 ? 0 : stateCount - 1;
      for (int to = from; to >= 0 && to < stateCount; to += direction) {
        const Cost total =
            previousTotals[from] + distanceCost * static_cast<Cost>(std::abs(to - from));
        if (previousTotals[to] <= total) {
          from = to;
        } else if (total + changeCost < totals_[to]) {
          totals_[to] = total + changeCost;
          backPointers[to] = from;
        }
      }
    }
    // Subtracting the minimum keeps the totals near zero, where a float has enough precision.
    const Cost minTotal = std::ranges::min(totals_);
    for (int state = 0; state < stateCount; ++state) totals_[state] += stateCosts[state] - minTotal;
  }

  /// Returns the state at each step of the minimum-cost path.
  [[nodiscard]] std::vector<int> findBestPath() const {
    std::vector<int> path(backPointers_.size() / totals_.size());
    auto state = static_cast<int>(std::ranges::min_element(totals_) - totals_.begin());
    for (std::size_t step = path.size(); step-- > 0;) {
      path[step] = state;
      state = backPointers_[step * totals_.size() + state];
    }
    return path;
  }

 private:
  /// For each state, the cost of the best path that ends in it.
  std::vector<Cost> totals_;
  /// For each step and state, the previous state on that path.
  std::vector<std::uint8_t> backPointers_;
};

}  // namespace eigennote
