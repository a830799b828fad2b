#pragma once

#include <span>
#include <vector>

#include "rhythm/beat.hpp"
#include "rhythm/input.hpp"

namespace eigennote {

/// A beat with its position in a bar.
struct PositionedBeat {
  Beat beat;
  /// 0 for a downbeat.
  int beatInBar;
  /// The length of a complete bar in the current metre. The beat's own bar may end early.
  int beatsPerBar;
};

/// Assigns a bar position to each of `beats` (at least two). Unless `isConstantTempo`, it may also
/// delete a beat that only fills a fermata, or insert a missed one, so that bars stay complete.
std::vector<PositionedBeat> assignBarPositions(std::span<const Beat> beats,
                                               const RhythmHints& hints, bool isConstantTempo);

}  // namespace eigennote
