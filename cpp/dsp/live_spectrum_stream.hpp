#pragma once

#include <cstdint>
#include <vector>

#include "dsp/frame_spectra.hpp"
#include "dsp/level.hpp"
#include "dsp/spectrum_source.hpp"
#include "support/grid.hpp"
#include "support/ring_buffer.hpp"

namespace eigennote {

/// Low-latency spectra: the windows peak near their newest sample, and level and tuning are
/// estimated causally.
class LiveSpectrumStream : public SpectrumSource {
 public:
  /// With `framesPerBatch` 1, each frame is emitted immediately, in the last lane of a batch.
  /// Training uses kLanes, which gives the same frames for a quarter of the work.
  LiveSpectrumStream(int framesPerBatch, Sink sink);

  void push(std::span<const float> samples) override;
  void flush() override;

  [[nodiscard]] const TuningMeter& getTuningMeter() const override { return tuningMeter_; }

 private:
  void emitBatch();
  void updateLocalLevel(std::int64_t frame, float amplitude);

  int framesPerBatch_;
  Sink sink_;
  FrameSpectra frames_;
  LevelMeter levelMeter_;
  TuningMeter tuningMeter_;

  /// Ends with the newest sample, and is long enough for the oldest lane's window.
  std::vector<float> audio_;
  std::size_t pendingPaddingSamples_ = std::size_t{kLeadInFrames} * kHopSamples;
  RingBuffer<float> localLevels_;
  Level levelEstimate_;
  float tuningCents_ = 0;
  std::int64_t frameCount_ = 0;
};

}  // namespace eigennote
