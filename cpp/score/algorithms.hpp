#pragma once

#include <limits>
#include <span>
#include <utility>
#include <vector>

// Generic helpers. Every sort in the engraver uses `argsort`, because each instantiation of
// `std::sort` adds a kilobyte to score.wasm.
namespace eigennote::score {

/// The cost of a forbidden choice.
inline constexpr float kInfiniteCost = std::numeric_limits<float>::infinity();

/// Returns the indices of `keys` in ascending order of key. The sort is stable.
std::vector<int> argsort(std::span<const double> keys);

/// Sorts `items` stably by the number that `getKey` returns for each.
template <class Item, class GetKey>
void sortByKey(std::vector<Item>& items, const GetKey& getKey) {
  std::vector<double> keys(items.size());
  for (std::size_t i = 0; i < items.size(); ++i) keys[i] = getKey(items[i]);
  std::vector<Item> sorted(items.size());
  Item* next = sorted.data();
  for (const int i : argsort(keys)) *next++ = std::move(items[i]);
  items.swap(sorted);
}

/// Returns the element that `fraction` (0 to 1) of `values` lie below, or 0 if `values` is empty.
double computeQuantile(std::span<const double> values, double fraction);

/// Returns the index of the last element of `ascending` that is at most `value`, or 0 if none is.
int findLastAtMost(std::span<const double> ascending, double value);

/// Returns `items.size()` as an `int`.
template <class Items>
int getCount(const Items& items) {
  return static_cast<int>(items.size());
}

/// Returns the remainder in [0, `divisor`), also for a negative `dividend`.
constexpr int floorMod(int dividend, int divisor) {
  return (dividend % divisor + divisor) % divisor;
}

}  // namespace eigennote::score
