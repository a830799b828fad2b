#pragma once

#include <vector>

#include "support/kernels.hpp"

namespace eigennote {

struct Band {
  float centreHz;
  float halfWidthHz;
};

inline constexpr int kBandsPerSemitone = 3;

/// The number of bands from kLowestPitch up to 7.6 kHz.
inline constexpr int kPitchBandCount = 293;
std::vector<Band> makePitchBands();

/// Sums FFT bins under triangular filters, each at least one bin wide. Shifting the filters
/// corrects a recording's tuning.
class Filterbank {
 public:
  Filterbank(std::vector<Band> bands, int windowSamples);

  [[nodiscard]] Index size() const { return std::ssize(bands_); }

  void setTuning(float cents);

  /// `bands` gets one row per lane.
  void apply(const Lanes& bins, const Eigen::Ref<Rows>& bands) const {
    sumSpans(bins, spans_, weights_.data(), bands);
  }

 private:
  void computeWeights();

  std::vector<Band> bands_;
  float binWidthHz_;
  Index binCount_;
  float cents_ = 0;
  std::vector<BinSpan> spans_;
  std::vector<float> weights_;
};

}  // namespace eigennote
