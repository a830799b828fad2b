#pragma once

#include <span>

#include "score/model.hpp"
#include "score/time_map.hpp"

namespace eigennote::score {

/// How precisely an instrument's onsets are played and detected.
struct TimingPrecision {
  /// The sigma of one onset's time relative to the previous onset's.
  double jitterSeconds;
  /// The typical spread of the onsets within a chord.
  double chordSpreadSeconds;
  /// The shortest slot into which a beat may be subdivided.
  double minSlotSeconds;
  /// The cost of each off-beat onset in a tuplet. Imprecise timing otherwise yields false triplets.
  double tupletCost = 0;
  /// False if the performance is known to be free, so that precise timing is not tested.
  bool mayBePrecise = true;
};

/// Notes that share one subdivision of each beat: those of one staff.
struct QuantiserTrack {
  ScoreNotes notes;
  TimingPrecision precision{};
  RhythmLimits limits;
};

/// Sets each note's `tick`. Ticks are non-decreasing within a track.
///
/// Each track is a hidden Markov model whose states are `GridPosition`s. A first pass decodes each
/// track alone. A second pass adapts `priors` to the rhythms of the first, and favours timing
/// deviations that agree with the other tracks', since they share one rubato.
void quantiseTracks(std::span<QuantiserTrack> tracks, const TimeMap& timeMap, bool hasSwing,
                    const RhythmPriors& priors);

}  // namespace eigennote::score
