#include "score/chord_chart.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <span>

#include "score/algorithms.hpp"
#include "score/chart_sections.hpp"
#include "score/chord_shapes.hpp"
#include "score/packed_reader.hpp"
#include "score/params.hpp"

namespace eigennote::score {
namespace {

/// G flat and A sharp. A transposed root beyond them is respelled, so that C flat becomes B.
constexpr int kMinChartRootFifths = -6;
constexpr int kMaxChartRootFifths = 10;

bool hasChord(const ChartBeat& beat) { return beat.symbol.quality != ChartBeat::kNoChord; }

/// Starts a pickup at its first chord, and holds the last chord to the end of its bar. The music
/// has not begun there, or has ended, so neither is a break.
void removeOuterGaps(std::vector<ChartBar>& bars) {
  if (bars.empty()) return;
  const auto lastBeats = std::views::reverse(bars.back().beats);
  const auto lastChord = std::ranges::find_if(lastBeats, hasChord);
  if (lastChord != lastBeats.end()) std::fill(lastBeats.begin(), lastChord, *lastChord);
  std::vector<ChartBeat>& firstBeats = bars.front().beats;
  if (bars.front().number < 1)
    firstBeats.erase(firstBeats.begin(), std::ranges::find_if(firstBeats, hasChord));
}

/// Gives all `beats` the chord that lasts longest in them, if they have any.
void fillWithLongestChord(std::span<ChartBeat> beats) {
  const auto countBeats = [&](const ChartBeat& beat) {
    return hasChord(beat) ? std::ranges::count(beats, beat.symbol, &ChartBeat::symbol) : 0;
  };
  if (!beats.empty())
    std::ranges::fill(beats, ChartBeat(*std::ranges::max_element(beats, {}, countBeats)));
}

/// Reduces the chords to triads in root position, and each half of the bar to one chord. A bar of
/// three beats has no halves.
void simplifyBar(ChartBar& bar) {
  for (auto& [symbol, hasRoot, triadQuality] : bar.beats) {
    if (triadQuality != ChartBeat::kNoTriad) symbol = {symbol.root, symbol.root, triadQuality};
  }
  const std::span beats(bar.beats);
  const std::size_t splitIndex = beats.size() == 3 ? 3 : (beats.size() + 1) / 2;
  fillWithLongestChord(beats.first(splitIndex));
  fillWithLongestChord(beats.subspan(splitIndex));
}

void transposeBar(ChartBar& bar, int semitones) {
  const int keyShift = computeKeyShift(bar.keyFifths, semitones);
  if (keyShift == 0) return;
  bar.keyFifths += keyShift;
  for (auto& [symbol, hasRoot, triadQuality] : bar.beats) {
    if (!hasRoot) continue;
    int shift = keyShift;
    if (symbol.root + keyShift < kMinChartRootFifths) shift += 12;
    if (symbol.root + keyShift > kMaxChartRootFifths) shift -= 12;
    symbol.root = shiftChordNote(symbol.root, shift);
    symbol.bass = shiftChordNote(symbol.bass, shift);
  }
}

/// Returns the capo fret that leaves the fewest beats of barre chords, preferring low frets.
int findEasiestCapo(const std::vector<ChartBar>& bars) {
  std::vector<double> costs(ScoreParams::kMaxAutoCapoFret + 1);
  for (int fret = 0; fret < getCount(costs); ++fret) {
    for (const ChartBar& bar : bars) {
      for (const auto& [symbol, hasRoot, triadQuality] : bar.beats) {
        if (fret > 0) costs[fret] += ScoreParams::kCapoCost + ScoreParams::kCapoCostPerFret * fret;
        if (hasRoot) costs[fret] += computeShapeCost(symbol.root - 7 * fret, symbol.quality);
      }
    }
  }
  // Rounding makes equal costs tie exactly, whatever the order of summation.
  for (double& cost : costs) cost = std::rint(1000 * cost);
  return argsort(costs).front();
}

ChartBeat readChartBeat(PackedReader& reader) {
  return {
      {reader.readInt(), reader.readInt(), reader.readInt()}, reader.readBool(), reader.readInt()};
}

ChartBar readChartBar(PackedReader& reader) {
  return {reader.readInt(), reader.readInt(), reader.readInt(), reader.readInt(),
          reader.readList(readChartBeat)};
}

}  // namespace

ChartInput unpackChartInput(const double* packed) {
  PackedReader reader(packed);
  return {reader.readList(readChartBar), reader.readBool(), reader.readInt(), reader.readInt()};
}

ChordChart arrangeChordChart(ChartInput input) {
  ChordChart chart{input.capo, std::move(input.bars)};
  removeOuterGaps(chart.bars);
  for (ChartBar& bar : chart.bars) {
    if (input.simplify) simplifyBar(bar);
    transposeBar(bar, input.transposeSemitones);
  }
  if (chart.capo == ChartInput::kEasiestCapo) chart.capo = findEasiestCapo(chart.bars);
  for (ChartBar& bar : chart.bars) transposeBar(bar, -chart.capo);
  chart.sections = splitIntoSections(chart.bars);
  return chart;
}

}  // namespace eigennote::score
