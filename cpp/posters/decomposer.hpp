#pragma once

#include <functional>
#include <vector>

#include "dsp/audio_preprocessor.hpp"
#include "dsp/spectrum_stream.hpp"
#include "solver/pitch_activations.hpp"

namespace eigennote {

/// The solver's input and output for kLanes consecutive frames, with one frame per row. All
/// matrices are relative to the frame's local level.
struct DecomposedBatch {
  /// X, in the dictionary's bands.
  RowsView spectra;
  /// DW.
  RowsView reconstruction;
  /// W, with one column per atom.
  RowsView atomWeights;
  /// W summed by pitch: see `sumByPitch`.
  RowsView activations;
  Eigen::Array4f localLevels;
  float overallLevel;
};

/// Solves X ≈ DW for streamed audio exactly as `FrontEnd` does for a file, and exposes each factor.
class Decomposer {
 public:
  using Sink = std::function<void(const DecomposedBatch&)>;

  /// `dictionary` must outlive this. `sink` gets the frames from time zero on.
  Decomposer(AudioFormat format, const Dictionary& dictionary, SolverSettings settings, Sink sink);

  // The stages call back into this object.
  Decomposer(const Decomposer&) = delete;
  Decomposer& operator=(const Decomposer&) = delete;

  /// `chunk` has one row per channel.
  void push(const RowsView& chunk) { preprocessor_.push(chunk); }
  void flush();

  /// Element i is D[X‖DW] after i updates, summed over all frames so far. A batch that has
  /// converged earlier contributes its final value.
  [[nodiscard]] const std::vector<double>& getDivergences() const { return divergences_; }
  [[nodiscard]] double getDurationSeconds() const { return preprocessor_.getDurationSeconds(); }

 private:
  void solveBatch(const SpectrumBatch& batch);

  Sink sink_;
  AudioPreprocessor preprocessor_;
  SpectrumStream spectra_;
  PitchActivations activations_;
  std::vector<double> divergences_;
  bool isLeadIn_ = true;
};

}  // namespace eigennote
