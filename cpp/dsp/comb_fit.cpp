#include "dsp/comb_fit.hpp"

#include <algorithm>
#include <cmath>

#include "support/grid.hpp"

namespace eigennote {
namespace {

constexpr float kMinCombMagnitude = 1e-12F;
/// ln(2) / 1200.
constexpr float kLogRatioPerCent = 0.000577623F;

constexpr int kPitchTrackingPartialCount = 10;
constexpr float kMaxCombDeviationCents = 90;
constexpr float kMaxInharmonicity = 2;
/// Higher partials are given the same deviation in cents as this one.
constexpr float kMaxInharmonicPartial = 20;
/// The search radius for a partial's peak, relative to its frequency: just under a quarter tone.
constexpr float kPeakSearchFraction = 0.025F;
constexpr Index kNoiseFloorBlockBins = 32;

/// A comb is active before its note starts, because the window extends forward, and after it ends,
/// because of reverberation.
constexpr double kCombPreRollSeconds = 0.08;
constexpr double kCombPostRollSeconds = 0.35;
constexpr double kCombFadeInSeconds = 0.03;
constexpr double kCombFadeOutSeconds = 0.1;

constexpr int kCombGainIterations = 2;
constexpr int kPartialAmplitudeIterations = 2;

/// A kernel's radius is the window's main lobe, plus a fraction of its frequency for vibrato.
constexpr float kMainLobeRadiusBins = 2.7F;
constexpr float kVibratoRadiusFraction = 0.006F;
constexpr float kMinKernelWeight = 0.02F;

/// By default, partial n has amplitude n to the power of minus this.
constexpr float kDefaultRollOffExponent = 0.8F;

/// A peak this far from its partial has half weight in the pitch update.
constexpr float kHalfWeightErrorCents = 30;
/// Ridge penalties on the change of pitch and of inharmonicity in one frame.
constexpr float kPitchDamping = 0.3F;
constexpr float kInharmonicityDamping = 1000;

/// Near 1 while `note` is active, with a logistic fade at each end.
float computeFadeGain(const Note& note, double seconds) {
  const double distance = std::max((note.startSeconds - seconds) / kCombFadeInSeconds,
                                   (seconds - note.endSeconds) / kCombFadeOutSeconds);
  return static_cast<float>(1 / (1 + std::exp(distance)));
}

}  // namespace

PartialArray getDefaultPartials() {
  return PartialArray::LinSpaced(1, kTimbrePartialCount).pow(-kDefaultRollOffExponent);
}

CombFit::CombFit(std::span<const Note> notes, float tuningCents, float binWidthHz, Index binCount,
                 int maxPartialCount, bool followsBends)
    : notes_(notes),
      tuningCents_(tuningCents),
      binWidthHz_(binWidthHz),
      maxPartialCount_(maxPartialCount),
      followsBends_(followsBends),
      noiseFloor_(Eigen::ArrayXf::Zero(binCount)),
      model_(binCount),
      ratios_(binCount) {}

void CombFit::fitFrame(double seconds, const Eigen::ArrayXf& magnitudes,
                       std::span<const PartialArray> priorAmplitudes) {
  updateActiveCombs(seconds, priorAmplitudes);
  estimateNoiseFloor(magnitudes);
  if (combs_.empty()) return;
  kernelWeights_.clear();
  const float maxMagnitude = magnitudes.maxCoeff();
  for (Comb& comb : combs_) {
    if (followsBends_) applyBend(comb, seconds);
    refinePitch(comb, magnitudes);
    initialisePartials(comb, maxMagnitude * computeFadeGain(notes_[comb.noteIndex], seconds));
  }
  for (int iteration = 0; iteration < kCombGainIterations; ++iteration) updateCombGains(magnitudes);
  for (int iteration = 0; iteration < kPartialAmplitudeIterations; ++iteration)
    updatePartialAmplitudes(magnitudes);
}

/// One KL update of each comb's overall gain, which preserves its spectral shape.
void CombFit::updateCombGains(const Eigen::ArrayXf& magnitudes) {
  computeRatios(magnitudes, kTimbrePartialCount);
  for (Comb& comb : combs_) {
    float observedSum = 0;
    float modelledSum = kMinCombMagnitude;
    const auto count = std::min<std::size_t>(kTimbrePartialCount, comb.partials.size());
    for (const Comb::Partial& partial : std::span(comb.partials).first(count)) {
      observedSum += partial.amplitude * partial.weightSum * computeMeanRatio(partial);
      modelledSum += partial.amplitude * partial.weightSum;
    }
    for (Comb::Partial& partial : comb.partials) partial.amplitude *= observedSum / modelledSum;
  }
}

/// One KL update of every partial independently.
void CombFit::updatePartialAmplitudes(const Eigen::ArrayXf& magnitudes) {
  computeRatios(magnitudes, maxPartialCount_);
  for (Comb& comb : combs_) {
    for (Comb::Partial& partial : comb.partials) {
      const float centreWeight = kernelWeights_[partial.weightOffset + partial.binCount / 2];
      partial.purity = partial.amplitude * centreWeight / model_[partial.centreBin()];
      partial.amplitude *= computeMeanRatio(partial);
    }
  }
}

void CombFit::updateActiveCombs(double seconds, std::span<const PartialArray> priorAmplitudes) {
  std::erase_if(combs_, [&](const Comb& comb) {
    return seconds > notes_[comb.noteIndex].endSeconds + kCombPostRollSeconds;
  });
  for (; nextNoteIndex_ < std::ssize(notes_); ++nextNoteIndex_) {
    const Note& note = notes_[nextNoteIndex_];
    if (note.startSeconds - kCombPreRollSeconds > seconds) break;
    combs_.push_back({.noteIndex = nextNoteIndex_,
                      .fundamentalHz = pitchToHz(note.pitch + tuningCents_ / 100.0),
                      .priorAmplitudes = priorAmplitudes.empty()
                                             ? getDefaultPartials()
                                             : priorAmplitudes[nextNoteIndex_]});
  }
}

void CombFit::applyBend(Comb& comb, double seconds) const {
  const Note& note = notes_[comb.noteIndex];
  if (note.bendCents.empty()) return;
  const auto frame = std::lround((seconds - note.startSeconds) / kFrameSeconds);
  const auto getCents = [&](Index index) {
    return note.bendCents[std::clamp<Index>(index, 0, std::ssize(note.bendCents) - 1)];
  };
  comb.fundamentalHz = pitchToHz(note.pitch + (tuningCents_ + getCents(frame)) / 100.0);
  comb.glide = kLogRatioPerCent * std::abs(getCents(frame + 1) - getCents(frame - 1)) / 2;
}

/// A lower envelope: each block of 32 bins gets the mean of the minima of its 4 interleaved
/// subsets.
void CombFit::estimateNoiseFloor(const Eigen::ArrayXf& magnitudes) {
  noiseFloor_.setConstant(kMinCombMagnitude);
  for (Index first = 0; first + kNoiseFloorBlockBins <= magnitudes.size();
       first += kNoiseFloorBlockBins) {
    const auto block = Eigen::Array<float, 4, 8>::Map(&magnitudes[first]);
    noiseFloor_.segment<kNoiseFloorBlockBins>(first) += block.rowwise().minCoeff().mean();
  }
}

/// `harmonic` is 1 for the fundamental.
float CombFit::computeFractionalBin(const Comb& comb, int harmonic) const {
  const auto multiple = static_cast<float>(harmonic);
  const float cents =
      comb.cents + comb.inharmonicity *
                       std::min(multiple * multiple, kMaxInharmonicPartial * kMaxInharmonicPartial);
  return multiple * static_cast<float>(comb.fundamentalHz) / binWidthHz_ *
         std::exp(cents * kLogRatioPerCent);
}

/// One damped, weighted least-squares step of `cents` and `inharmonicity` towards the spectral
/// peaks. A peak's weight follows its partial's purity in the previous frame.
void CombFit::refinePitch(Comb& comb, const Eigen::ArrayXf& magnitudes) const {
  Eigen::Matrix2f normal = Eigen::Matrix2f::Zero();
  Eigen::Vector2f gradient = Eigen::Vector2f::Zero();
  float amplitudeSum = kMinCombMagnitude;
  const Index partialCount = std::min<Index>(kPitchTrackingPartialCount, std::ssize(comb.partials));
  for (int harmonic = 1; harmonic <= partialCount; ++harmonic) {
    const float centre = computeFractionalBin(comb, harmonic);
    const float radius = 1 + kPeakSearchFraction * centre;
    const auto first = std::max<Index>(1, std::lround(centre - radius));
    const auto last = std::min<Index>(magnitudes.size() - 2, std::lround(centre + radius));
    if (first > last) continue;
    Index bin = 0;
    const float peak = magnitudes.segment(first, last - first + 1).maxCoeff(&bin);
    bin += first;
    if (peak <= magnitudes[bin - 1] || peak <= magnitudes[bin + 1]) continue;
    const float peakBin = static_cast<float>(bin) +
                          interpolateHannPeak(magnitudes[bin - 1], peak, magnitudes[bin + 1]);
    const float errorCents = std::log(peakBin / centre) / kLogRatioPerCent;
    const Comb::Partial& partial = comb.partials[harmonic - 1];
    const float weight = std::min(partial.amplitude, peak) * partial.purity * partial.purity *
                         std::sqrt(static_cast<float>(harmonic));
    const Eigen::Vector2f jacobian(1, static_cast<float>(harmonic * harmonic));
    const float robustWeight =
        weight / (1 + errorCents * errorCents / (kHalfWeightErrorCents * kHalfWeightErrorCents));
    normal += robustWeight * jacobian * jacobian.transpose();
    gradient += robustWeight * errorCents * jacobian;
    amplitudeSum += partial.amplitude;
  }
  normal.diagonal() += amplitudeSum * Eigen::Vector2f(kPitchDamping, kInharmonicityDamping);
  const float determinant = normal(0, 0) * normal(1, 1) - normal(0, 1) * normal(0, 1) + 1e-30F;
  comb.cents += (normal(1, 1) * gradient[0] - normal(0, 1) * gradient[1]) / determinant;
  comb.inharmonicity += (normal(0, 0) * gradient[1] - normal(0, 1) * gradient[0]) / determinant;
  comb.cents = std::clamp(comb.cents, -kMaxCombDeviationCents, kMaxCombDeviationCents);
  comb.inharmonicity = std::clamp(comb.inharmonicity, 0.0F, kMaxInharmonicity);
}

/// Builds the kernels of `comb` for this frame, with amplitudes of `gain` times the prior.
void CombFit::initialisePartials(Comb& comb, float gain) {
  comb.partials.clear();
  const float spacingBins = static_cast<float>(comb.fundamentalHz) / binWidthHz_;
  for (int harmonic = 1; harmonic <= maxPartialCount_; ++harmonic) {
    const float centre = computeFractionalBin(comb, harmonic);
    const float radius =
        std::min(kMainLobeRadiusBins + (kVibratoRadiusFraction + comb.glide) * centre,
                 std::max(kMainLobeRadiusBins, spacingBins));
    const auto first = std::max<Index>(0, static_cast<Index>(centre - radius + 1));
    const auto last = static_cast<Index>(centre + radius);
    if (last >= model_.size()) break;
    // Beyond the prior's last partial, amplitudes fall by 12 dB per octave.
    const float rollOff =
        std::min(1.0F, static_cast<float>(kTimbrePartialCount) / static_cast<float>(harmonic));
    const float prior =
        comb.priorAmplitudes[std::min(harmonic, kTimbrePartialCount) - 1] * rollOff * rollOff;
    Comb::Partial partial{.firstBin = first,
                          .binCount = last - first + 1,
                          .weightOffset = std::ssize(kernelWeights_),
                          .amplitude = gain * prior + kMinCombMagnitude};
    for (Index bin = first; bin <= last; ++bin) {
      const float distance = (static_cast<float>(bin) - centre) / radius;
      const float parabola = 1 - distance * distance;
      kernelWeights_.push_back(parabola * parabola * parabola + kMinKernelWeight);
      partial.weightSum += kernelWeights_.back();
    }
    comb.partials.push_back(partial);
  }
}

void CombFit::renderComb(const Comb& comb, Eigen::Ref<Eigen::ArrayXf> spectrum,
                         Index partialCount) const {
  for (Index index = 0; index < std::min(partialCount, std::ssize(comb.partials)); ++index) {
    const Comb::Partial& partial = comb.partials[index];
    const float* weights = &kernelWeights_[partial.weightOffset];
    float* bins = &spectrum[partial.firstBin];
    for (Index i = 0; i < partial.binCount; ++i) bins[i] += partial.amplitude * weights[i];
  }
}

/// Rebuilds `model_` from the first `partialCount` partials of each comb, and updates `ratios_`.
void CombFit::computeRatios(const Eigen::ArrayXf& magnitudes, Index partialCount) {
  model_ = noiseFloor_;
  for (const Comb& comb : combs_) renderComb(comb, model_, partialCount);
  ratios_ = magnitudes / model_;
}

/// The mean of `ratios_`, weighted by the kernel of `partial`.
float CombFit::computeMeanRatio(const Comb::Partial& partial) const {
  const float* weights = &kernelWeights_[partial.weightOffset];
  const float* ratios = &ratios_[partial.firstBin];
  float sum = 0;
  for (Index i = 0; i < partial.binCount; ++i) sum += weights[i] * ratios[i];
  return sum / partial.weightSum;
}

}  // namespace eigennote
