#include "score/length_features.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "score/algorithms.hpp"

namespace eigennote::score {
namespace {

constexpr int kLengthFeatureCount = 24;

/// This many following onsets are always candidate ends. Later ones qualify only as beats.
constexpr int kCandidateOnsetCount = 4;
/// The number of following onsets that the features examine.
constexpr int kMaxScannedOnsets = 48;
constexpr int kMaxIntervalSemitones = 24;

/// Returns the smallest distance in semitones from `pitch` to `group`, up to
/// `kMaxIntervalSemitones`.
int findMinInterval(OnsetGroup group, int pitch) {
  int minSemitones = kMaxIntervalSemitones;
  for (const ScoreNote& note : group)
    minSemitones = std::min(minSemitones, std::abs(note.pitch - pitch));
  return minSemitones;
}

/// The onsets on the staff that a note would overlap if it ended at one candidate tick.
struct OverlappedOnsets {
  int count = 0;
  int minIntervalSemitones = kMaxIntervalSemitones;
  /// How many of them include a higher pitch, and how many a lower one.
  int higherCount = 0;
  int lowerCount = 0;
  /// The notes that start exactly at the candidate tick, if any.
  OnsetGroup groupAtEnd;
};

OverlappedOnsets findOverlappedOnsets(const std::vector<OnsetGroup>& groups, int groupIndex,
                                      int pitch, int endTick) {
  OverlappedOnsets overlapped;
  for (int i = groupIndex + 1; i < std::min(getCount(groups), groupIndex + kMaxScannedOnsets);
       ++i) {
    const OnsetGroup group = groups[i];
    if (group.front().tick == endTick) overlapped.groupAtEnd = group;
    if (group.front().tick >= endTick) break;
    ++overlapped.count;
    overlapped.minIntervalSemitones =
        std::min(overlapped.minIntervalSemitones, findMinInterval(group, pitch));
    overlapped.higherCount += static_cast<int>(group.back().pitch > pitch);
    overlapped.lowerCount += static_cast<int>(group.front().pitch < pitch);
  }
  return overlapped;
}

/// Returns 1 at a bar line, 0.8 on a mid-bar beat, 0.6 on other beats, 0.3 on a beat's first-level
/// subdivisions, and 0 elsewhere.
double getMetricalWeight(int tick, const TimeMap& timeMap) {
  const Bar& bar = timeMap.getBarAtTick(tick);
  const int offset = tick - bar.startTick;
  if (offset == 0) return 1;
  if (offset % bar.getBeatTicks() == 0) return 2 * offset == bar.getLengthTicks() ? 0.8 : 0.6;
  return offset % (bar.getBeatTicks() / (bar.isCompound() ? 3 : 2)) == 0 ? 0.3 : 0;
}

/// Returns the steps per beat of the grid to which an exact length is rounded. No step is shorter
/// than a 32nd note.
int getExactEndStepsPerBeat(const Bar& bar) {
  const int stepsPerBeat = bar.isCompound() ? 6 : 4;
  return bar.getBeatTicks() / stepsPerBeat >= kThirtySecondTicks ? stepsPerBeat : 1;
}

/// Appends the performed and written durations, and their ratio and difference in each direction.
void appendDurationFeatures(double performedSeconds, double writtenSeconds,
                            FeatureTable& features) {
  const double logRatio = std::log(static_cast<float>(performedSeconds / writtenSeconds));
  features.append({applySoftsign(std::max(0.0, logRatio), 0.5),
                   applySoftsign(std::max(0.0, -logRatio), 0.5),
                   applySoftsign(std::max(0.0, performedSeconds - writtenSeconds), 0.15),
                   applySoftsign(std::max(0.0, writtenSeconds - performedSeconds), 0.3),
                   applySoftsign(performedSeconds, 0.3), applySoftsign(writtenSeconds, 0.5)});
}

/// Appends how a note from `tick` to `endTick` fits the metre.
void appendMetreFeatures(int tick, int endTick, bool isEarliestEnd, const TimeMap& timeMap,
                         FeatureTable& features) {
  const Bar& bar = timeMap.getBarAtTick(tick);
  const int lengthTicks = endTick - tick;
  const bool isUndottedValue =
      lengthTicks % kEighthTicks == 0 &&
      std::has_single_bit(static_cast<unsigned>(lengthTicks / kEighthTicks));
  features.append({getMetricalWeight(tick, timeMap), getMetricalWeight(endTick, timeMap),
                   applySoftsign(static_cast<double>(lengthTicks) / bar.getBeatTicks(), 2),
                   toIndicator(endTick > bar.getEndTick()), toIndicator(bar.isCompound()),
                   toIndicator(isEarliestEnd), toIndicator(isUndottedValue)});
}

/// Appends the position of `note` in `group`, and its release time relative to an outer note's.
void appendChordPositionFeatures(const ScoreNote& note, OnsetGroup group, FeatureTable& features) {
  const bool isHighest = &note == &group.back();
  const bool isLowest = &note == &group.front();
  const ScoreNote& outerNote = isHighest ? group.front() : group.back();
  features.append({toIndicator(isHighest), toIndicator(isLowest),
                   applySoftsign(note.releaseSeconds - outerNote.releaseSeconds, 0.2)});
}

void appendOverlapFeatures(const OverlappedOnsets& overlapped, int pitch, FeatureTable& features) {
  features.append({toIndicator(overlapped.groupAtEnd.empty()), toIndicator(overlapped.count == 0),
                   applySoftsign(overlapped.count, 2),
                   applySoftsign(overlapped.minIntervalSemitones, 3),
                   toIndicator(overlapped.minIntervalSemitones == 0),
                   toIndicator(overlapped.higherCount > 0), toIndicator(overlapped.lowerCount > 0),
                   applySoftsign(findMinInterval(overlapped.groupAtEnd, pitch), 3)});
}

}  // namespace

std::vector<int> findCandidateEndTicks(const std::vector<OnsetGroup>& groups, int groupIndex,
                                       const TimeMap& timeMap) {
  const int tick = groups[groupIndex].front().tick;
  std::vector<int> endTicks;
  const auto addCandidate = [&](int endTick) {
    endTick = std::min(endTick, timeMap.getBars().back().getEndTick());
    if (endTick > tick && !std::ranges::contains(endTicks, endTick)) endTicks.push_back(endTick);
  };
  for (int i = groupIndex + 1;
       i < std::min(getCount(groups), groupIndex + 1 + kCandidateOnsetCount); ++i)
    addCandidate(groups[i].front().tick);
  addCandidate(timeMap.getNextBeatTick(tick));
  addCandidate(timeMap.getBarAtTick(tick).getEndTick());
  for (const ScoreNote& note : groups[groupIndex]) {
    const double releaseBeat = timeMap.secondsToBeat(note.releaseSeconds);
    addCandidate(timeMap.beatToTick(std::floor(releaseBeat)));
    addCandidate(timeMap.beatToTick(std::ceil(releaseBeat)));
    if (note.isLengthExact) {
      const double stepsPerBeat =
          getExactEndStepsPerBeat(timeMap.getBarAtBeat(static_cast<int>(releaseBeat)));
      addCandidate(timeMap.beatToTick(std::rint(releaseBeat * stepsPerBeat) / stepsPerBeat));
    }
  }
  sortByKey(endTicks, [](int endTick) { return endTick; });
  return endTicks;
}

FeatureTable extractLengthFeatures(const std::vector<OnsetGroup>& groups, int groupIndex,
                                   const std::vector<int>& endTicks, const TimeMap& timeMap) {
  constexpr double kMinPerformedSeconds = 0.03;
  const OnsetGroup group = groups[groupIndex];
  const int tick = group.front().tick;
  FeatureTable features{kLengthFeatureCount};
  for (const ScoreNote& note : group) {
    const double performedSeconds =
        std::max(kMinPerformedSeconds, note.releaseSeconds - note.startSeconds);
    for (const int endTick : endTicks) {
      const double writtenSeconds = timeMap.tickToSeconds(endTick) - timeMap.tickToSeconds(tick);
      appendDurationFeatures(performedSeconds, writtenSeconds, features);
      appendMetreFeatures(tick, endTick, endTick == endTicks.front(), timeMap, features);
      appendChordPositionFeatures(note, group, features);
      appendOverlapFeatures(findOverlappedOnsets(groups, groupIndex, note.pitch, endTick),
                            note.pitch, features);
    }
  }
  return features;
}

}  // namespace eigennote::score
