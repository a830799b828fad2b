#include "score/ornaments.hpp"

#include <algorithm>
#include <cmath>

#include "score/algorithms.hpp"
#include "score/line_of_fifths.hpp"
#include "score/onset_clusters.hpp"
#include "score/params.hpp"

namespace eigennote::score {
namespace {

/// Returns the indices of the notes from `firstIndex` that alternate between two pitches one or two
/// semitones apart, at intervals of about `maxStepSeconds` or less.
std::vector<int> findAlternation(const ScoreNotes& notes, int firstIndex, double maxStepSeconds) {
  // A single interval may exceed `maxStepSeconds` by this factor. The caller checks the mean.
  constexpr double kMaxStepRatio = 1.4;
  // Notes of other voices may lie between those of the alternation.
  constexpr int kMaxIndexGap = 6;
  std::vector<int> indices{firstIndex};
  for (int index = firstIndex + 1;
       index < getCount(notes) && index - indices.back() <= kMaxIndexGap; ++index) {
    const ScoreNote& previous = notes[indices.back()];
    const double stepSeconds = notes[index].startSeconds - previous.startSeconds;
    if (stepSeconds > kMaxStepRatio * maxStepSeconds) break;
    const int semitones = std::abs(notes[index].pitch - previous.pitch);
    const bool alternates =
        indices.size() < 2 || notes[index].pitch == notes[indices[indices.size() - 2]].pitch;
    if (stepSeconds >= kSimultaneousSeconds && semitones >= 1 && semitones <= 2 && alternates)
      indices.push_back(index);
  }
  return indices;
}

/// Returns the ornament that the alternating notes at `indices` form, if any.
Ornament classifyOrnament(const ScoreNotes& notes, const std::vector<int>& indices,
                          double maxStepSeconds) {
  // A short ornament is followed by a gap of this many steps, unlike the same notes within a run.
  constexpr double kMinFinalGapSteps = 1.6;
  if (indices.size() < 3) return Ornament::kNone;
  const ScoreNote& first = notes[indices.front()];
  const ScoreNote& last = notes[indices.back()];
  const double meanStepSeconds = (last.startSeconds - first.startSeconds) / (getCount(indices) - 1);
  if (meanStepSeconds > maxStepSeconds) return Ornament::kNone;
  if (getCount(indices) >= ScoreParams::kMinTrillNoteCount) return Ornament::kTrill;
  const bool hasFinalGap = indices.back() + 1 == getCount(notes) ||
                           notes[indices.back() + 1].startSeconds - last.startSeconds >
                               kMinFinalGapSteps * meanStepSeconds;
  if (!hasFinalGap || meanStepSeconds > ScoreParams::kMaxMordentStepSeconds) return Ornament::kNone;
  if (indices.size() > 3) return Ornament::kTrill;
  return notes[indices[1]].pitch > first.pitch ? Ornament::kUpperMordent : Ornament::kLowerMordent;
}

/// Returns the index of the last note of the run from `firstIndex` in which each note is at least
/// two semitones above the previous one and starts within `maxStepSeconds` of it.
int findArpeggioLastIndex(const ScoreNotes& notes, int firstIndex, double maxStepSeconds) {
  int index = firstIndex;
  while (index + 1 < getCount(notes) && notes[index + 1].pitch - notes[index].pitch >= 2 &&
         notes[index + 1].startSeconds - notes[index].startSeconds < maxStepSeconds)
    ++index;
  return index;
}

/// Sets `isGrace` on each note of `group` that a later note of the group follows melodically.
void markGraceNotes(OnsetGroup group) {
  constexpr int kMaxLookahead = 16;
  for (int index = 0; index < getCount(group); ++index) {
    const OnsetGroup laterNotes =
        group.subspan(index, std::min(kMaxLookahead, getCount(group) - index));
    group[index].isGrace = std::ranges::any_of(laterNotes, [&](const ScoreNote& later) {
      return isMelodicSuccession(group[index], later);
    });
  }
}

double getHeldSeconds(const ScoreNote& note) { return note.releaseSeconds - note.startSeconds; }

/// Whether `pitch` is in the scale of the key signature `keyFifths`.
bool isDiatonicPitch(int pitch, int keyFifths) {
  return floorMod(7 * pitch - keyFifths + 1, 12) < 7;
}

/// Whether `note` is a scoop into `principal`, or a fall from it.
bool isScoopOf(const ScoreNote& note, const ScoreNote& principal, const TimeMap& timeMap) {
  constexpr double kMinPrincipalRatio = 1.25;
  const int keyFifths =
      timeMap.getBarAtBeat(static_cast<int>(timeMap.secondsToBeat(note.startSeconds))).fifths;
  const bool isDiatonic = isDiatonicPitch(note.pitch, keyFifths);
  const double maxSeconds =
      isDiatonic ? ScoreParams::kMaxDiatonicScoopSeconds : ScoreParams::kMaxChromaticScoopSeconds;
  // Negative if the notes overlap.
  const double gapSeconds = std::max(note.startSeconds, principal.startSeconds) -
                            std::min(note.releaseSeconds, principal.releaseSeconds);
  const int semitones = std::abs(note.pitch - principal.pitch);
  return !note.isLengthExact && !principal.isLengthExact && semitones >= 1 && semitones <= 2 &&
         std::abs(gapSeconds) <= ScoreParams::kMaxScoopGapSeconds &&
         getHeldSeconds(note) <= maxSeconds &&
         getHeldSeconds(principal) >= kMinPrincipalRatio * getHeldSeconds(note);
}

}  // namespace

void collapseOrnaments(ScoreNotes& notes, const TimeMap& timeMap,
                       std::span<NotePlayback> playback) {
  const auto isCollapsed = [&](const ScoreNote& note) {
    return playback[note.index].writtenNoteIndex != note.index;
  };
  for (int firstIndex = 0; firstIndex < getCount(notes); ++firstIndex) {
    ScoreNote& principal = notes[firstIndex];
    if (isCollapsed(principal) || principal.ornament != Ornament::kNone) continue;
    const double maxStepSeconds = std::min(
        ScoreParams::kMaxTrillStepSeconds,
        ScoreParams::kMaxTrillStepBeats * timeMap.getBeatDurationAt(principal.startSeconds));
    const std::vector<int> indices = findAlternation(notes, firstIndex, maxStepSeconds);
    const Ornament ornament = classifyOrnament(notes, indices, maxStepSeconds);
    if (ornament == Ornament::kNone) continue;

    // A trill is written on its lower note.
    ScoreNote& auxiliary = notes[indices[1]];
    if (ornament == Ornament::kTrill && auxiliary.pitch < principal.pitch)
      std::swap(principal, auxiliary);
    principal.startSeconds = std::min(principal.startSeconds, auxiliary.startSeconds);
    principal.releaseSeconds = notes[indices.back()].releaseSeconds;
    principal.ornament = ornament;
    for (const int index : indices) playback[notes[index].index].writtenNoteIndex = principal.index;
  }
  std::erase_if(notes, isCollapsed);
}

void mergeScoops(ScoreNotes& notes, const TimeMap& timeMap, std::span<NotePlayback> playback) {
  ScoreNotes principals;
  for (int index = 0; index < getCount(notes); ++index) {
    const ScoreNote& note = notes[index];
    ScoreNote* principal = nullptr;
    if (index + 1 < getCount(notes) && isScoopOf(note, notes[index + 1], timeMap)) {
      principal = &notes[index + 1];
    } else if (!principals.empty() && isScoopOf(note, principals.back(), timeMap)) {
      principal = &principals.back();
    } else {
      principals.push_back(note);
      continue;
    }
    principal->startSeconds = std::min(principal->startSeconds, note.startSeconds);
    principal->releaseSeconds = std::max(principal->releaseSeconds, note.releaseSeconds);
    principal->endSeconds = std::max(principal->endSeconds, note.endSeconds);
    playback[note.index].writtenNoteIndex = principal->index;
  }
  notes.swap(principals);
}

void removeOrnaments(ScoreNotes& notes, ScoreNotes& graceNotes, std::span<NotePlayback> playback) {
  for (ScoreNote& note : notes) {
    note.ornament = Ornament::kNone;
    note.isRolled = false;
  }
  for (const ScoreNote& graceNote : graceNotes) {
    const auto chord = std::ranges::equal_range(notes, graceNote.tick, {}, &ScoreNote::tick);
    const auto principal = std::ranges::min_element(
        chord, {}, [&](const ScoreNote& note) { return std::abs(note.pitch - graceNote.pitch); });
    playback[graceNote.index].writtenNoteIndex = principal->index;
  }
  graceNotes.clear();
}

void mergeRolledChords(ScoreNotes& notes, const TimeMap& timeMap) {
  for (int firstIndex = 0, lastIndex = 0; firstIndex < getCount(notes);
       firstIndex = lastIndex + 1) {
    const double maxStepSeconds = std::min(
        ScoreParams::kMaxRollStepSeconds,
        ScoreParams::kMaxRollStepBeats * timeMap.getBeatDurationAt(notes[firstIndex].startSeconds));
    lastIndex = findArpeggioLastIndex(notes, firstIndex, maxStepSeconds);
    const OnsetGroup roll(&notes[firstIndex], lastIndex + 1 - firstIndex);
    const double lastOnsetSeconds = roll.back().startSeconds;
    const double spreadSeconds = lastOnsetSeconds - roll.front().startSeconds;
    const bool isSustained = std::ranges::all_of(roll, [&](const ScoreNote& note) {
      return note.endSeconds > lastOnsetSeconds + spreadSeconds;
    });
    if (roll.size() < 3 || spreadSeconds < ScoreParams::kMinRollSpreadSeconds || !isSustained ||
        !isIsolated(notes, firstIndex, lastIndex, ScoreParams::kMinRollIsolationSeconds))
      continue;
    for (ScoreNote& note : roll) {
      note.startSeconds = lastOnsetSeconds - spreadSeconds / 2;
      note.releaseSeconds = std::max(note.releaseSeconds, roll.back().releaseSeconds);
      note.isRolled = true;
    }
  }
}

ScoreNotes extractGraceNotes(ScoreNotes& notes) {
  for (const OnsetGroup group : groupByTick(notes)) markGraceNotes(group);
  ScoreNotes graceNotes;
  for (const ScoreNote& note : notes) {
    if (note.isGrace) graceNotes.push_back(note);
  }
  std::erase_if(notes, [](const ScoreNote& note) { return note.isGrace; });
  return graceNotes;
}

void mergeDuplicateNotes(ScoreNotes& notes, std::span<NotePlayback> playback) {
  sortGroupsByPitch(notes, groupByTick(notes));
  ScoreNotes uniqueNotes;
  for (const ScoreNote& note : notes) {
    ScoreNote* previous = uniqueNotes.empty() ? nullptr : &uniqueNotes.back();
    if (previous != nullptr && previous->tick == note.tick && previous->pitch == note.pitch) {
      previous->releaseSeconds = std::max(previous->releaseSeconds, note.releaseSeconds);
      playback[note.index].writtenNoteIndex = previous->index;
    } else {
      uniqueNotes.push_back(note);
    }
  }
  notes.swap(uniqueNotes);
}

}  // namespace eigennote::score
