#include "dsp/filterbank.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "support/grid.hpp"

namespace eigennote {

std::vector<Band> makePitchBands() {
  constexpr double kStep = 1.0 / kBandsPerSemitone;
  std::vector<Band> bands;
  for (int band = 0; band < kPitchBandCount; ++band) {
    const double pitch = kLowestPitch + band * kStep;
    const double halfWidth = (pitchToHz(pitch + kStep) - pitchToHz(pitch - kStep)) / 2;
    bands.push_back({static_cast<float>(pitchToHz(pitch)), static_cast<float>(halfWidth)});
  }
  return bands;
}

Filterbank::Filterbank(std::vector<Band> bands, int windowSamples)
    : bands_(std::move(bands)),
      binWidthHz_(getBinWidthHz(windowSamples)),
      binCount_(getBinCount(windowSamples)) {
  computeWeights();
  // Reserves enough for the highest tuning, so that `setTuning` never allocates.
  weights_.reserve(weights_.size() * 5 / 4 + 2 * bands_.size());
}

void Filterbank::setTuning(float cents) {
  if (cents == cents_) return;
  cents_ = cents;
  computeWeights();
}

void Filterbank::computeWeights() {
  const float binsPerHz = std::exp2(cents_ / 1200) / binWidthHz_;
  spans_.clear();
  weights_.clear();
  for (const Band& band : bands_) {
    const float centre = band.centreHz * binsPerHz;
    const float halfWidth = std::max(1.0F, band.halfWidthHz * binsPerHz);
    const Index first =
        std::clamp<Index>(static_cast<Index>(std::floor(centre - halfWidth)) + 1, 0, binCount_ - 1);
    const Index end = std::min(binCount_, static_cast<Index>(std::ceil(centre + halfWidth)));
    spans_.push_back({first, std::max<Index>(0, end - first)});
    for (Index bin = first; bin < end; ++bin) {
      weights_.push_back(1 - std::abs(static_cast<float>(bin) - centre) / halfWidth);
    }
  }
}

}  // namespace eigennote
