#pragma once

#include <algorithm>
#include <iterator>
#include <vector>

namespace eigennote {

/// Returns the element that is at `rank` once `values` is sorted, or 0 if `values` is empty.
template <class Value>
Value selectByRank(std::vector<Value>& values, std::ptrdiff_t rank) {
  if (values.empty()) return 0;
  std::ranges::nth_element(values, values.begin() + rank);
  return values[rank];
}

template <class Value>
Value computeLowerMedian(std::vector<Value> values) {
  return selectByRank(values, (std::ssize(values) - 1) / 2);
}

template <class Value>
Value computeUpperMedian(std::vector<Value> values) {
  return selectByRank(values, std::ssize(values) / 2);
}

}  // namespace eigennote
