#include "stems/mask_features.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "network/dense_stream.hpp"

namespace eigennote {
namespace {

/// A band's width relative to its frequency. The last band then ends near 7.8 kHz.
constexpr float kRelativeBandWidth = 0.0148F;

/// The decay per frame of the peak level, which halves in about 4 s.
constexpr float kPeakLevelDecay = 0.995F;
/// Consonants and cymbals are about 50 dB below the peak level.
constexpr float kCompressionGain = 400;
constexpr float kMinMagnitude = 1e-12F;

/// The time constants of a hit's overlap with the window, and of its decay.
constexpr double kHitRadiusSeconds = 0.05;
constexpr double kHitDecaySeconds = 0.2;
constexpr double kMaxHitAgeSeconds = 1;

/// The position itself is encoded by this many overlapping triangular basis functions.
constexpr int kRegisterCount = 5;

}  // namespace

std::array<Index, kMaskBandCount + 1> computeMaskBandEdges() {
  std::array<Index, kMaskBandCount + 1> edges{};
  for (Index band = 0; band < kMaskBandCount; ++band) {
    const auto width = std::lround(kRelativeBandWidth * static_cast<float>(edges[band]));
    edges[band + 1] = edges[band] + std::max<Index>(1, width);
  }
  return edges;
}

MaskFeatures::MaskFeatures(const StemPlan& plan)
    : hits_(plan.hits), presentGroups_(markPresentGroups(plan.groups)) {}

/// For each `DrumRegister`: the proximity of the nearest hit, and the decay of the last one.
MaskFeatures::HitFeatures MaskFeatures::extractHitFeatures(double seconds) {
  while (!hits_.empty() && hits_.front().startSeconds < seconds - kMaxHitAgeSeconds)
    hits_ = hits_.subspan(1);
  HitFeatures features{};
  for (const Note& hit : hits_) {
    const double ageSeconds = seconds - hit.startSeconds;
    if (ageSeconds < -2 * kHitRadiusSeconds) break;
    const std::size_t offset = std::size_t{2} * std::to_underlying(getDrumRegister(hit.pitch));
    const double distance = ageSeconds / kHitRadiusSeconds;
    features[offset] =
        std::max(features[offset], static_cast<float>(std::exp(-distance * distance)));
    if (ageSeconds > 0)
      features[offset + 1] = static_cast<float>(std::exp(-ageSeconds / kHitDecaySeconds));
  }
  return features;
}

void MaskFeatures::extractFeatures(const FrameSpectra& frame, Rows& features) {
  enum Plane : std::uint8_t { kMixture, kNovelty, kNoise, kVoice, kBass, kOther, kPlaneCount };
  const std::array<const float*, kPlaneCount> bins{
      frame.magnitudes.data(),  frame.novelty.data(),     frame.noiseFloor.data(),
      &frame.groupModels(0, 0), &frame.groupModels(1, 0), &frame.groupModels(2, 0)};
  std::array<std::array<float, kMaskBandCount>, kPlaneCount> bandMeans{};
  float energy = 0;
  for (Index band = 0; band < kMaskBandCount; ++band) {
    const Index endBin = std::min(bandEdges_[band + 1], frame.magnitudes.size());
    const auto width = static_cast<float>(bandEdges_[band + 1] - bandEdges_[band]);
    for (Index plane = 0; plane < kPlaneCount; ++plane) {
      float& mean = bandMeans[plane][band];
      for (Index bin = bandEdges_[band]; bin < endBin; ++bin) mean += bins[plane][bin];
      mean /= width;
    }
    energy += width * bandMeans[kMixture][band] * bandMeans[kMixture][band];
  }
  peakLevel_ = std::max({kPeakLevelDecay * peakLevel_, std::sqrt(energy), kMinMagnitude});

  std::array<float, kMaskBandCount> compressedMixture = bandMeans[kMixture];
  std::array<float, kMaskBandCount> compressedNoise = bandMeans[kNoise];
  compressMagnitudes(compressedMixture, kCompressionGain / peakLevel_);
  compressMagnitudes(compressedNoise, kCompressionGain / peakLevel_);
  const HitFeatures hitFeatures = extractHitFeatures(frame.seconds);

  features.resize(kMaskPositionCount, kFeatureCount);
  float* output = features.data();
  for (Index position = 0; position < kMaskPositionCount; ++position) {
    const Index firstBand = position * kMaskBandsPerPosition;
    for (Index band = firstBand; band < firstBand + kMaskBandsPerPosition; ++band) {
      const float mixture = bandMeans[kMixture][band] + kMinMagnitude;
      float modelled = bandMeans[kNoise][band] + kMinMagnitude;
      for (const Plane plane : {kVoice, kBass, kOther}) modelled += bandMeans[plane][band];
      *output++ = compressedMixture[band];
      *output++ = std::min(2.0F, bandMeans[kNovelty][band] / mixture);
      for (const Plane plane : {kVoice, kBass, kOther})
        *output++ = 2 * bandMeans[plane][band] / std::max(modelled, mixture);
    }
    *output++ = compressedNoise[firstBand + kMaskBandsPerPosition / 2];
    for (const float value : hitFeatures) *output++ = value;
    for (const float value : presentGroups_) *output++ = value;
    // The square root gives the bass positions the finest resolution.
    const float scaledPosition =
        (kRegisterCount - 1) * std::sqrt(static_cast<float>(position) / (kMaskPositionCount - 1));
    for (int centre = 0; centre < kRegisterCount; ++centre)
      *output++ = std::max(0.0F, 1 - std::abs(scaledPosition - static_cast<float>(centre)));
  }
}

}  // namespace eigennote
