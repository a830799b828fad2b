#include "posters/decomposer.hpp"

#include <utility>

namespace eigennote {

Decomposer::Decomposer(AudioFormat format, const Dictionary& dictionary, SolverSettings settings,
                       Sink sink)
    : sink_(std::move(sink)),
      preprocessor_(format, AudioPreprocessor::kFileBlocksPerSecond,
                    [this](std::span<const float> mono) { spectra_.push(mono); }),
      spectra_([this](const SpectrumBatch& batch) { solveBatch(batch); }),
      activations_(dictionary, settings),
      divergences_(settings.maxIterations + 1) {}

void Decomposer::flush() {
  preprocessor_.flush();
  spectra_.flush();
}

void Decomposer::solveBatch(const SpectrumBatch& batch) {
  static_assert(kLeadInFrames == kLanes, "The lead-in is one batch.");
  if (std::exchange(isLeadIn_, false)) {
    // A random start must consume the same random numbers as in `FrontEnd`.
    activations_.solve(batch);
    return;
  }
  const Rows& activations = activations_.solve(batch, divergences_);
  const KlSolver& solver = activations_.getSolver();
  const Rows& spectra = activations_.getSpectra();
  sink_({spectra, solver.getReconstruction().leftCols(spectra.cols()), solver.getWeights(),
         activations, batch.localLevel, batch.overallLevel});
}

}  // namespace eigennote
