#pragma once

#include <cstdint>
#include <span>

#include "solver/dictionary_product.hpp"
#include "support/random.hpp"

namespace eigennote {

struct SolverSettings {
  /// More than 4 do not improve the decoder's accuracy.
  int maxIterations = 4;
  /// If positive, stops once an iteration changes the divergence by less than this fraction.
  float tolerance = 0;
  /// The poster's method: random initial weights and plain updates. Otherwise the initial weights
  /// are DᵀX and the inner updates are over-relaxed, which converges several times faster.
  bool randomStart = false;
  std::uint32_t seed = 1;
};

/// Finds the weights W ≥ 0 that minimise the KL divergence D[X‖DW], for a batch of frames. All
/// matrices are stored transposed, with one frame per row.
class KlSolver {
 public:
  /// `dictionary` must outlive the solver.
  KlSolver(const Dictionary& dictionary, Index batchFrames, SolverSettings settings);

  /// Returns `getWeights()`. `divergences` is empty, or has `maxIterations` + 1 elements: D[X‖DW]
  /// after i updates is then added to element i, and after convergence to all later ones too.
  RowsView solve(const Rows& spectra, std::span<double> divergences = {});

  /// W of the last call.
  [[nodiscard]] RowsView getWeights() const { return weights_.leftCols(atomCount_); }
  /// DW of the last call, if that had `divergences`. It has padding columns.
  [[nodiscard]] const Rows& getReconstruction() const { return reconstruction_; }

 private:
  void initialiseWeights(const Rows& spectra);
  void reconstructSpectra();
  void computeUpdateFactors(const Rows& spectra);
  [[nodiscard]] float computeDivergence(const Rows& spectra) const;

  SolverSettings settings_;
  Index atomCount_;
  DictionaryProduct product_;
  float maxRatio_;
  Random random_;
  Rows weights_;
  Rows factors_;
  Rows reconstruction_;
  /// 1 / Dᵀ1
  Rows inverseSums_;
};

}  // namespace eigennote
