#pragma once

#include <array>
#include <vector>

#include "dsp/audio_preprocessor.hpp"
#include "dsp/stft.hpp"
#include "stems/mask_features.hpp"

namespace eigennote {

/// The spectra, masks and features of `kLanes` consecutive frames.
struct StemBatch {
  /// One per channel.
  std::vector<LaneSpectra> spectra;
  /// `masksPerStem()` for each stem: its fraction of its group's magnitude in each bin.
  std::vector<Lanes> masks;
  /// The mask network's input for each frame, if the plan needs it.
  std::array<Rows, kLanes> features;
};

/// Fits the notes' combs to a recording's spectra at its own sample rate, and derives masks.
class StemAnalyser {
 public:
  static constexpr int kHopsPerWindow = 4;

  /// The hop for a window of at least about `windowSeconds` that has a fast FFT size.
  static int computeHopSamples(int sampleRateHz, double windowSeconds);

  StemAnalyser(AudioFormat format, const StemPlan& plan);

  [[nodiscard]] int hopSamples() const { return hopSamples_; }
  [[nodiscard]] int windowSamples() const { return kHopsPerWindow * hopSamples_; }
  /// 2 (left and right) if the sources are panned apart, else 1.
  [[nodiscard]] Index masksPerStem() const { return channelGains_.cols(); }
  [[nodiscard]] StemBatch makeZeroBatch() const;

  /// The first window starts at `column` of `input`, which is sample `sampleOffset` of the
  /// recording. Call in time order.
  void analyseBatch(const Rows& input, Index column, std::int64_t sampleOffset, StemBatch& batch);

 private:
  void fitSourceModels(double seconds);
  void computeMasks(Index lane, Index channel, std::vector<Lanes>& masks);

  AudioFormat format_;
  StemPlan plan_;
  int hopSamples_;
  Stft stft_;
  CombFit combFit_;
  MaskFeatures features_;
  /// One per channel, for the novelty.
  std::vector<LaneSpectra> previousSpectra_;
  Lanes channelNovelty_;
  /// Summed over channels.
  Lanes batchNovelty_;
  Lanes batchMagnitudes_;
  Eigen::ArrayXf frameMagnitudes_;
  Eigen::ArrayXf frameNovelty_;
  Eigen::ArrayXf frameMask_;
  /// Modelled magnitudes: one row per source, and one per `StemGroup`.
  Rows sourceModels_;
  Rows groupModels_;
  /// One row per source: its gain in each of a stem's masks.
  Rows channelGains_;
  std::size_t nextHitIndex_ = 0;
  int lastDrumSource_ = kNoSource;
};

}  // namespace eigennote
