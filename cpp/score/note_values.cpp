#include "score/note_values.hpp"

#include <algorithm>

namespace eigennote::score {
namespace {

constexpr int kShortestNoteValue = 128;
constexpr int kShortestNoteTicks = kWholeTicks / kShortestNoteValue;

}  // namespace

NoteValueSelector::NoteValueSelector(const Bar& bar, std::span<const int> boundaryTicks)
    : bar_(bar) {
  for (int tick = bar.startTick; tick < bar.getEndTick(); tick += bar.getBeatTicks())
    findTuplets(boundaryTicks, tick, bar.getBeatTicks(), bar.isCompound());
}

/// Appends the tuplets needed by the boundaries within `lengthTicks` from `tick`. If no single
/// tuplet fits that span, it recurses into its halves, or its thirds if `isTernary`.
void NoteValueSelector::findTuplets(std::span<const int> boundaryTicks, int tick, int lengthTicks,
                                    bool isTernary) {
  const int endTick = tick + lengthTicks;
  const auto fitsGrid = [&](int stepTicks) {
    return std::ranges::all_of(boundaryTicks, [&](int boundary) {
      return boundary <= tick || boundary >= endTick || (boundary - tick) % stepTicks == 0;
    });
  };
  if (fitsGrid(kShortestNoteTicks)) return;
  if (!isTernary) {
    const bool splitsAtMiddle = std::ranges::contains(boundaryTicks, tick + lengthTicks / 2);
    if (fitsGrid(lengthTicks / 5)) return tuplets_.push_back({tick, endTick, 5, 4});
    if (fitsGrid(lengthTicks / 6) && !splitsAtMiddle)
      return tuplets_.push_back({tick, endTick, 3, 2});
  }
  const int childTicks = lengthTicks / (isTernary ? 3 : 2);
  for (int childTick = tick; childTick < endTick; childTick += childTicks)
    findTuplets(boundaryTicks, childTick, childTicks, false);
}

/// Whether one symbol of `lengthTicks` may start at `offsetInBar` ticks. `endsNote` is true if no
/// tie would follow it.
bool NoteValueSelector::isValidNote(int offsetInBar, int lengthTicks, bool endsNote) const {
  const int beatTicks = bar_.getBeatTicks();
  const int offsetInBeat = offsetInBar % beatTicks;
  if (offsetInBeat + lengthTicks <= beatTicks) {
    // The thirds of a compound beat must stay visible, except in a duplet.
    const int thirdTicks = beatTicks / 3;
    return !bar_.isCompound() || offsetInBeat % lengthTicks == 0 ||
           offsetInBeat % thirdTicks + lengthTicks <= thirdTicks ||
           (offsetInBeat % thirdTicks == 0 && (endsNote || lengthTicks % thirdTicks == 0));
  }
  if (bar_.isCompound()) return offsetInBeat == 0 && lengthTicks % beatTicks == 0;
  const int middleTicks = bar_.getLengthTicks() / 2;
  const bool crossesMiddle = bar_.beatCount % 4 == 0 && offsetInBar > 0 &&
                             offsetInBar < middleTicks && offsetInBar + lengthTicks > middleTicks;
  const bool isDottedBeat = 2 * lengthTicks == 3 * beatTicks;
  if (offsetInBeat == 0)
    return lengthTicks % beatTicks == 0 || (isDottedBeat && (endsNote || !crossesMiddle));
  // The standard syncopations from the half beat need no tie.
  return 2 * offsetInBeat == beatTicks && endsNote && !crossesMiddle &&
         (lengthTicks == beatTicks || isDottedBeat);
}

/// A rest must be aligned to its own length, and is dotted only to fill whole compound beats.
bool NoteValueSelector::isValidRest(int offsetInBar, int lengthTicks, bool isDotted) const {
  const int beatTicks = bar_.getBeatTicks();
  const int offsetInBeat = offsetInBar % beatTicks;
  if (lengthTicks > beatTicks)
    return bar_.beatCount % 2 == 0 && lengthTicks % beatTicks == 0 &&
           offsetInBar % lengthTicks == 0 && isDotted == bar_.isCompound();
  if (lengthTicks == beatTicks) return offsetInBeat == 0;
  return !isDotted && offsetInBeat % lengthTicks == 0 && offsetInBeat + lengthTicks <= beatTicks;
}

bool NoteValueSelector::isValidSymbol(const Symbol& symbol, int endTick, bool isRest) const {
  const int remainingTicks = endTick - symbol.getEndTick();
  if (remainingTicks < 0) return false;
  if (symbol.tuplet.actual > 1) return !symbol.dotted || (remainingTicks == 0 && !isRest);
  const int offsetInBar = symbol.tick - bar_.startTick;
  return isRest ? isValidRest(offsetInBar, symbol.lengthTicks, symbol.dotted)
                : isValidNote(offsetInBar, symbol.lengthTicks, remainingTicks == 0);
}

Symbol NoteValueSelector::selectFirstSymbol(int tick, int endTick, bool isRest) const {
  Symbol symbol{.tick = tick};
  // A symbol must not cross the start or the end of a tuplet.
  const auto tuplet = std::ranges::upper_bound(tuplets_, tick, {}, &TupletSpan::endTick);
  const bool isInTuplet = tuplet != tuplets_.end() && tuplet->tick <= tick;
  if (tuplet != tuplets_.end())
    endTick = std::min(endTick, isInTuplet ? tuplet->endTick : tuplet->tick);
  if (isInTuplet) symbol.tuplet = {tuplet->actual, tuplet->normal, tick == tuplet->tick};

  const auto tryValue = [&](int value, bool isDotted) {
    const int undottedTicks = kWholeTicks / value * symbol.tuplet.normal / symbol.tuplet.actual;
    symbol.value = value;
    symbol.dotted = isDotted;
    symbol.lengthTicks = isDotted ? undottedTicks * 3 / 2 : undottedTicks;
    return isValidSymbol(symbol, endTick, isRest);
  };
  int value = 1;
  while (value < kShortestNoteValue && !tryValue(value, true) && !tryValue(value, false))
    value *= 2;
  if (value == kShortestNoteValue) tryValue(value, false);
  symbol.tuplet.isLast = isInTuplet && symbol.getEndTick() == tuplet->endTick;
  return symbol;
}

}  // namespace eigennote::score
