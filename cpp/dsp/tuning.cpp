#include "dsp/tuning.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "support/grid.hpp"

namespace eigennote {
namespace {

constexpr double kTwoPi = 2 * std::numbers::pi;
constexpr float kBinWidthHz = getBinWidthHz(kLongWindowSamples);

/// Lower peaks have too little frequency resolution, and higher ones are mostly inharmonic
/// partials.
constexpr auto kFirstBin = static_cast<Index>(120 / kBinWidthHz);
constexpr auto kEndBin = static_cast<Index>(2100 / kBinWidthHz);
constexpr float kMinPeakFraction = 0.1F;
/// A note outside that range leaks into it. Peaks below this fraction of the maximum are side
/// lobes.
constexpr float kLeakageFraction = 0.03F;

/// Vibrato spends most time at its extremes, which would outvote its centre. So a peak votes only
/// after it has been steady for most of a vibrato cycle.
constexpr int kSteadySpectrumCount = 3;
constexpr float kSteadyToleranceSemitones = 0.15F;
/// If a smaller fraction of the peak weight is steady, the steady peaks are coincidental.
constexpr double kMinSteadyFraction = 0.2;

/// Agreement is the phasors' mean resultant length. Below the minimum (noise, an unsteady singer)
/// the estimate is 0.
constexpr double kMinAgreement = 0.15;
constexpr double kFullAgreement = 0.3;
/// A solo singer's peaks agree within each spectrum, since they are partials of one note. Constancy
/// is the agreement between spectra, which a real tuning also has.
constexpr double kMinConstancy = 0.5;
constexpr double kFullConstancy = 0.65;

constexpr double kMaxAbsCents = 70;

}  // namespace

void TuningMeter::Votes::operator+=(const Votes& other) {
  sum += other.sum;
  weight += other.weight;
  totalWeight += other.totalWeight;
  magnitudeSum += other.magnitudeSum;
}

TuningMeter::TuningMeter(int windowSpectrumCount)
    : peakPitches_(kSteadySpectrumCount, Eigen::ArrayXf::Zero(kEndBin + 1)),
      window_(windowSpectrumCount, {}) {}

bool TuningMeter::isSteadyPeak(Index bin, float pitch) const {
  for (int age = 1; age < kSteadySpectrumCount; ++age) {
    const auto nearbyPitches = peakPitches_[spectrumCount_ - age].segment<3>(bin - 1);
    if ((nearbyPitches - pitch).abs().minCoeff() > kSteadyToleranceSemitones) return false;
  }
  return true;
}

void TuningMeter::add(const Lanes& magnitudes, Index lane) {
  const auto spectrum = magnitudes.row(lane);
  const float minPeak =
      std::max(kMinPeakFraction * spectrum.segment(kFirstBin, kEndBin - kFirstBin).maxCoeff(),
               kLeakageFraction * spectrum.maxCoeff());
  Eigen::ArrayXf& pitches = peakPitches_[spectrumCount_];
  pitches.setZero();
  Votes votes;
  for (Index bin = kFirstBin; bin < kEndBin; ++bin) {
    const double left = spectrum[bin - 1];
    const double peak = spectrum[bin];
    const double right = spectrum[bin + 1];
    if (peak <= minPeak || peak <= left || peak < right) continue;
    const double shift = interpolateHannPeak(left, peak, right);
    const double pitch = hzToPitch((static_cast<double>(bin) + shift) * kBinWidthHz);
    pitches[bin] = static_cast<float>(pitch);
    const double weight = isSteadyPeak(bin, pitches[bin]) ? peak : 0;
    votes += {std::polar(weight, kTwoPi * (pitch - std::round(pitch))), weight, peak};
  }
  votes.magnitudeSum = std::abs(votes.sum);
  window_[spectrumCount_++] = votes;
}

float TuningMeter::updateEstimate() {
  Votes votes;
  for (const Votes& past : window_) votes += past;
  cents_ = estimateCents(votes);
  return cents_;
}

float TuningMeter::estimateCents(const Votes& votes) const {
  if (votes.weight == 0) return 0;
  const double wrapped = 100 * std::arg(votes.sum) / kTwoPi;
  const double unwrapped = cents_ + std::remainder(wrapped - cents_, 100);
  const double cents = std::abs(unwrapped) <= kMaxAbsCents ? unwrapped : wrapped;
  const double agreement =
      std::abs(votes.sum) / std::max(votes.weight, kMinSteadyFraction * votes.totalWeight);
  const double constancy = std::abs(votes.sum) / votes.magnitudeSum;
  const double reliability =
      std::min((agreement - kMinAgreement) / (kFullAgreement - kMinAgreement),
               (constancy - kMinConstancy) / (kFullConstancy - kMinConstancy));
  return static_cast<float>(std::lround(cents * std::clamp(reliability, 0.0, 1.0)));
}

}  // namespace eigennote
