#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "dsp/frame_spectra.hpp"
#include "dsp/level.hpp"
#include "dsp/spectrum_source.hpp"
#include "dsp/stft.hpp"
#include "support/grid.hpp"

namespace eigennote {

/// Spectra for files. The output is delayed by about three seconds, so that level and tuning are
/// estimated with look-ahead.
class SpectrumStream : public SpectrumSource {
 public:
  /// Level and tuning are updated once per step, which is 0.32 s.
  static constexpr int kStepFrames = kLanes * kLanes;

  /// For a stream that starts mid-recording, the first `warmUpSeconds` only initialise level and
  /// tuning, and time zero is at their end. It must be a multiple of kStepFrames frames.
  explicit SpectrumStream(Sink sink, double warmUpSeconds = 0);

  void push(std::span<const float> samples) override;
  void flush() override;

  [[nodiscard]] const TuningMeter& getTuningMeter() const override { return tuningMeter_; }

 private:
  [[nodiscard]] const float* getStepCentre(std::int64_t step) const;
  void analyseLookAheadStep();
  void emitStep();
  void emitFrames(Level level, float tuningCents);

  Sink sink_;
  std::int64_t warmUpSteps_;
  FrameSpectra frames_{kLongWindowSamples / 2, kShortWindowSamples / 2};
  Stft lookAheadStft_{kLongWindowSamples};
  LaneSpectra lookAheadSpectra_ = lookAheadStft_.makeZeroSpectra();
  LevelMeter levelMeter_;
  TuningMeter tuningMeter_;
  RingBuffer<std::uint8_t> humSteps_;

  /// Starts half a long window before the centre of the next frame to emit.
  std::vector<float> audio_;
  std::int64_t stepsAnalysed_ = 0;
  std::int64_t stepsEmitted_ = 0;
  float localLevel_ = 0;
};

}  // namespace eigennote
