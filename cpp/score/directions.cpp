#include "score/directions.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "score/algorithms.hpp"
#include "support/viterbi.hpp"

namespace eigennote::score {
namespace {

/// A bar's loudness is this quantile of its velocities.
constexpr double kLoudnessQuantile = 0.65;
/// The loudness of each dynamic, from pp to ff.
constexpr std::array kDynamicVelocities = {36, 50, 63, 76, 90, 104};
/// In velocity units summed over bars: a change of one dynamic must last for three bars.
constexpr float kDynamicChangeCost = 28;

/// Added to a pedal event's time, so that an event just before an onset snaps to that onset.
constexpr double kPedalSnapToleranceSeconds = 0.06;

/// Tempo states are spaced by 4%, from 15 to over 400 beats per minute.
constexpr double kMinTempoBpm = 15;
constexpr double kLogTempoStep = 0.04;
constexpr int kTempoStateCount = 90;
/// In tempo steps summed over bars. With each bar's cost capped, a new tempo must last for six
/// bars, and a ritardando gets no mark.
constexpr float kTempoChangeCost = 30;
constexpr float kMaxTempoCostPerBar = 6;

}  // namespace

void addDynamics(Staff& staff, const ScoreNotes& notes, const MeasureRange& measures) {
  ViterbiDecoder<> decoder(getCount(kDynamicVelocities));
  // One for each bar that has notes.
  std::vector<int> firstOnsetTicks;
  for (auto note = notes.begin(); note != notes.end();) {
    firstOnsetTicks.push_back(note->tick);
    const int barEndTick = measures.timeMap.getBarAtTick(note->tick).getEndTick();
    std::vector<double> velocities;
    for (; note != notes.end() && note->tick < barEndTick; ++note)
      velocities.push_back(note->velocity);
    const double loudness = computeQuantile(velocities, kLoudnessQuantile);
    std::array<float, kDynamicVelocities.size()> costs{};
    for (std::size_t i = 0; i < costs.size(); ++i)
      costs[i] = static_cast<float>(std::abs(loudness - kDynamicVelocities[i]));
    decoder.addStep(costs, kDynamicChangeCost);
  }
  const std::vector<int> dynamics = decoder.findBestPath();
  for (int index = 0; index < getCount(dynamics); ++index) {
    if (index == 0 || dynamics[index] != dynamics[index - 1])
      addMark(staff, measures, {firstOnsetTicks[index], Mark::Kind::kDynamic, dynamics[index]});
  }
}

void addPedalMarks(Staff& staff, const ScoreNotes& notes,
                   std::span<const TimeInterval> pedalIntervals, const MeasureRange& measures) {
  if (notes.empty()) return;
  const TimeMap& timeMap = measures.timeMap;
  std::vector<double> onsetTicks;
  for (const ScoreNote& note : notes) onsetTicks.push_back(note.tick);
  const auto snapToOnsetOrBeat = [&](double seconds) {
    const double beat = timeMap.secondsToBeat(seconds + kPedalSnapToleranceSeconds);
    const double onsetTick = onsetTicks[findLastAtMost(onsetTicks, timeMap.beatToTick(beat))];
    const int tick = std::max(static_cast<int>(onsetTick), timeMap.beatToTick(std::floor(beat)));
    return std::min(tick, measures.barLineTicks.back());
  };
  const auto addPedalMark = [&](int tick, PedalAction action) {
    addMark(staff, measures, {tick, Mark::Kind::kPedal, static_cast<int>(action)});
  };
  int previousUpTick = -1;
  for (const TimeInterval& interval : pedalIntervals) {
    const int downTick = std::max(previousUpTick, snapToOnsetOrBeat(interval.startSeconds));
    const int upTick = snapToOnsetOrBeat(interval.endSeconds);
    const int beatTicks = timeMap.getBarAtTick(downTick).getBeatTicks();
    // A press shorter than a beat is articulation, and is not notated.
    if (upTick - downTick < beatTicks) continue;
    const bool isChange = previousUpTick >= 0 && downTick - previousUpTick < beatTicks;
    if (previousUpTick >= 0)
      addPedalMark(previousUpTick, isChange ? PedalAction::kChange : PedalAction::kUp);
    if (!isChange) addPedalMark(downTick, PedalAction::kDown);
    previousUpTick = upTick;
  }
  if (previousUpTick >= 0) addPedalMark(previousUpTick, PedalAction::kUp);
}

void addChordSymbols(Staff& staff, std::span<const TimeInterval> chordIntervals,
                     const MeasureRange& measures) {
  const auto snapToBeat = [&](double seconds) {
    const int tick =
        measures.timeMap.beatToTick(std::rint(measures.timeMap.secondsToBeat(seconds)));
    return std::clamp(tick, measures.barLineTicks.front(), measures.barLineTicks.back());
  };
  for (int index = 0; index < getCount(chordIntervals); ++index) {
    const int tick = snapToBeat(chordIntervals[index].startSeconds);
    if (tick < snapToBeat(chordIntervals[index].endSeconds))
      addMark(staff, measures, {tick, Mark::Kind::kChord, index});
  }
}

void addTempoMarks(Staff& staff, const MeasureRange& measures) {
  ViterbiDecoder<> decoder(kTempoStateCount);
  std::vector<double> bpmByMeasure;
  for (int index = 0; index < measures.getMeasureCount(); ++index) {
    const Bar& bar = measures.getBar(index);
    const double barSeconds = measures.timeMap.tickToSeconds(bar.getEndTick()) -
                              measures.timeMap.tickToSeconds(bar.startTick);
    bpmByMeasure.push_back(60 * bar.beatCount / barSeconds);
    const double fractionalState =
        std::log(static_cast<float>(bpmByMeasure.back() / kMinTempoBpm)) / kLogTempoStep;
    std::array<float, kTempoStateCount> costs{};
    for (int state = 0; state < kTempoStateCount; ++state)
      costs[state] =
          std::min(kMaxTempoCostPerBar, static_cast<float>(std::abs(fractionalState - state)));
    decoder.addStep(costs, kTempoChangeCost);
  }
  const std::vector<int> states = decoder.findBestPath();
  const auto haveSameTempoAndBeat = [&](int a, int b) {
    return states[a] == states[b] &&
           measures.getBar(a).getBeatTicks() == measures.getBar(b).getBeatTicks();
  };
  for (int first = 0, end = 0; first < getCount(states); first = end) {
    while (end < getCount(states) && haveSameTempoAndBeat(first, end)) ++end;
    const double medianBpm =
        computeQuantile(std::span(bpmByMeasure).subspan(first, end - first), 0.5);
    addMark(staff, measures,
            {measures.barLineTicks[first], Mark::Kind::kTempo,
             std::max(1, static_cast<int>(std::rint(medianBpm)))});
  }
}

}  // namespace eigennote::score
