#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "learning/sampling.hpp"

namespace eigennote {

/// Selects representative dictionary columns, where leverage sampling favours outliers. For each
/// pitch it runs k-means on square-rooted spectra, and selects the frame nearest to each centroid.
class ColumnClusterer {
 public:
  /// `columns` holds the frames of one note at MIDI `pitch` in time order, one per row.
  void addColumns(const RowsView& columns, std::uint8_t pitch);

  /// Returns about `columnCount` columns, divided evenly among the pitches.
  [[nodiscard]] std::vector<DictionaryColumn> selectColumns(Index columnCount,
                                                            Random& random) const;

 private:
  std::map<std::uint8_t, RowList> candidatesByPitch_;
};

}  // namespace eigennote
