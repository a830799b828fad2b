#include "rhythm/time_signatures.hpp"

#include <array>

#include "rhythm/params.hpp"
#include "support/viterbi.hpp"

namespace eigennote {
namespace {

float computeMeanLogit(std::span<const PositionedBeat> beats, bar_output::Column column) {
  float sum = 0;
  for (const PositionedBeat& positioned : beats) sum += positioned.beat.barOutputs[column];
  return sum / static_cast<float>(beats.size());
}

/// All of `beats` must have the same `beatsPerBar`.
TimeSignature selectTimeSignature(std::span<const PositionedBeat> beats, bool isCompound) {
  const int beatsPerBar = beats.front().beatsPerBar;
  if (isCompound && beatsPerBar >= 2 && beatsPerBar <= 4) return {3 * beatsPerBar, 8};
  if (beatsPerBar == 2 &&
      computeMeanLogit(beats, bar_output::kHalfNoteBeat) > RhythmParams::kMinHalfNoteBeatLogit)
    return {2, 2};
  if (beatsPerBar == 3 &&
      computeMeanLogit(beats, bar_output::kEighthNoteBeat) > RhythmParams::kMinEighthNoteBeatLogit)
    return {3, 8};
  return {beatsPerBar, beatsPerBar == 7 ? 8 : 4};
}

}  // namespace

std::vector<TimeSignatureChange> detectTimeSignatures(std::span<const PositionedBeat> beats,
                                                      const RhythmHints& hints) {
  std::vector<Index> barStartIndices;
  for (Index index = 0; index < std::ssize(beats); ++index) {
    if (beats[index].beatInBar == 0) barStartIndices.push_back(index);
  }
  if (hints.metre) {
    const bool isCompound = computeMeanLogit(beats, bar_output::kCompound) > 0;
    return {
        {beats[barStartIndices.front()].beat.seconds,
         hints.metre->denominator != 0 ? *hints.metre : selectTimeSignature(beats, isCompound)}};
  }
  const Index barCount = std::ssize(barStartIndices);
  barStartIndices.push_back(std::ssize(beats));
  const auto getBarBeats = [&](Index firstBar, Index endBar) {
    return beats.subspan(barStartIndices[firstBar],
                         barStartIndices[endBar] - barStartIndices[firstBar]);
  };
  // State 0 is simple time, and state 1 is compound time.
  ViterbiDecoder<> decoder(2);
  for (Index bar = 0; bar < barCount; ++bar) {
    const auto barBeats = getBarBeats(bar, bar + 1);
    const float simpleCost =
        computeMeanLogit(barBeats, bar_output::kCompound) * static_cast<float>(barBeats.size());
    decoder.addStep(std::array{simpleCost, 0.0F}, RhythmParams::kCompoundChangeCost);
  }
  const std::vector<int> states = decoder.findBestPath();

  std::vector<TimeSignatureChange> changes;
  for (Index first = 0, end = 0; first < barCount; first = end) {
    const PositionedBeat& downbeat = beats[barStartIndices[first]];
    while (end < barCount && states[end] == states[first] &&
           beats[barStartIndices[end]].beatsPerBar == downbeat.beatsPerBar) {
      ++end;
    }
    const TimeSignature signature =
        selectTimeSignature(getBarBeats(first, end), states[first] != 0);
    if (changes.empty() || changes.back().signature != signature) {
      changes.push_back({downbeat.beat.seconds, signature});
    }
  }
  return changes;
}

bool detectSwing(std::span<const PositionedBeat> beats) {
  return computeMeanLogit(beats, bar_output::kSwing) > 0 &&
         computeMeanLogit(beats, bar_output::kCompound) <= 0;
}

}  // namespace eigennote
