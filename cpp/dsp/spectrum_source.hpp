#pragma once

#include <functional>
#include <span>

#include "dsp/tuning.hpp"
#include "support/arrays.hpp"

namespace eigennote {

/// The spectra of kLanes consecutive frames, by FFT bin, with the level and tuning of the
/// surrounding audio.
struct SpectrumBatch {
  const Lanes& longWindow;
  const Lanes& shortWindow;
  const Lanes& novelty;
  Eigen::Array4f localLevel;
  float overallLevel;
  float tuningCents;
  bool isHum;
  /// Lanes before this one repeat frames of the previous batch.
  Index firstNewLane = 0;
};

/// Converts mono audio at the analysis rate to batches of spectra.
class SpectrumSource {
 public:
  using Sink = std::function<void(const SpectrumBatch&)>;

  virtual ~SpectrumSource() = default;

  virtual void push(std::span<const float> samples) = 0;
  virtual void flush() = 0;

  [[nodiscard]] virtual const TuningMeter& getTuningMeter() const = 0;
};

}  // namespace eigennote
