#include "score/subdivision_grid.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "score/algorithms.hpp"

namespace eigennote::score {
namespace {

/// A triplet 64th note.
constexpr int kMinSlotTicks = 40;

}  // namespace

int SubdivisionGrid::getSlotCount(const GridPosition& position) const {
  return (*priors_)[position.isCompound].slotCounts[position.subdivisionIndex];
}

bool SubdivisionGrid::isSwung(const GridPosition& position) const {
  return swingOffset_ > 0.5 && !position.isCompound;
}

int SubdivisionGrid::toTick(const GridPosition& position) const {
  return timeMap_->beatToTick(position.beat +
                              static_cast<double>(position.slot) / getSlotCount(position));
}

double SubdivisionGrid::toSeconds(const GridPosition& position) const {
  double offsetBeats = static_cast<double>(position.slot) / getSlotCount(position);
  if (isSwung(position) && getSlotCount(position) == 2) offsetBeats *= 2 * swingOffset_;
  return timeMap_->beatToSeconds(position.beat + offsetBeats);
}

bool SubdivisionGrid::isTuplet(const GridPosition& position) const {
  const int slotCount = getSlotCount(position);
  const int unitCount = position.isCompound && slotCount % 3 == 0 ? 3 : 1;
  return !std::has_single_bit(static_cast<unsigned>(slotCount / unitCount));
}

bool SubdivisionGrid::isSubdivisionAllowed(const GridPosition& position) const {
  const int slotCount = getSlotCount(position);
  const int beatTicks = timeMap_->getBarAtBeat(position.beat).getBeatTicks();
  if (slotCount == 1) return true;
  if (beatTicks % slotCount != 0 || beatTicks / slotCount < kMinSlotTicks) return false;
  if (beatTicks / slotCount < limits_.minSlotTicks) return false;
  if (!limits_.allowsTuplets && isTuplet(position)) return false;
  return slotCount <= (position.isCompound ? 3 : 2) ||
         timeMap_->getBeatDurationSeconds(position.beat) / slotCount >= minSlotSeconds_;
}

std::vector<GridPosition> SubdivisionGrid::findPositionsNear(double seconds,
                                                             double radiusSeconds) const {
  std::vector<GridPosition> positions;
  const double fractionalBeat = timeMap_->secondsToBeat(seconds);
  const int containingBeat =
      std::clamp(static_cast<int>(fractionalBeat), 0, timeMap_->getBeatCount() - 1);
  const int endBeat = std::min(containingBeat + 2, timeMap_->getBeatCount());
  for (int beat = std::max(0, containingBeat - 1); beat < endBeat; ++beat) {
    GridPosition position{beat, timeMap_->getBarAtBeat(beat).isCompound()};
    const double radiusBeats = radiusSeconds / timeMap_->getBeatDurationSeconds(beat);
    const int subdivisionCount = getCount((*priors_)[position.isCompound].slotCounts);
    for (; position.subdivisionIndex < subdivisionCount; ++position.subdivisionIndex) {
      if (!isSubdivisionAllowed(position)) continue;
      const int slotCount = getSlotCount(position);
      const double radiusSlots = std::max(1.0, radiusBeats * slotCount);
      const double centreSlot =
          std::max(0.0, fractionalBeat) * slotCount - static_cast<double>(beat) * slotCount;
      for (position.slot = 0; position.slot < slotCount; ++position.slot) {
        if (std::abs(position.slot - centreSlot) <= radiusSlots) positions.push_back(position);
      }
    }
  }
  return positions;
}

bool SubdivisionGrid::isValidTransition(const GridPosition& from, const GridPosition& to) const {
  // With swing, a triplet whose middle slot is empty is written as two eighths.
  if (isSwung(to) && getSlotCount(to) == 3 && to.slot == 2 &&
      (from.beat != to.beat || from.slot != 1))
    return false;
  return from.beat < to.beat ||
         (from.beat == to.beat && from.subdivisionIndex == to.subdivisionIndex &&
          from.slot < to.slot);
}

}  // namespace eigennote::score
