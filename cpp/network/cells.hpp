#pragma once

#include <vector>

#include "support/kernels.hpp"

namespace eigennote {

/// The active cells of one frame. A cell is one position (a pitch or band) in one frame. Row i of
/// `storage` belongs to `positions[i]`, for i < `count`.
template <class Storage>
struct SparseFrame {
  /// Starts with no active cells.
  SparseFrame(Index positionCount, Index width)
      : positions(positionCount), storage(Storage::Zero(positionCount, getPaddedWidth(width))) {}

  auto values() { return storage.topRows(count); }
  [[nodiscard]] auto values() const { return storage.topRows(count); }

  /// Activates the same positions as `other`.
  template <class Other>
  void activateLike(const SparseFrame<Other>& other) {
    count = other.count;
    positions = other.positions;
  }

  Index count = 0;
  std::vector<int> positions;
  Storage storage;
};

/// A network's inputs and state are fixed-point, and its outputs are floats.
using Cells = SparseFrame<FixedRows>;
using OutputCells = SparseFrame<Rows>;

/// Activates one cell for each row of `values`, and quantises the rows into them.
inline void activateAll(const Eigen::Ref<const Rows>& values, Cells& cells) {
  cells.count = values.rows();
  for (int next = 0; int& position : cells.positions) position = next++;
  toFixed(values, cells.storage);
}

}  // namespace eigennote
