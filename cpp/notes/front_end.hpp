#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "dsp/audio_preprocessor.hpp"
#include "dsp/level.hpp"
#include "dsp/spectrum_source.hpp"
#include "notes/features.hpp"
#include "solver/pitch_activations.hpp"

namespace eigennote {

enum class Latency : std::uint8_t {
  kFile,
  kLive,
  /// The same frames as kLive, but kLanes at a time, for training.
  kLiveInBatches,
};

struct AnalysedFrame {
  const float* features;
  /// By pitch index, relative to the local level.
  const float* activations;
  Level level;
  bool isHum;
  /// The long window's magnitudes by FFT bin, with a stride of kLanes floats.
  const float* magnitudes;
};

/// Converts streamed audio to the decoder's features. Training uses the same code.
class FrontEnd {
 public:
  using Sink = std::function<void(const AnalysedFrame&)>;

  /// `dictionary` must outlive this. For `warmUpSeconds`, see `SpectrumStream`.
  FrontEnd(AudioFormat format, Latency latency, const Dictionary& dictionary, SolverSettings solver,
           Sink sink, double warmUpSeconds = 0);

  // The stages call back into this object.
  FrontEnd(const FrontEnd&) = delete;
  FrontEnd& operator=(const FrontEnd&) = delete;

  /// `chunk` has one row per channel.
  void push(const Eigen::Ref<const Rows>& chunk) { preprocessor_.push(chunk); }
  void flush();

  [[nodiscard]] double getDurationSeconds() const {
    return preprocessor_.getDurationSeconds() - warmUpSeconds_;
  }
  [[nodiscard]] const TuningMeter& getTuningMeter() const { return spectra_->getTuningMeter(); }

 private:
  void analyseBatch(const SpectrumBatch& batch);

  Sink sink_;
  AudioPreprocessor preprocessor_;
  std::unique_ptr<SpectrumSource> spectra_;
  PitchActivations activations_;
  FeatureExtractor features_;
  double warmUpSeconds_;
};

}  // namespace eigennote
