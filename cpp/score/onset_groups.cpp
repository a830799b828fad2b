#include "score/onset_groups.hpp"

#include "score/algorithms.hpp"

namespace eigennote::score {
namespace {

/// Starts a new group at each note for which `isSameGroup(firstNoteOfGroup, note)` is false.
template <class IsSameGroup>
std::vector<OnsetGroup> splitIntoGroups(ScoreNotes& notes, const IsSameGroup& isSameGroup) {
  std::vector<OnsetGroup> groups;
  for (ScoreNote& note : notes) {
    if (groups.empty() || !isSameGroup(groups.back().front(), note)) groups.emplace_back(&note, 0);
    groups.back() = {groups.back().data(), &note + 1};
  }
  return groups;
}

}  // namespace

std::vector<OnsetGroup> groupByStartTime(ScoreNotes& notes, double maxSpreadSeconds) {
  return splitIntoGroups(notes, [&](const ScoreNote& first, const ScoreNote& note) {
    return note.startSeconds - first.startSeconds < maxSpreadSeconds;
  });
}

std::vector<OnsetGroup> groupByTick(ScoreNotes& notes) {
  return splitIntoGroups(
      notes, [](const ScoreNote& first, const ScoreNote& note) { return note.tick == first.tick; });
}

void sortGroupsByPitch(ScoreNotes& notes, const std::vector<OnsetGroup>& groups) {
  // Larger than any pitch, so the group index is the primary sort key.
  constexpr double kGroupKeyStride = 256;
  std::vector<double> sortKeys;
  for (int i = 0; i < getCount(groups); ++i) {
    for (const ScoreNote& note : groups[i]) sortKeys.push_back(kGroupKeyStride * i + note.pitch);
  }
  // `notes` keeps its storage, so the spans in `groups` stay valid.
  const ScoreNotes unsorted = notes;
  ScoreNote* next = notes.data();
  for (const int i : argsort(sortKeys)) *next++ = unsorted[i];
}

double computePitchQuantile(const ScoreNotes& notes, double fraction) {
  std::vector<double> pitches;
  for (const ScoreNote& note : notes) pitches.push_back(note.pitch);
  return computeQuantile(pitches, fraction);
}

}  // namespace eigennote::score
