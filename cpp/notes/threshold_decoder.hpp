#pragma once

#include "dsp/level.hpp"
#include "notes/frame_prediction.hpp"

namespace eigennote {

/// The poster's decision rule: a pitch is active while its activation exceeds a threshold.
class ThresholdDecoder {
 public:
  explicit ThresholdDecoder(float threshold) : threshold_(threshold) {}

  const FramePrediction& predict(const float* activations, Level level) {
    const auto pitchActivations = FramePrediction::PitchArray::Map(activations);
    const FramePrediction::PitchArray isActive = (pitchActivations > threshold_).cast<float>();
    prediction_.onsetProbability = isActive * (1 - prediction_.frameProbability);
    prediction_.frameProbability = prediction_.keyDownProbability = isActive;
    prediction_.strengthDb = 20 * (pitchActivations * level.local + 1e-12F).log10();
    prediction_.overallLevelDb = toDecibels(level.overall);
    return prediction_;
  }

 private:
  float threshold_;
  FramePrediction prediction_;
};

}  // namespace eigennote
