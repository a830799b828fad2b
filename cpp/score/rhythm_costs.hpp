#pragma once

#include <span>

#include "score/model.hpp"

namespace eigennote::score {

/// A quantised position: a beat, a subdivision of it into equal slots, and one of those slots.
struct GridPosition {
  /// −1 before the first onset.
  int beat = -1;
  bool isCompound = false;
  /// An index into `RhythmPrior::slotCounts`.
  int subdivisionIndex = 0;
  int slot = 0;
};

/// The negative log probability of each transition between the positions of consecutive onsets.
class RhythmCosts {
 public:
  /// Uses `priors`, adapted towards the transitions in `observedPath`, which may be empty.
  RhythmCosts(RhythmPriors priors, std::span<const GridPosition> observedPath);

  /// `to` must be later than `from`, and have the same subdivision if it is in the same beat.
  [[nodiscard]] float getTransitionCost(const GridPosition& from, const GridPosition& to) const;

 private:
  /// The layout of the priors, with costs in place of probabilities.
  RhythmPriors costs_;
};

}  // namespace eigennote::score
