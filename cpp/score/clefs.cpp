#include "score/clefs.hpp"

#include <algorithm>
#include <array>

#include "score/algorithms.hpp"
#include "score/line_of_fifths.hpp"
#include "support/viterbi.hpp"

namespace eigennote::score {
namespace {

/// The `getStaffStep` of the middle line, indexed by pitched `Clef`: B4, D3, C4, A3, B3 and D2.
constexpr std::array kMiddleLineSteps = {41, 29, 35, 33, 34, 22};

/// Ledger lines up to this count have no cost. The unit of cost is one further line on one symbol.
constexpr float kFreeLedgerLines = 1.5F;
constexpr float kClefChangeAtBarLineCost = 5;
constexpr float kClefChangeWithinBarCost = 8;
/// These two apply to each symbol, including rests, so that a staff returns to its default clef.
constexpr float kNonDefaultClefCost = 0.15F;
constexpr float kOctaveLineCost = 1.2F;

/// Returns the cost of the ledger lines and the octave line that `symbol` needs under `option`.
float computeReadingCost(const Symbol& symbol, ClefOption option) {
  const float octaveLineCost = option.octaveShift != 0 ? kOctaveLineCost : 0;
  if (symbol.isRest()) return octaveLineCost;
  const int middleStep = kMiddleLineSteps[static_cast<int>(option.clef)] + 7 * option.octaveShift;
  int maxDistanceSteps = 0;
  for (const Notehead& head : symbol.heads)
    maxDistanceSteps =
        std::max(maxDistanceSteps, std::abs(getStaffStep(head.pitch, head.fifths) - middleStep));
  const float excessLines =
      std::max(0.0F, static_cast<float>(maxDistanceSteps - 4) / 2 - kFreeLedgerLines);
  return excessLines * (1 + excessLines) / 2 + octaveLineCost;
}

/// A clef can change only on a beat at which a symbol of the first voice starts.
bool canChangeClefAt(int tick, const Measure& measure, const Bar& bar) {
  return (tick - bar.startTick) % bar.getBeatTicks() == 0 &&
         std::ranges::any_of(measure.voices.front(),
                             [&](const Symbol& symbol) { return symbol.tick == tick; });
}

/// Splits `staff` into segments at every tick where the clef can change, and appends those ticks to
/// `segmentTicks`. Returns an index into `options` for each segment.
std::vector<int> selectClefOptions(Staff& staff, std::span<const ClefOption> options,
                                   const MeasureRange& measures, std::vector<int>& segmentTicks) {
  ViterbiDecoder<> decoder(getCount(options));
  for (int index = 0; index < measures.getMeasureCount(); ++index) {
    const std::vector<Symbol*> symbols = getSymbolsByTick(staff[index]);
    for (auto symbol = symbols.begin(); symbol != symbols.end();) {
      const int tick = (*symbol)->tick;
      std::vector<float> costs(options.size());
      do {
        for (std::size_t i = 0; i < options.size(); ++i) {
          costs[i] += computeReadingCost(**symbol, options[i]) +
                      (options[i].clef == options[0].clef ? 0 : kNonDefaultClefCost);
        }
        ++symbol;
      } while (symbol != symbols.end() &&
               ((*symbol)->tick == tick ||
                !canChangeClefAt((*symbol)->tick, staff[index], measures.getBar(index))));
      decoder.addStep(costs, tick == measures.barLineTicks[index] ? kClefChangeAtBarLineCost
                                                                  : kClefChangeWithinBarCost);
      segmentTicks.push_back(tick);
    }
  }
  return decoder.findBestPath();
}

}  // namespace

void addClefs(Staff& staff, std::span<const ClefOption> options, const MeasureRange& measures) {
  std::vector<int> segmentTicks;
  const std::vector<int> optionIndices = selectClefOptions(staff, options, measures, segmentTicks);
  // No option has the tablature clef, so the first segment always gets a mark.
  ClefOption previous{Clef::kTab};
  for (int segment = 0; segment < getCount(segmentTicks); ++segment) {
    const ClefOption current = options[optionIndices[segment]];
    if (current.clef != previous.clef)
      addMark(staff, measures,
              {segmentTicks[segment], Mark::Kind::kClef, static_cast<int>(current.clef)});
    if (current.octaveShift != previous.octaveShift)
      addMark(staff, measures,
              {segmentTicks[segment], Mark::Kind::kOctaveLine, current.octaveShift});
    previous = current;
  }
}

}  // namespace eigennote::score
