#pragma once

#include <vector>

#include "dsp/audio_preprocessor.hpp"
#include "dsp/stft.hpp"
#include "support/grid.hpp"

namespace eigennote {

/// Long-window magnitude spectra of a recording's first channel, in step with a `SpectrumStream` of
/// its downmix. The ratio of the two gives the pan of a partial.
class LeftChannelSpectra {
 public:
  /// The first `warmUpSeconds` of audio are discarded, as in `SpectrumStream`.
  LeftChannelSpectra(int sampleRateHz, double warmUpSeconds);

  // `preprocessor_` holds a callback to this object.
  LeftChannelSpectra(const LeftChannelSpectra&) = delete;
  LeftChannelSpectra& operator=(const LeftChannelSpectra&) = delete;

  /// `chunk` has one row per channel.
  void push(const Eigen::Ref<const Rows>& chunk) { preprocessor_.push(chunk.topRows(1)); }
  void flush() { preprocessor_.flush(); }

  /// The magnitudes of the next `kLanes` frames, whose audio must already have been pushed.
  const Lanes& computeNextBatch();

 private:
  void appendSamples(std::span<const float> samples);

  AudioPreprocessor preprocessor_;
  Stft stft_{kLongWindowSamples};
  LaneSpectra spectra_ = stft_.makeZeroSpectra();
  /// After the warm-up, this starts half a window before the centre of the next frame.
  std::vector<float> samples_;
  Index samplesToDiscard_;
};

}  // namespace eigennote
