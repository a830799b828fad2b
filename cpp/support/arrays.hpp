#pragma once

#include <Eigen/Core>
#include <cstdint>
#include <vector>

namespace eigennote {

using Eigen::Index;

/// A row-major matrix with one item (a frame, a cell) per row.
using Rows = Eigen::Array<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using ByteRows = Eigen::Array<std::uint8_t, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// A matrix that grows by rows, for when the row count is not known in advance.
class RowList {
 public:
  explicit RowList(Index columnCount) : columnCount_(columnCount) {}

  void append(const Eigen::Ref<const Rows>& rows) {
    for (const auto row : rows.rowwise())
      values_.insert(values_.end(), row.data(), row.data() + columnCount_);
  }
  void clear() { values_.clear(); }

  [[nodiscard]] Index size() const { return std::ssize(values_) / columnCount_; }
  [[nodiscard]] Eigen::Map<const Rows> rows() const {
    return {values_.data(), size(), columnCount_};
  }

 private:
  Index columnCount_;
  /// Aligned, because the order of Eigen's vectorised sums depends on the address.
  std::vector<float, Eigen::aligned_allocator<float>> values_;
};

/// Spectra are computed for this many frames at once, one per SIMD lane.
inline constexpr int kLanes = 4;

/// One row per lane, one column per sample, bin or band.
using Lanes = Eigen::Array<float, kLanes, Eigen::Dynamic>;

}  // namespace eigennote
