#include "score/algorithms.hpp"

#include <algorithm>

#include "support/indices.hpp"

namespace eigennote::score {

std::vector<int> argsort(std::span<const double> keys) {
  auto order = makeIndices<int>(keys.size());
  const auto isLess = [&](int a, int b) { return keys[a] != keys[b] ? keys[a] < keys[b] : a < b; };
  // Heap sort compiles to a fifth of the code of `std::sort`.
  std::ranges::make_heap(order, isLess);
  std::ranges::sort_heap(order, isLess);
  return order;
}

double computeQuantile(std::span<const double> values, double fraction) {
  if (values.empty()) return 0;
  const int rank = static_cast<int>(fraction * getCount(values));
  return values[argsort(values)[std::min(rank, getCount(values) - 1)]];
}

int findLastAtMost(std::span<const double> ascending, double value) {
  const auto firstGreater = std::ranges::upper_bound(ascending, value);
  return std::max(0, static_cast<int>(firstGreater - ascending.begin()) - 1);
}

}  // namespace eigennote::score
