#pragma once

#include <array>

#include "support/grid.hpp"

namespace eigennote {

/// Converts a note's strength to a MIDI velocity. The room and the instrument vary the level from
/// key to key faster than a player's dynamics change, so the strength is smoothed with that of
/// recent notes.
class VelocityEstimator {
 public:
  /// Call once per note, in approximate order of `seconds`, the note's start.
  int estimateVelocity(int pitchIndex, double seconds, float strengthDb, float overallLevelDb);

 private:
  struct RecentNote {
    double seconds = -1e9;
    float strengthDb = 0;
  };

  std::array<RecentNote, kPitchCount> recentNotes_;
};

}  // namespace eigennote
