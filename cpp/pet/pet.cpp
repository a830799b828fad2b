#include "pet/pet.hpp"

#include <utility>

#include "support/grid.hpp"

namespace eigennote {
namespace {

/// Keeps sums out of the denormal range. Activations below it are treated as zero and skipped.
constexpr float kPetEpsilon = 1e-12F;

/// The expected total of the random weight added to an instrument's P(k|s). Multiplicative updates
/// could not otherwise raise a weight that starts at zero.
constexpr float kInitialWeightNoise = 0.1F;

/// The sparsity heuristic sets values below this fraction of the maximum to zero.
constexpr float kMinRelativeValue = 1e-4F;

/// The poster's sparsity heuristic: xᵢ ← xᵢ^exponent, rescaled so that Σ xᵢ is unchanged.
void applySparsityExponent(Eigen::Ref<Eigen::ArrayXf> values, float exponent) {
  const float sum = values.sum();
  if (exponent == 1 || sum == 0) return;
  const float maxValue = values.maxCoeff();
  for (float& value : values)
    value = value > kMinRelativeValue * maxValue ? std::pow(value / maxValue, exponent) : 0;
  values *= sum / values.sum();
}

/// Σ V log(V / Σ_f V), the log-likelihood of an exact fit. D[V‖V̂] is the difference from it.
double computeMaxLogLikelihood(const RowsView& spectra) {
  double sum = 0;
  for (const auto spectrum : spectra.rowwise())
    sum += (spectrum * (spectrum / (spectrum.sum() + kPetEpsilon) + kPetEpsilon).log()).sum();
  return sum;
}

}  // namespace

Pet::Pet(const Eigeninstruments& basis, std::vector<const Instrument*> sources,
         PetSettings settings)
    : basis_(basis),
      sources_(std::move(sources)),
      settings_(settings),
      random_(settings.seed),
      sourceWeights_(random_.sampleUniform(std::ssize(sources_), basis.getRank())) {
  const bool isFixed = settings.variant == PetVariant::kFixed;
  const bool usesInstrumentWeights = isFixed || settings.variant == PetVariant::kInitialised;
  const float noiseScale =
      isFixed ? 0 : 2 * kInitialWeightNoise / static_cast<float>(basis.getRank());
  for (Index source = 0; source < sourceWeights_.rows(); ++source) {
    auto weights = sourceWeights_.row(source);
    if (usesInstrumentWeights && sources_[source] != nullptr)
      weights = sources_[source]->weights + noiseScale * weights;
  }
  if (settings.variant == PetVariant::kNmf) sourceWeights_.setOnes();
  recomputeSourceSpectra();
  spectrumUpdateFactors_ = sourceSpectra_;
}

void Pet::fit(const PetData& data, std::span<double> divergences) {
  initialiseActivations(data);
  // Sparsity applies to the second half only: earlier, it would amplify the random initialisation.
  for (int iteration = 0; iteration < settings_.iterations; ++iteration) {
    const double logLikelihood = runIteration(data, 2 * iteration >= settings_.iterations);
    if (!divergences.empty()) divergences[iteration] -= logLikelihood;
  }
  if (divergences.empty()) return;
  divergences.back() -= runExpectationStep(data);
  const double maxLogLikelihood = computeMaxLogLikelihood(data.spectra.rows());
  for (double& sum : divergences) sum += maxLogLikelihood;
}

void Pet::initialiseActivations(const PetData& data) {
  const Index sourceCount = sourceWeights_.rows();
  RowList cells(sourceCount);
  for (Index frame = 0; frame < data.spectra.size(); ++frame) {
    const float meanActivation =
        data.spectra.rows().row(frame).sum() /
        static_cast<float>(sourceCount * std::ssize(data.pitchIndices[frame]));
    for (const int pitchIndex : data.pitchIndices[frame]) {
      Rows cell = meanActivation * (0.9F + 0.2F * random_.sampleUniform(1, sourceCount));
      for (Index source = 0; source < sourceCount; ++source) {
        const Instrument* instrument = sources_[source];
        if (instrument != nullptr && !instrument->type.isInRange(kLowestPitch + pitchIndex))
          cell(source) = 0;
      }
      cells.append(cell);
    }
  }
  activations_ = expectedActivations_ = cells.rows();
}

double Pet::runIteration(const PetData& data, bool applySparsity) {
  const double logLikelihood = runExpectationStep(data);
  // M-step: P(t) P(p|t) P(s|p,t) ∝ Σ_{f,k} P(s,p,k|f,t) V
  activations_ = expectedActivations_;
  if (applySparsity) applyActivationSparsity(data);

  // EM updates every factor from one posterior. NMF recomputes it before each factor's update.
  const PetVariant variant = settings_.variant;
  if (variant == PetVariant::kSubspaceNmf || variant == PetVariant::kNmf) runExpectationStep(data);
  if (variant == PetVariant::kNmf) {
    updateUnconstrainedSpectra();
  } else if (variant != PetVariant::kFixed) {
    updateSourceWeights();
  }
  return logLikelihood;
}

/// Computes the two sums of P(s,p,k|f,t) V that the M-step needs, and returns the log-likelihood.
/// The posterior is never stored: each sum is a product with V / V̂, where V̂ is the reconstruction.
double Pet::runExpectationStep(const PetData& data) {
  for (Rows& factors : spectrumUpdateFactors_) factors.setZero();
  expectedActivations_.setZero();
  double logLikelihood = 0;
  Eigen::Array<float, 1, Eigen::Dynamic> reconstruction(basis_.getBandCount());
  Eigen::Array<float, 1, Eigen::Dynamic> ratios(basis_.getBandCount());
  for (Index frame = 0, firstCell = 0; frame < data.spectra.size(); ++frame) {
    const auto& pitchIndices = data.pitchIndices[frame];
    const auto forEachNonZeroActivation = [&](const auto& visit) {
      for (Index cell = firstCell; cell < firstCell + std::ssize(pitchIndices); ++cell) {
        for (Index source = 0; source < activations_.cols(); ++source) {
          const float activation = activations_(cell, source);
          if (activation > kPetEpsilon)
            visit(cell, source, pitchIndices[cell - firstCell], activation);
        }
      }
    };
    const auto spectrum = data.spectra.rows().row(frame);
    reconstruction.setConstant(kPetEpsilon);
    forEachNonZeroActivation([&](Index /*cell*/, Index source, int pitchIndex, float activation) {
      reconstruction += activation * sourceSpectra_[source].row(pitchIndex);
    });
    logLikelihood += (spectrum * (reconstruction / reconstruction.sum()).log()).sum();
    ratios = spectrum / reconstruction;
    forEachNonZeroActivation([&](Index cell, Index source, int pitchIndex, float activation) {
      expectedActivations_(cell, source) =
          activation * (sourceSpectra_[source].row(pitchIndex) * ratios).sum();
      spectrumUpdateFactors_[source].row(pitchIndex) += activation * ratios;
    });
    firstCell += std::ssize(pitchIndices);
  }
  return logLikelihood;
}

/// P(p|t) ∝ [Σ_{f,k,s} P(s,p,k|f,t) V]^β and P(s|p,t) ∝ [Σ_{f,k} P(s,p,k|f,t) V]^α
void Pet::applyActivationSparsity(const PetData& data) {
  Eigen::ArrayXf pitchActivations = activations_.rowwise().sum();
  for (Index firstCell = 0; const auto& pitchIndices : data.pitchIndices) {
    applySparsityExponent(pitchActivations.segment(firstCell, std::ssize(pitchIndices)),
                          settings_.beta);
    firstCell += std::ssize(pitchIndices);
  }
  for (auto cell : activations_.rowwise()) applySparsityExponent(cell.transpose(), settings_.alpha);
  normaliseRows(activations_);
  activations_.colwise() *= pitchActivations;
}

/// P(k|s) ∝ Σ_{f,p,t} P(s,p,k|f,t) V
void Pet::updateSourceWeights() {
  for (Index source = 0; source < sourceWeights_.rows(); ++source) {
    Rows factors = Rows::Constant(1, sourceWeights_.cols(), kPetEpsilon);
    for (int pitchIndex = 0; pitchIndex < kPitchCount; ++pitchIndex) {
      const auto bandFactors = spectrumUpdateFactors_[source].row(pitchIndex);
      if ((bandFactors > 0).any())
        factors += multiplyByTranspose(bandFactors, basis_.spectra[pitchIndex]);
    }
    sourceWeights_.row(source) =
        sourceWeights_.row(source) * factors / factors.maxCoeff() + kPetEpsilon;
  }
  recomputeSourceSpectra();
}

/// Plain NMF's update of W: P(f|p,s) ∝ Σ_t P(s,p|f,t) V
void Pet::updateUnconstrainedSpectra() {
  for (Index source = 0; source < sourceWeights_.rows(); ++source) {
    Rows& spectra = sourceSpectra_[source];
    spectra = spectra * (spectrumUpdateFactors_[source] + kPetEpsilon) + kPetEpsilon * kPetEpsilon;
    normaliseRows(spectra);
  }
}

/// Normalises P(k|s), and computes P(f|p,s) from it.
void Pet::recomputeSourceSpectra() {
  normaliseRows(sourceWeights_);
  sourceSpectra_.clear();
  for (const auto weights : sourceWeights_.rowwise())
    sourceSpectra_.push_back(basis_.computeSourceSpectra(weights));
}

}  // namespace eigennote
