#pragma once

#include <cmath>
#include <utility>
#include <vector>

#include "notes/params.hpp"
#include "support/median.hpp"

namespace eigennote {

/// Returns a recording's offset from A = 440 Hz: the upper median of its notes' `tuningCents`, or 0
/// if that is within `NoteParams::kMaxInTuneCents`.
inline float estimateRecordingTuning(std::vector<float> noteTuningsCents) {
  const float median = computeUpperMedian(std::move(noteTuningsCents));
  return std::abs(median) > NoteParams::kMaxInTuneCents ? median : 0;
}

}  // namespace eigennote
