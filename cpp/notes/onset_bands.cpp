#include "notes/onset_bands.hpp"

#include <algorithm>
#include <cmath>

#include "notes/features.hpp"

namespace eigennote {
namespace {

constexpr int kBandsPerOctave = 12 * kBandsPerSemitone;

/// A sound that starts from silence has a delta of about 2, which this maps to the full range of a
/// byte.
constexpr float kFluxScale = 128;

const Index kFirstDeltaIndex =
    FeatureExtractor::locateTaps({{.plane = FeaturePlane::kLongBands, .offset = 0, .isDelta = 1}})
        .front();

}  // namespace

OnsetBands measureOnsetBands(const float* features) {
  OnsetBands bands{};
  for (Index band = 0; band < kOnsetBandCount; ++band) {
    const auto deltas = Eigen::Array<float, kBandsPerOctave, 1>::Map(features + kFirstDeltaIndex +
                                                                     band * kBandsPerOctave);
    const float flux = kFluxScale * deltas.max(0.0F).mean();
    bands[band] = static_cast<std::uint8_t>(std::lround(std::min(flux, 255.0F)));
  }
  return bands;
}

}  // namespace eigennote
