#pragma once

#include <Eigen/Core>

#include "music/note.hpp"
#include "support/grid.hpp"

namespace eigennote {

/// A decoder's output for one frame, by pitch index.
struct FramePrediction {
  using PitchArray = Eigen::Array<float, kPitchCount, 1>;

  PitchArray onsetProbability = PitchArray::Zero();
  /// The probability that a note is audible in this frame.
  PitchArray frameProbability = PitchArray::Zero();
  /// The probability that it is audible with its key down, and not through the pedal alone.
  PitchArray keyDownProbability = PitchArray::Zero();
  /// The strength of a note that starts in this frame, in dBFS.
  PitchArray strengthDb = PitchArray::Zero();
  /// One column of `Family` probabilities per pitch index.
  Eigen::Array<float, kFamilyCount, kPitchCount> families = decltype(families)::Zero();
  float overallLevelDb = 0;
};

}  // namespace eigennote
