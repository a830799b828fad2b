#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "dsp/downmix.hpp"
#include "dsp/resampler.hpp"
#include "support/arrays.hpp"

namespace eigennote {

struct AudioFormat {
  int sampleRateHz;
  int channelCount;
};

/// Returns `format`. Throws BAD_AUDIO if its sample rate or channel count is out of range.
AudioFormat validateFormat(AudioFormat format);

/// Validates audio, downmixes it and resamples it to the analysis rate. Input is regrouped into
/// fixed-size blocks, so the chunk size never changes the output.
class AudioPreprocessor {
 public:
  using Sink = std::function<void(std::span<const float>)>;

  /// Gives an integer block length at every common sample rate, so that a block starts on every
  /// second.
  static constexpr int kFileBlocksPerSecond = 25;
  static constexpr int kLiveBlocksPerSecond = 400;

  AudioPreprocessor(AudioFormat format, int blocksPerSecond, Sink sink);

  /// `chunk` has one row per channel. If any sample is invalid, the entire chunk is rejected.
  void push(const Eigen::Ref<const Rows>& chunk);
  void flush();

  /// The duration of the audio pushed so far.
  [[nodiscard]] double getDurationSeconds() const;

 private:
  void validateSamples(const Eigen::Ref<const Rows>& chunk) const;
  void emitBlock();

  AudioFormat format_;
  Sink sink_;
  Rows block_;
  Eigen::ArrayXf mono_;
  Downmix downmix_;
  Resampler resampler_;
  Index bufferedSamples_ = 0;
  std::int64_t samplesPushed_ = 0;
};

}  // namespace eigennote
