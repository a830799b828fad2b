#include "score/voices.hpp"

#include <algorithm>
#include <cmath>

#include "score/algorithms.hpp"
#include "score/length_costs.hpp"
#include "score/params.hpp"

namespace eigennote::score {
namespace {

constexpr int kUnassignedVoice = -1;

/// Returns twice the distance in semitones between the centres of the two pitch ranges.
int computePitchDistance(const VoiceChord& chord, std::span<const ScoreNote> notes) {
  return std::abs(chord.notes.front().pitch + chord.notes.back().pitch - notes.front().pitch -
                  notes.back().pitch);
}

/// At most one of `activeChords` can continue in the other voice when `newNotes` start: the most
/// distant one that lies entirely above or below them. Assigns its voice and returns it, or null.
/// All the others are truncated at the new notes' tick.
VoiceChord* resolveOverlappingChords(std::span<VoiceChord* const> activeChords,
                                     std::span<const ScoreNote> newNotes) {
  const auto isAbove = [&](const VoiceChord& chord) {
    return chord.notes.front().pitch > newNotes.back().pitch;
  };
  VoiceChord* continuing = nullptr;
  for (VoiceChord* chord : activeChords) {
    const bool isBelow = chord->notes.back().pitch < newNotes.front().pitch;
    const bool canContinue = (isAbove(*chord) && chord->voice != kLowerVoice) ||
                             (isBelow && chord->voice != kUpperVoice);
    if (canContinue && (continuing == nullptr || computePitchDistance(*chord, newNotes) >
                                                     computePitchDistance(*continuing, newNotes)))
      continuing = chord;
  }
  for (VoiceChord* chord : activeChords) {
    if (chord != continuing) chord->endTick = newNotes.front().tick;
  }
  if (continuing != nullptr) continuing->voice = isAbove(*continuing) ? kUpperVoice : kLowerVoice;
  return continuing;
}

/// Gives each unassigned chord the voice of the assigned chord in the same beat that is nearest in
/// pitch, so that beams are not broken. With no such chord it gets the upper voice.
void assignRemainingVoices(std::vector<VoiceChord>& chords, const TimeMap& timeMap) {
  const auto getBeat = [&](const VoiceChord& chord) {
    return std::floor(timeMap.tickToBeat(chord.tick));
  };
  for (auto beatBegin = chords.begin(); beatBegin != chords.end();) {
    const auto beatEnd = std::find_if(beatBegin, chords.end(), [&](const VoiceChord& chord) {
      return getBeat(chord) > getBeat(*beatBegin);
    });
    for (VoiceChord& chord : std::span(beatBegin, beatEnd)) {
      if (chord.voice != kUnassignedVoice) continue;
      const VoiceChord* nearest = nullptr;
      for (const VoiceChord& other : std::span(beatBegin, beatEnd)) {
        if (other.voice == kUnassignedVoice) continue;
        if (nearest == nullptr ||
            computePitchDistance(other, chord.notes) < computePitchDistance(*nearest, chord.notes))
          nearest = &other;
      }
      chord.voice = nearest != nullptr ? nearest->voice : kUpperVoice;
    }
    beatBegin = beatEnd;
  }
}

/// Whether every note of `chord` sounds for much less than its written length.
bool isPlayedShort(const VoiceChord& chord, const TimeMap& timeMap) {
  const int maxLengthTicks =
      std::max(kQuarterTicks, timeMap.getBarAtTick(chord.tick).getBeatTicks());
  const double writtenSeconds =
      timeMap.tickToSeconds(chord.endTick) - timeMap.tickToSeconds(chord.tick);
  const double maxSeconds = std::min(ScoreParams::kMaxStaccatoSeconds,
                                     ScoreParams::kMaxStaccatoFraction * writtenSeconds);
  return chord.endTick - chord.tick <= maxLengthTicks &&
         writtenSeconds >= ScoreParams::kMinStaccatoWrittenSeconds &&
         std::ranges::all_of(chord.notes, [&](const ScoreNote& note) {
           return note.endSeconds - note.startSeconds < maxSeconds &&
                  note.ornament == Ornament::kNone && !note.isLengthExact;
         });
}

/// Marks a short chord as staccato if an adjacent chord is also short, or if it is written as at
/// least a quarter note. Any other isolated short chord is treated as unintended.
void markStaccato(std::vector<VoiceChord>& chords, const TimeMap& timeMap) {
  const auto isShort = [&](int index) {
    return index >= 0 && index < getCount(chords) && isPlayedShort(chords[index], timeMap);
  };
  for (int index = 0; index < getCount(chords); ++index) {
    VoiceChord& chord = chords[index];
    chord.isStaccato = isShort(index) && (chord.endTick - chord.tick >= kQuarterTicks ||
                                          isShort(index - 1) || isShort(index + 1));
  }
}

/// Attaches each grace note to the last chord at its tick, which is the highest.
void attachGraceNotes(std::vector<VoiceChord>& chords, std::span<const ScoreNote> graceNotes) {
  for (int index = getCount(chords); index-- > 0;) {
    std::size_t count = 0;
    while (count < graceNotes.size() &&
           graceNotes[graceNotes.size() - 1 - count].tick >= chords[index].tick)
      ++count;
    chords[index].graceNotes = graceNotes.last(count);
    graceNotes = graceNotes.first(graceNotes.size() - count);
  }
}

}  // namespace

std::vector<VoiceChord> assignVoices(ScoreNotes& notes, const ScoreNotes& graceNotes,
                                     int maxVoiceCount, const TimeMap& timeMap,
                                     const NetworkModel& lengthNetwork) {
  const std::vector<OnsetGroup> groups = groupByTick(notes);
  std::vector<VoiceChord> chords;
  // No reallocation may occur, since `activeChords` points into `chords`.
  chords.reserve(2 * groups.size());
  std::vector<VoiceChord*> activeChords;
  for (int groupIndex = 0; groupIndex < getCount(groups); ++groupIndex) {
    const OnsetGroup group = groups[groupIndex];
    const int tick = group.front().tick;
    std::erase_if(activeChords, [&](const VoiceChord* chord) { return chord->endTick <= tick; });
    const VoiceChord* continuing = resolveOverlappingChords(activeChords, group);
    std::erase_if(activeChords, [&](const VoiceChord* chord) { return chord != continuing; });

    const LengthCosts costs(groups, groupIndex, maxVoiceCount > 1, timeMap, lengthNetwork);
    const auto addChord = [&](int firstNote, int endNote, int voice) {
      chords.push_back({.tick = tick,
                        .endTick = costs.findBestEnd(firstNote, endNote).endTick,
                        .voice = voice,
                        .notes = group.subspan(firstNote, endNote - firstNote)});
      activeChords.push_back(&chords.back());
    };
    const int noteCount = getCount(group);
    const int split =
        maxVoiceCount > 1 && continuing == nullptr ? costs.findBestVoiceSplit(noteCount) : 0;
    if (split > 0) {
      addChord(0, split, kLowerVoice);
      addChord(split, noteCount, kUpperVoice);
    } else {
      addChord(0, noteCount, continuing != nullptr ? 1 - continuing->voice : kUnassignedVoice);
    }
  }
  assignRemainingVoices(chords, timeMap);
  if (ScoreParams::kDetectStaccato) markStaccato(chords, timeMap);
  attachGraceNotes(chords, graceNotes);
  return chords;
}

}  // namespace eigennote::score
