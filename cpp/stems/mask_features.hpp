#pragma once

#include <array>

#include "music/general_midi.hpp"
#include "stems/stem_plan.hpp"

namespace eigennote {

/// The mask network's grid. A band is one FFT bin in the bass and a quarter of a semitone above
/// that, and each position holds consecutive bands.
inline constexpr Index kMaskPositionCount = 32;
inline constexpr Index kMaskBandsPerPosition = 8;
inline constexpr Index kMaskBandCount = kMaskPositionCount * kMaskBandsPerPosition;
/// The nominal window that it was trained with. Voices and drums change too fast for a longer one.
inline constexpr double kMaskWindowSeconds = 0.128;

/// The first bin of each band, followed by the end of the last band.
std::array<Index, kMaskBandCount + 1> computeMaskBandEdges();

/// The mask network's input: the mixture's spectrum, and the comb model of each pitched group.
class MaskFeatures {
 public:
  static constexpr Index kFeatureCount = 56;

  /// The spectra of one frame, by FFT bin.
  struct FrameSpectra {
    double seconds;
    const Eigen::ArrayXf& magnitudes;
    const Eigen::ArrayXf& novelty;
    const Eigen::ArrayXf& noiseFloor;
    /// The summed combs: one row per `StemGroup`.
    const Rows& groupModels;
  };

  explicit MaskFeatures(const StemPlan& plan);

  /// Writes one row per position to `features`. Call in time order.
  void extractFeatures(const FrameSpectra& frame, Rows& features);

 private:
  using HitFeatures = std::array<float, std::size_t{2} * kDrumRegisterCount>;

  HitFeatures extractHitFeatures(double seconds);

  /// The hits that are recent or still to come.
  std::span<const Note> hits_;
  GroupWeights presentGroups_;
  std::array<Index, kMaskBandCount + 1> bandEdges_ = computeMaskBandEdges();
  float peakLevel_ = 0;
};

}  // namespace eigennote
