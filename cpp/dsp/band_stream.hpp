#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "dsp/audio_preprocessor.hpp"
#include "dsp/filterbank.hpp"
#include "dsp/spectrum_stream.hpp"

namespace eigennote {

/// Converts streamed audio to long-window magnitudes in the given bands, one frame at a time.
class BandStream {
 public:
  using Sink = std::function<void(const Eigen::Ref<const Rows>& frame, float level)>;

  /// The bands are shifted by the audio's tuning minus `bandTuningCents`. With nullopt they are not
  /// shifted.
  BandStream(AudioFormat format, std::vector<Band> bands, std::optional<float> bandTuningCents,
             Sink sink);

  // The stages call back into this object.
  BandStream(const BandStream&) = delete;
  BandStream& operator=(const BandStream&) = delete;

  void push(const Eigen::Ref<const Rows>& chunk) { preprocessor_.push(chunk); }
  void flush();

  [[nodiscard]] double getDurationSeconds() const { return preprocessor_.getDurationSeconds(); }
  [[nodiscard]] const TuningMeter& getTuningMeter() const { return spectra_.getTuningMeter(); }

 private:
  void emitFrames(const SpectrumBatch& batch);

  std::optional<float> bandTuningCents_;
  Sink sink_;
  AudioPreprocessor preprocessor_;
  SpectrumStream spectra_;
  Filterbank filterbank_;
  Rows frames_;
};

/// Returns one row per frame of mono `audio`, with no tuning correction.
Rows computeBandSpectra(const Eigen::Ref<const Rows>& audio, int sampleRateHz,
                        const std::vector<Band>& bands);

}  // namespace eigennote
