#pragma once

#include <vector>

#include "harmony/keys.hpp"
#include "rhythm/input.hpp"
#include "rhythm/model.hpp"
#include "rhythm/time_signatures.hpp"

namespace eigennote {

/// None of the lists is empty.
struct RhythmAnalysis {
  /// Strictly ascending, from within one beat of time zero to beyond the end of the input.
  std::vector<double> beatSeconds;
  /// A subset of `beatSeconds`.
  std::vector<double> downbeatSeconds;
  /// These two start at the first downbeat.
  std::vector<TimeSignatureChange> timeSignatures;
  std::vector<KeyChange> keys;
  bool hasSwing = false;
};

/// Detects the beats, bars, time signatures, keys and swing of `input`, subject to `hints`.
RhythmAnalysis analyseRhythm(const RhythmModel& model, const RhythmInput& input, RhythmHints hints);

}  // namespace eigennote
