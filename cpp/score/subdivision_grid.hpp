#pragma once

#include <vector>

#include "score/rhythm_costs.hpp"
#include "score/time_map.hpp"

namespace eigennote::score {

/// The state space of the quantiser for one track: the positions that an onset can have, their
/// times, and which can follow which.
class SubdivisionGrid {
 public:
  /// `swingOffset` is the fraction of a beat at which its second eighth is played: 0.5 if straight.
  /// Beyond halves (or thirds, in compound time), no slot is shorter than `minSlotSeconds`.
  /// `timeMap` and `priors` must outlive this object.
  SubdivisionGrid(const TimeMap& timeMap, const RhythmPriors& priors, double swingOffset,
                  double minSlotSeconds, RhythmLimits limits)
      : timeMap_(&timeMap),
        priors_(&priors),
        swingOffset_(swingOffset),
        minSlotSeconds_(minSlotSeconds),
        limits_(limits) {}

  [[nodiscard]] int toTick(const GridPosition& position) const;
  /// Returns the time at which `position` is expected to be played, including swing.
  [[nodiscard]] double toSeconds(const GridPosition& position) const;

  /// Whether the subdivision of `position` is written as a tuplet.
  [[nodiscard]] bool isTuplet(const GridPosition& position) const;

  /// Returns the positions within `radiusSeconds` of `seconds`, or within one slot if that is
  /// wider. The beats on both sides are therefore always included.
  [[nodiscard]] std::vector<GridPosition> findPositionsNear(double seconds,
                                                            double radiusSeconds) const;

  /// Whether an onset at `to` can directly follow one at `from`.
  [[nodiscard]] bool isValidTransition(const GridPosition& from, const GridPosition& to) const;

 private:
  [[nodiscard]] int getSlotCount(const GridPosition& position) const;
  [[nodiscard]] bool isSwung(const GridPosition& position) const;
  [[nodiscard]] bool isSubdivisionAllowed(const GridPosition& position) const;

  const TimeMap* timeMap_;
  const RhythmPriors* priors_;
  double swingOffset_;
  double minSlotSeconds_;
  RhythmLimits limits_;
};

}  // namespace eigennote::score
