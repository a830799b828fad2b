#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "dsp/filterbank.hpp"
#include "dsp/spectrum_source.hpp"
#include "solver/dictionary.hpp"
#include "solver/kl_solver.hpp"

namespace eigennote {

/// Sums atom weights by pitch. `activations` gets one column per pitch index, then one for noise.
void sumByPitch(const RowsView& weights, const std::vector<std::uint8_t>& pitches,
                Eigen::Ref<Rows> activations);

/// Solves spectra against a dictionary and sums the weights of each pitch. These sums are the
/// decoder's only input that depends on the dictionary.
class PitchActivations {
 public:
  /// `dictionary` must outlive this. Only the last `newFrames` of each batch are solved.
  PitchActivations(const Dictionary& dictionary, SolverSettings settings, Index newFrames = kLanes);

  /// Returns one row per lane of `batch`, relative to that frame's local level. For `divergences`,
  /// see `KlSolver`.
  const Rows& solve(const SpectrumBatch& batch, std::span<double> divergences = {});

  /// X of the last call.
  [[nodiscard]] const Rows& getSpectra() const { return spectra_; }
  [[nodiscard]] const KlSolver& getSolver() const { return solver_; }

 private:
  const Dictionary& dictionary_;
  Filterbank filterbank_;
  KlSolver solver_;
  Rows bands_;
  Rows spectra_;
  Rows activations_;
};

}  // namespace eigennote
