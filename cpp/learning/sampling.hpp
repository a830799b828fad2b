#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "support/product.hpp"
#include "support/random.hpp"

// Weighted sampling without replacement (Efraimidis and Spirakis). Each item gets an exponentially
// distributed sort key whose rate is its probability, and the smallest keys are selected. The
// probabilities need no normalisation, so this works on a stream.
namespace eigennote {

/// Samples at most `count` distinct indices of `probabilities`, and returns them in ascending
/// order.
std::vector<Index> sampleIndices(const Eigen::ArrayXf& probabilities, Index count, Random& random);

struct DictionaryColumn {
  std::uint8_t pitch;
  /// One row, with a value for each band.
  Rows spectrum;
};

/// A reservoir sampler of `columnCount` dictionary columns, with at least one of every pitch.
class ColumnSampler {
 public:
  explicit ColumnSampler(Index columnCount) : columnCount_(columnCount) {}

  /// `columns` has one column of D per row, and `probabilities` has π for each.
  void addColumns(const RowsView& columns, std::uint8_t pitch, const Eigen::ArrayXf& probabilities,
                  Random& random);

  /// The result exceeds `columnCount` only if the number of distinct pitches does.
  [[nodiscard]] std::vector<DictionaryColumn> getSampledColumns() const;

 private:
  using ColumnsBySortKey = std::multimap<float, DictionaryColumn>;

  Index columnCount_;
  /// For each pitch, its column with the smallest sort key. These are never evicted.
  std::map<std::uint8_t, ColumnsBySortKey::node_type> reservedByPitch_;
  ColumnsBySortKey reservoir_;
};

}  // namespace eigennote
