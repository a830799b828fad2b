#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "learning/clustering.hpp"
#include "learning/randomized_svd.hpp"
#include "learning/sampling.hpp"
#include "solver/dictionary.hpp"

namespace eigennote {

struct ReductionSettings {
  Method method;
  /// k: the rank of the SVD model, and of the SVD that gives the leverage probabilities.
  int rank;
  /// k_row: the number of rows (bands) to select.
  int rowCount;
  /// k_col: the number of columns (atoms) to select.
  int columnCount;
  /// True samples columns by leverage, as in the poster. False selects them by clustering.
  bool usesLeverageSampling;
  std::uint32_t seed;
  /// Whether to record `LeverageScores`, even if the method needs none. The result is the same.
  bool retainsLeverage = false;
};

/// What the randomized SVD says of the unreduced dictionary D.
struct LeverageScores {
  /// The diagonal of Σₖ.
  Eigen::ArrayXf singularValues;
  /// The rows of D, and ρ for each.
  std::vector<Band> bands;
  Eigen::ArrayXf rowProbabilities;
  /// The indices of the rows that the method selected: all, except for CUR and the skeleton.
  std::vector<Index> selectedRows;
  /// The pitch of each column of D, and π for each. The noise atoms are last.
  std::vector<std::uint8_t> columnPitches;
  std::vector<float> columnProbabilities;
};

/// Reduces a dictionary D to one of the models of Arı et al., "Large Scale Polyphonic Music
/// Transcription Using Randomized Matrix Decompositions". The caller streams all of D as blocks of
/// columns once per pass, until `endPass` returns a result.
class DictionaryReducer {
 public:
  /// `noiseAtoms` (one per row, possibly none) are always included in the result.
  DictionaryReducer(ReductionSettings settings, std::vector<Band> bands, Rows noiseAtoms);

  [[nodiscard]] int getPassCount() const { return svd_ ? RandomizedSvd::kPassCount + 1 : 1; }

  /// `columns` holds the frames of one note at MIDI `pitch`, one per row. They are not normalised
  /// for the SVD, so louder frames have more weight in it.
  void addColumns(const RowsView& columns, std::uint8_t pitch);

  /// Returns the reduced dictionary after the last pass, and nothing before it.
  std::optional<Dictionary> endPass();

  /// With `retainsLeverage`, it has a value after the last pass.
  [[nodiscard]] const std::optional<LeverageScores>& getLeverageScores() const { return leverage_; }

 private:
  void recordColumnLeverage(const RowsView& columns, std::uint8_t pitch);
  void selectRows();
  void appendAtoms(const RowsView& columns, std::uint8_t pitch);
  [[nodiscard]] Rows computeCurBasis(const std::vector<DictionaryColumn>& columns) const;

  ReductionSettings settings_;
  std::vector<Band> bands_;
  Rows noiseAtoms_;
  Random random_;
  /// Whether the method itself needs `svd_`.
  bool needsSvd_;
  std::optional<RandomizedSvd> svd_;
  std::optional<LeverageScores> leverage_;
  /// The indices of the rows of D that form R.
  std::vector<Index> selectedRows_;
  ColumnSampler sampler_;
  ColumnClusterer clusterer_;
  /// RDᵀ, accumulated for CUR.
  Eigen::MatrixXd rowCrossProducts_;
  std::vector<std::uint8_t> atomPitches_;
  std::vector<Rows> atomBlocks_;
};

}  // namespace eigennote
