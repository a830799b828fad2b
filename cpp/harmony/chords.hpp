#pragma once

#include <span>
#include <vector>

#include "harmony/prediction.hpp"

namespace eigennote {

/// A chord that lasts for the beats in [`firstBeat`, `endBeat`).
struct ChordSegment {
  int firstBeat;
  int endBeat;
  /// Pitch classes, where C is 0.
  int root;
  int bass;
  ChordQuality quality;
  /// The network's mean probability of this root and quality.
  float confidence;
};

/// Returns the most probable chord sequence. Chords change only on beats, and a long silence has no
/// chord.
std::vector<ChordSegment> recogniseChords(const NetworkModel& harmonyNetwork,
                                          std::span<const BeatChroma> beats);

}  // namespace eigennote
