#include "score/hands.hpp"

#include <algorithm>

#include "score/algorithms.hpp"
#include "score/hand_features.hpp"
#include "score/model.hpp"
#include "score/onset_groups.hpp"
#include "score/params.hpp"

namespace eigennote::score {
namespace {

/// Returns the cost of playing `notes`, which are sorted by pitch, with one hand.
float computeHandSpanCost(OnsetGroup notes) {
  const int spanSemitones = notes.empty() ? 0 : notes.back().pitch - notes.front().pitch;
  return ScoreParams::kHandSpanCostPerSemitone *
         static_cast<float>(std::max(0, spanSemitones - ScoreParams::kMaxHandSpanSemitones));
}

/// Returns how many of the lowest notes of `group` go to the lower staff. `lowerStaffLogits` has
/// the network's output for each note of `group`.
std::size_t findBestSplitIndex(OnsetGroup group, const float* lowerStaffLogits) {
  std::size_t bestSplit = 0;
  float minCost = computeHandSpanCost(group);
  float networkCost = 0;
  for (std::size_t split = 1; split <= group.size(); ++split) {
    networkCost -= lowerStaffLogits[split - 1];
    const float cost = networkCost + computeHandSpanCost(group.first(split)) +
                       computeHandSpanCost(group.subspan(split));
    if (cost < minCost) {
      bestSplit = split;
      minCost = cost;
    }
  }
  return bestSplit;
}

bool isBareOctave(OnsetGroup group) {
  return group.size() == 2 && group[1].pitch - group[0].pitch == 12;
}

/// Whether `groups[index]` is a bare octave in a fast run of mostly such octaves, with no chords.
bool isInOctaveRun(std::span<const OnsetGroup> groups, int index) {
  constexpr int kRadius = 5;
  const int first = std::max(0, index - kRadius);
  const auto run = groups.subspan(first, std::min(getCount(groups), index + kRadius + 1) - first);
  const double runSeconds = run.back()[0].startSeconds - run.front()[0].startSeconds;
  return isBareOctave(groups[index]) && std::ranges::count_if(run, isBareOctave) > kRadius &&
         runSeconds < ScoreParams::kMaxOctaveRunStepSeconds * getCount(run) &&
         std::ranges::all_of(
             run, [](OnsetGroup group) { return group.size() == 1 || isBareOctave(group); });
}

}  // namespace

std::array<ScoreNotes, 2> splitHands(ScoreNotes notes, const NetworkModel& handNetwork) {
  // The groups are found first, because feature extraction reorders the notes within each.
  const std::vector<OnsetGroup> groups = groupByStartTime(notes);
  const std::vector<float> lowerStaffLogits =
      predictLogits(handNetwork, extractHandFeatures(notes));
  std::array<ScoreNotes, 2> staves;
  for (int index = 0; index < getCount(groups); ++index) {
    const OnsetGroup group = groups[index];
    const std::size_t split =
        ScoreParams::kSplitOctaveRuns && isInOctaveRun(groups, index)
            ? 1
            : findBestSplitIndex(group, &lowerStaffLogits[group.data() - notes.data()]);
    for (std::size_t i = 0; i < group.size(); ++i) staves[i < split ? 1 : 0].push_back(group[i]);
  }
  for (ScoreNotes& staff : staves)
    sortByKey(staff, [](const ScoreNote& note) { return note.startSeconds; });
  return staves;
}

}  // namespace eigennote::score
