#include "score/beams.hpp"

#include <algorithm>
#include <bit>
#include <span>

#include "score/algorithms.hpp"

namespace eigennote::score {
namespace {

/// Returns 1 for an eighth note, 2 for a sixteenth and so on, and 0 for a rest or a longer note.
int getBeamCount(const Symbol& symbol) {
  if (symbol.isRest() || symbol.value < 8) return 0;
  return std::countr_zero(static_cast<unsigned>(symbol.value)) - 2;
}

/// Returns the length in ticks of the beam group that contains `tick`.
int getBeamGroupTicks(const Voice& voice, const Bar& bar, int tick) {
  if (bar.isCompound())
    return bar.denominator > 4 ? bar.getBeatTicks() : kWholeTicks / bar.denominator;
  if (bar.denominator > 4 && bar.beatCount == 3) return bar.getLengthTicks();
  if (bar.denominator != 2 && bar.getLengthTicks() != kWholeTicks) return kQuarterTicks;
  // Four undotted eighths that fill a half note share one beam.
  constexpr int kHalfTicks = 2 * kQuarterTicks;
  const int halfStartTick = tick - (tick - bar.startTick) % kHalfTicks;
  const auto eighthCount = std::ranges::count_if(voice, [&](const Symbol& symbol) {
    return symbol.tick >= halfStartTick && symbol.tick < halfStartTick + kHalfTicks &&
           !symbol.isRest() && symbol.lengthTicks == kEighthTicks;
  });
  return eighthCount == 4 ? kHalfTicks : kQuarterTicks;
}

/// Joins the symbols of `group` with beams, if there are at least two.
void connectBeams(std::span<Symbol* const> group) {
  if (group.size() < 2) return;
  for (int index = 0; index < getCount(group); ++index) {
    const int previousCount = index > 0 ? getBeamCount(*group[index - 1]) : 0;
    const int nextCount = index + 1 < getCount(group) ? getBeamCount(*group[index + 1]) : 0;
    for (int level = 1; level <= getBeamCount(*group[index]); ++level) {
      Beam beam = index == 0 ? Beam::kForwardHook : Beam::kBackwardHook;
      if (level <= nextCount)
        beam = level <= previousCount ? Beam::kContinue : Beam::kBegin;
      else if (level <= previousCount)
        beam = Beam::kEnd;
      group[index]->beams.push_back(beam);
    }
  }
}

}  // namespace

void addBeams(Voice& voice, const Bar& bar) {
  std::vector<Symbol*> group;
  std::vector<Symbol*> graceGroup;
  const auto flushGroup = [](std::vector<Symbol*>& symbols) {
    connectBeams(symbols);
    symbols.clear();
  };
  int groupEndTick = 0;
  for (Symbol& symbol : voice) {
    if (symbol.isGrace()) {
      graceGroup.push_back(&symbol);
      continue;
    }
    flushGroup(graceGroup);
    if (symbol.tick >= groupEndTick || getBeamCount(symbol) == 0) flushGroup(group);
    if (getBeamCount(symbol) == 0) continue;
    if (group.empty()) {
      const int groupTicks = getBeamGroupTicks(voice, bar, symbol.tick);
      groupEndTick = symbol.tick - (symbol.tick - bar.startTick) % groupTicks + groupTicks;
    }
    group.push_back(&symbol);
  }
  flushGroup(group);
}

}  // namespace eigennote::score
