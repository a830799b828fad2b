#pragma once

#include <span>
#include <vector>

#include "music/note.hpp"
#include "support/arrays.hpp"

namespace eigennote {

/// The number of partials that describe a note's timbre.
inline constexpr int kTimbrePartialCount = 16;
/// One value per partial, from the fundamental up.
using PartialArray = Eigen::Array<float, kTimbrePartialCount, 1>;

/// Relative partial amplitudes for a note whose timbre is unknown.
PartialArray getDefaultPartials();

/// The harmonic model of one active note in one frame.
struct Comb {
  /// A bell-shaped kernel over the FFT bins around one partial.
  struct Partial {
    [[nodiscard]] Index centreBin() const { return firstBin + binCount / 2; }

    Index firstBin;
    Index binCount;
    /// The offset of its `binCount` kernel weights in `CombFit`'s buffer.
    Index weightOffset;
    float weightSum;
    float amplitude;
    /// The fraction of the modelled magnitude at `centreBin()` that belongs to this partial.
    float purity;
  };

  Index noteIndex;
  double fundamentalHz;
  /// Relative amplitudes. They decide how partials that coincide are divided between notes.
  PartialArray priorAmplitudes;
  /// The measured deviation from `fundamentalHz`.
  float cents = 0;
  /// Partial n is sharp by `inharmonicity` · n² cents.
  float inharmonicity = 0;
  /// The relative change of frequency per frame, which widens the kernels.
  float glide = 0;
  std::vector<Partial> partials;
};

/// Models each frame's magnitude spectrum as the combs of the active notes plus a smooth noise
/// floor, with multiplicative KL updates. Each comb tracks its note's pitch from frame to frame.
class CombFit {
 public:
  /// `notes` are sorted by start and must outlive this object. With `followsBends`, a comb starts
  /// each frame from its note's `bendCents`.
  CombFit(std::span<const Note> notes, float tuningCents, float binWidthHz, Index binCount,
          int maxPartialCount, bool followsBends = false);

  /// Call in order of `seconds`. `priorAmplitudes` has one entry per note, or is empty.
  void fitFrame(double seconds, const Eigen::ArrayXf& magnitudes,
                std::span<const PartialArray> priorAmplitudes);

  [[nodiscard]] const std::vector<Comb>& combs() const { return combs_; }
  [[nodiscard]] const Eigen::ArrayXf& noiseFloor() const { return noiseFloor_; }

  /// Adds the first `partialCount` partials of `comb` to `spectrum`.
  void renderComb(const Comb& comb, Eigen::Ref<Eigen::ArrayXf> spectrum, Index partialCount) const;

 private:
  void updateActiveCombs(double seconds, std::span<const PartialArray> priorAmplitudes);
  void applyBend(Comb& comb, double seconds) const;
  void estimateNoiseFloor(const Eigen::ArrayXf& magnitudes);
  void refinePitch(Comb& comb, const Eigen::ArrayXf& magnitudes) const;
  void initialisePartials(Comb& comb, float gain);
  void updateCombGains(const Eigen::ArrayXf& magnitudes);
  void updatePartialAmplitudes(const Eigen::ArrayXf& magnitudes);
  void computeRatios(const Eigen::ArrayXf& magnitudes, Index partialCount);
  [[nodiscard]] float computeMeanRatio(const Comb::Partial& partial) const;
  [[nodiscard]] float computeFractionalBin(const Comb& comb, int harmonic) const;

  std::span<const Note> notes_;
  float tuningCents_;
  float binWidthHz_;
  int maxPartialCount_;
  bool followsBends_;
  Index nextNoteIndex_ = 0;
  std::vector<Comb> combs_;
  std::vector<float> kernelWeights_;
  Eigen::ArrayXf noiseFloor_;
  Eigen::ArrayXf model_;
  /// The observed magnitudes divided by `model_`.
  Eigen::ArrayXf ratios_;
};

}  // namespace eigennote
