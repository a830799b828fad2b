#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace eigennote {

/// The latest `capacity` items of a stream, indexed by absolute stream position. Positions from
/// −capacity to −1 hold `initialItem` until they are overwritten.
template <class Item>
class RingBuffer {
 public:
  RingBuffer(int capacity, const Item& initialItem)
      : items_(static_cast<std::size_t>(capacity), initialItem) {}

  Item& operator[](std::int64_t position) { return items_[toSlotIndex(position)]; }
  const Item& operator[](std::int64_t position) const { return items_[toSlotIndex(position)]; }

  /// Iterates in storage order, for sums over the whole window.
  [[nodiscard]] auto begin() const { return items_.begin(); }
  [[nodiscard]] auto end() const { return items_.end(); }

 private:
  [[nodiscard]] std::size_t toSlotIndex(std::int64_t position) const {
    // A stream stays far below 2³² items, and 32-bit division is several times faster than 64-bit.
    const auto capacity = static_cast<std::uint32_t>(items_.size());
    return static_cast<std::uint32_t>(position + capacity) % capacity;
  }

  std::vector<Item> items_;
};

}  // namespace eigennote
