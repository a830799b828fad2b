#include "solver/pitch_activations.hpp"

#include "support/grid.hpp"

namespace eigennote {

void sumByPitch(const RowsView& weights, const std::vector<std::uint8_t>& pitches,
                Eigen::Ref<Rows> activations) {
  activations.setZero();
  for (Index frame = 0; frame < weights.rows(); ++frame) {
    for (Index atom = 0; atom < weights.cols(); ++atom) {
      const std::uint8_t pitch = pitches[atom];
      activations(frame, pitch == Dictionary::kNoise ? kPitchCount : pitch - kLowestPitch) +=
          weights(frame, atom);
    }
  }
}

PitchActivations::PitchActivations(const Dictionary& dictionary, SolverSettings settings,
                                   Index newFrames)
    : dictionary_(dictionary),
      filterbank_(dictionary.bands, kLongWindowSamples),
      solver_(dictionary, newFrames, settings),
      bands_(kLanes, filterbank_.size()),
      spectra_(newFrames, filterbank_.size()),
      activations_(Rows::Zero(kLanes, kPitchCount + 1)) {}

const Rows& PitchActivations::solve(const SpectrumBatch& batch, std::span<double> divergences) {
  filterbank_.setTuning(batch.tuningCents - dictionary_.tuningCents);
  filterbank_.apply(batch.longWindow, bands_);
  for (Index row = 0; row < spectra_.rows(); ++row) {
    const Index lane = kLanes - spectra_.rows() + row;
    spectra_.row(row) = bands_.row(lane) / batch.localLevel[lane];
  }
  sumByPitch(solver_.solve(spectra_, divergences), dictionary_.pitches,
             activations_.bottomRows(spectra_.rows()));
  return activations_;
}

}  // namespace eigennote
