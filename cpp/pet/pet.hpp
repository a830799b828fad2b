#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "pet/eigeninstruments.hpp"
#include "support/product.hpp"
#include "support/random.hpp"

// Probabilistic Eigeninstrument Transcription (Grindlay and Ellis). The poster's indices are
// f (band), t (frame), p (pitch), s (source) and k (eigeninstrument).
namespace eigennote {

/// The poster's variants of PET, and its two baselines.
enum class PetVariant : std::uint8_t {
  /// PET: P(k|s) is initialised at random.
  kBlind,
  /// PET_init: P(k|s) is initialised from each source's instrument.
  kInitialised,
  /// PET_fixed: P(k|s) is that of each source's instrument, and is not updated.
  kFixed,
  /// Subspace NMF: the same model, with alternating updates in place of EM.
  kSubspaceNmf,
  /// NMF with unconstrained spectra, initialised from a generic instrument.
  kNmf,
};

struct PetSettings {
  PetVariant variant = PetVariant::kBlind;
  /// α: the sparsity exponent of P(s|p,t). 1 disables it.
  float alpha = 1;
  /// β: the sparsity exponent of P(p|t). 1 disables it.
  float beta = 1;
  int iterations = 50;
  std::uint32_t seed = 1;
};

struct PetData {
  explicit PetData(Index bandCount) : spectra(bandCount) {}

  /// V: magnitude spectra, frames × bands.
  RowList spectra;
  /// For each frame, the pitch indices that may be active. A (frame, pitch) pair is called a cell.
  std::vector<std::vector<std::uint8_t>> pitchIndices;
};

/// Fits V ≈ P(t) Σ_{s,p,k} P̂(f|p,k) P(k|s) P(s|p,t) P(p|t).
class Pet {
 public:
  /// Each of `sources` points to an instrument of `basis`, or is null if its instrument is unknown.
  /// `basis` must outlive this object.
  Pet(const Eigeninstruments& basis, std::vector<const Instrument*> sources, PetSettings settings);

  /// Initialises the activations and runs `settings.iterations` iterations. P(k|s) carries over to
  /// the next call, so a long recording can be fitted in segments. `divergences` is empty, or has
  /// `iterations` + 1 elements: D[V‖V̂] after i iterations is then added to element i.
  void fit(const PetData& data, std::span<double> divergences = {});

  /// Sets near-uniform random activations, which are zero outside each source's pitch range.
  void initialiseActivations(const PetData& data);

  /// Runs one E-step and one M-step. Returns the log-likelihood Σ V log P(f|t) before the update.
  double runIteration(const PetData& data, bool applySparsity);

  /// P(t) P(p|t) P(s|p,t) at the scale of V, as cells × sources, in the order of the data.
  [[nodiscard]] const Rows& getActivations() const { return activations_; }
  /// P(k|s), as sources × eigeninstruments.
  [[nodiscard]] const Rows& getSourceWeights() const { return sourceWeights_; }

 private:
  double runExpectationStep(const PetData& data);
  void applyActivationSparsity(const PetData& data);
  void updateSourceWeights();
  void updateUnconstrainedSpectra();
  void recomputeSourceSpectra();

  const Eigeninstruments& basis_;
  std::vector<const Instrument*> sources_;
  PetSettings settings_;
  Random random_;
  Rows sourceWeights_;
  /// P(f|p,s): a pitches × bands matrix for each source.
  std::vector<Rows> sourceSpectra_;
  Rows activations_;
  /// Σ_{f,k} P(s,p,k|f,t) V, in the layout of `activations_`.
  Rows expectedActivations_;
  /// Σ_{t,k} P(s,p,k|f,t) V / P(f|p,s), in the layout of `sourceSpectra_`.
  std::vector<Rows> spectrumUpdateFactors_;
};

}  // namespace eigennote
