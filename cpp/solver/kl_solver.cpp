#include "solver/kl_solver.hpp"

#include <cmath>
#include <limits>

namespace eigennote {
namespace {

/// Keeps divisions finite where an SVD or CUR approximation is negative, and avoids denormals,
/// which WASM cannot flush to zero.
constexpr float kFloor = 1e-9F;
constexpr float kMinAtomSum = 0.01F;

/// Returns the upper limit of X / DW. A band where DW is near zero would dominate the others:
/// slightly in floats, more in 16 bits, and most with the negative values of SVD or CUR.
float chooseMaxRatio(const Dictionary& dictionary, const DictionaryProduct& product) {
  if (dictionary.isFactored()) return 3;
  return product.isQuantised() ? 30 : 1e4F;
}

/// Only a diverging approximation reaches this limit.
constexpr float kMaxWeight = 1e12F;

Rows makePaddedZeros(Index rows, Index columns) {
  return Rows::Zero(rows, getPaddedWidth(columns));
}

}  // namespace

KlSolver::KlSolver(const Dictionary& dictionary, Index batchFrames, SolverSettings settings)
    : settings_(settings),
      atomCount_(dictionary.atoms.rows()),
      product_(dictionary, batchFrames),
      maxRatio_(chooseMaxRatio(dictionary, product_)),
      random_(settings.seed),
      weights_(makePaddedZeros(batchFrames, atomCount_)),
      factors_(weights_),
      reconstruction_(makePaddedZeros(batchFrames, std::ssize(dictionary.bands))) {
  product_.analyse(Rows::Ones(batchFrames, std::ssize(dictionary.bands)), factors_);
  inverseSums_ = factors_.row(0).max(kMinAtomSum).inverse();
}

RowsView KlSolver::solve(const Rows& spectra, std::span<double> divergences) {
  initialiseWeights(spectra);
  float lastDivergence = std::numeric_limits<float>::infinity();
  int iteration = 0;
  for (; iteration < settings_.maxIterations; ++iteration) {
    reconstructSpectra();
    if (settings_.tolerance > 0 || !divergences.empty()) {
      const float divergence = computeDivergence(spectra);
      if (settings_.tolerance > 0 &&
          std::abs(lastDivergence - divergence) <= settings_.tolerance * divergence)
        break;
      lastDivergence = divergence;
      if (!divergences.empty()) divergences[iteration] += divergence;
    }
    computeUpdateFactors(spectra);
    // The first update sets the scale and the last restores it, so those two are not over-relaxed.
    const bool isInnerIteration = iteration > 0 && iteration < settings_.maxIterations - 1;
    if (isInnerIteration && !settings_.randomStart) factors_ *= factors_.sqrt();
    weights_ = (weights_ * factors_ + kFloor).min(kMaxWeight);
  }
  if (!divergences.empty()) {
    reconstructSpectra();
    const float finalDivergence = computeDivergence(spectra);
    for (double& sum : divergences.subspan(iteration)) sum += finalDivergence;
  }
  return getWeights();
}

/// Computes DW.
void KlSolver::reconstructSpectra() {
  product_.synthesise(getWeights(), reconstruction_);
  reconstruction_ = reconstruction_.max(kFloor);
}

void KlSolver::initialiseWeights(const Rows& spectra) {
  if (!settings_.randomStart) {
    product_.analyse(spectra, weights_);
    weights_ = weights_.max(kFloor);
    return;
  }
  for (Index frame = 0; frame < spectra.rows(); ++frame) {
    const float scale = 2 * spectra.row(frame).sum() / static_cast<float>(atomCount_);
    for (float& weight : weights_.row(frame)) weight = scale * random_.sampleUniform() + kFloor;
  }
}

/// Computes Dᵀ(X / DW) / Dᵀ1, the poster's multiplicative update for every representation.
void KlSolver::computeUpdateFactors(const Rows& spectra) {
  auto ratios = reconstruction_.leftCols(spectra.cols());
  ratios = (spectra / ratios).min(maxRatio_);
  product_.analyse(ratios, factors_);
  for (auto row : factors_.rowwise()) row = row.max(0.0F) * inverseSums_.row(0);
}

float KlSolver::computeDivergence(const Rows& spectra) const {
  const auto reconstruction = reconstruction_.leftCols(spectra.cols());
  return (spectra * ((spectra + kFloor) / reconstruction).log() - spectra + reconstruction).sum();
}

}  // namespace eigennote
