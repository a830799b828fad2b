#include "score/engraver.hpp"

#include <algorithm>
#include <cmath>

#include "score/algorithms.hpp"
#include "score/directions.hpp"
#include "score/drum_staff.hpp"
#include "score/hands.hpp"
#include "score/lead_sheet.hpp"
#include "score/ornaments.hpp"
#include "score/params.hpp"
#include "score/part.hpp"
#include "score/playback.hpp"

namespace eigennote::score {
namespace {

/// Removes each of `graceNotes` that has none of `notes` at its tick.
void removeOrphanGraceNotes(ScoreNotes& graceNotes, const ScoreNotes& notes) {
  std::erase_if(graceNotes, [&](const ScoreNote& graceNote) {
    return !std::ranges::binary_search(notes, graceNote.tick, {}, &ScoreNote::tick);
  });
}

/// Rounds each chord's end up to a multiple of `slotTicks` within its beat, unless `slotTicks` is 0
/// or that beat has an onset off this grid, as in a tuplet.
void extendChordsToGrid(StaffDraft& staff, int slotTicks, const TimeMap& timeMap) {
  if (slotTicks == 0) return;
  for (VoiceChord& chord : staff.chords) {
    const int beatEndTick = timeMap.getNextBeatTick(chord.endTick - 1);
    const int beatTick = beatEndTick - timeMap.getBarAtTick(chord.endTick - 1).getBeatTicks();
    const bool isOnGrid =
        std::all_of(std::ranges::lower_bound(staff.notes, beatTick, {}, &ScoreNote::tick),
                    std::ranges::lower_bound(staff.notes, beatEndTick, {}, &ScoreNote::tick),
                    [&](const ScoreNote& note) { return (note.tick - beatTick) % slotTicks == 0; });
    if (isOnGrid)
      chord.endTick =
          std::min(beatEndTick, chord.endTick + floorMod(beatTick - chord.endTick, slotTicks));
  }
}

/// Chord symbols help unless the music is one line or solo piano, only drums are visible, or the
/// chords change too often, as in a fugue.
bool areChordSymbolsUseful(const ScoreInput& input) {
  const std::vector<ScoreSource>& sources = input.sources;
  const bool isMonophonic = sources.size() == 1 && sources.front().role != Role::kHarmony;
  const bool showsOnlyDrums = std::ranges::all_of(sources, [](const ScoreSource& source) {
    return !source.isVisible || source.role == Role::kDrums;
  });
  // The input's last bar is a spare copy.
  const bool hasSparseChords =
      getCount(input.chordIntervals) <= ScoreParams::kMaxChordsPerBar * (getCount(input.bars) - 1);
  return !isMonophonic && !std::ranges::all_of(sources, &ScoreSource::isPiano) && !showsOnlyDrums &&
         (hasSparseChords || std::ranges::contains(sources, Role::kDrums, &ScoreSource::role));
}

/// Runs the stages in order: staff assignment, quantisation, voice assignment and notation.
class Engraver {
 public:
  Engraver(const ScoreInput& input, const EngravingOptions& options, const ScoreModel& model)
      : input_(input), options_(options), model_(model), timeMap_(input) {
    score_.playback = createPerformedPlayback(input, timeMap_);
  }

  Score buildScore() && {
    std::vector<QuantiserTrack> tracks;
    for (const ScoreSource& source : input_.sources) addPartDraft(source, tracks);
    quantiseTracks(tracks, timeMap_, input_.hasSwing, model_.rhythmPriors);
    QuantiserTrack* nextTrack = tracks.data();
    for (PartDraft& draft : drafts_) {
      for (StaffDraft& staff : draft.staves) {
        staff.notes.swap(nextTrack++->notes);
        buildChords(draft, staff);
      }
    }
    // An ornament's principal note may itself have been merged into another note.
    for (NotePlayback& note : score_.playback) {
      while (note.writtenNoteIndex != score_.playback[note.writtenNoteIndex].writtenNoteIndex)
        note.writtenNoteIndex = score_.playback[note.writtenNoteIndex].writtenNoteIndex;
    }
    computeBarLines();
    const MeasureRange measures{timeMap_, score_.firstBar, score_.barLineTicks};
    for (PartDraft& draft : drafts_) {
      if (!input_.sources[draft.sourceIndex].isVisible) continue;
      if (options_.leadSheet && !draft.isDrums) reduceToMelody(draft);
      score_.parts.push_back(buildPart(draft, options_, measures, model_.spellingNetwork));
    }
    if (!score_.parts.empty()) {
      Staff& topStaff = score_.parts.front().staves.front();
      addTempoMarks(topStaff, measures);
      score_.hasChordSymbols =
          options_.chordSymbols.value_or(options_.leadSheet || areChordSymbolsUseful(input_));
      if (score_.hasChordSymbols) addChordSymbols(topStaff, input_.chordIntervals, measures);
    }
    return std::move(score_);
  }

 private:
  /// Adds a draft with empty staves for `source`, and appends each staff's notes to `tracks`.
  void addPartDraft(const ScoreSource& source, std::vector<QuantiserTrack>& tracks) {
    PartDraft& draft = drafts_.emplace_back();
    draft.sourceIndex = getCount(drafts_) - 1;
    const auto singerCount =
        std::ranges::count(input_.sources, SourceFamily::kSung, &ScoreSource::family);
    draft.convention = selectConvention(source, singerCount > 1);
    draft.openStrings = source.openStrings;
    draft.capo = source.capo;
    if (source.isPiano()) draft.pedalIntervals = input_.pedalIntervals;
    draft.isDrums = source.role == Role::kDrums;
    draft.staves = std::vector<StaffDraft>(draft.convention.clefsByStaff.size());

    std::array<ScoreNotes, 2> notesByStaff{source.notes};
    if (draft.staves.size() == 2) {
      if (ScoreParams::kDetectRolledChords) mergeRolledChords(notesByStaff[0], timeMap_);
      notesByStaff = splitHands(notesByStaff[0], model_.handNetwork);
    }
    for (ScoreNotes& notes : std::span(notesByStaff).first(draft.staves.size())) {
      if (ScoreParams::kDetectOrnaments && !draft.isDrums)
        collapseOrnaments(notes, timeMap_, score_.playback);
      if (ScoreParams::kMergeScoops && options_.leadSheet && source.family == SourceFamily::kSung) {
        const int performedCount = getCount(notes);
        mergeScoops(notes, timeMap_, score_.playback);
        // A scoop blurs its note's onset, which precise timing would write as a syncopation.
        draft.convention.precision.mayBePrecise = getCount(notes) == performedCount;
      }
      tracks.push_back({std::move(notes), draft.convention.precision, options_.rhythmLimits});
    }
  }

  /// Sets `staff.chords` from its quantised notes, and updates their playback timing.
  void buildChords(const PartDraft& draft, StaffDraft& staff) {
    if (!draft.isDrums) staff.graceNotes = extractGraceNotes(staff.notes);
    mergeDuplicateNotes(staff.notes, score_.playback);
    if (!options_.ornaments) removeOrnaments(staff.notes, staff.graceNotes, score_.playback);
    staff.chords = draft.isDrums ? assignDrumVoices(staff.notes, timeMap_)
                                 : assignVoices(staff.notes, staff.graceNotes,
                                                draft.convention.maxVoicesPerStaff, timeMap_,
                                                model_.lengthNetwork);
    extendChordsToGrid(staff, options_.rhythmLimits.minSlotTicks, timeMap_);
    applyWrittenTiming(staff.chords, timeMap_, input_.hasSwing, score_.playback);
  }

  /// Reduces `draft` to the melody of its top staff, with no tablature or pedal, for a lead sheet.
  void reduceToMelody(PartDraft& draft) const {
    if (draft.staves.size() > 1) draft.staves.pop_back();
    StaffDraft& staff = draft.staves.front();
    staff.notes = extractTopLine(staff.notes);
    removeOrphanGraceNotes(staff.graceNotes, staff.notes);
    staff.chords = assignVoices(staff.notes, staff.graceNotes, 1, timeMap_, model_.lengthNetwork);
    extendChordsToGrid(staff, options_.rhythmLimits.minSlotTicks, timeMap_);
    const bool isSung = input_.sources[draft.sourceIndex].family == SourceFamily::kSung;
    for (VoiceChord& chord : staff.chords) {
      chord.endTick = std::min(chord.endTick, score_.barLineTicks.back());
      // A sung note is cut short by its consonants, which is no articulation.
      chord.isStaccato = chord.isStaccato && !isSung;
    }
    if (draft.convention.transpositionSemitones == 0)
      draft.convention.clefsByStaff[0] = selectVocalClef(staff.notes);
    draft.openStrings = {};
    draft.pedalIntervals = {};
  }

  /// Sets `firstBar` and `barLineTicks` to cover the chords of all parts, including hidden ones.
  void computeBarLines() {
    int startTick = timeMap_.getBars().back().getEndTick();
    int endTick = 0;
    for (const PartDraft& draft : drafts_) {
      for (const StaffDraft& staff : draft.staves) {
        for (const VoiceChord& chord : staff.chords) {
          startTick = std::min(startTick, chord.tick);
          endTick = std::max(endTick, chord.endTick);
        }
      }
    }
    if (endTick == 0) startTick = 0;
    score_.firstBar = timeMap_.getBarIndexAtTick(startTick);
    score_.barLineTicks.push_back(findFirstMeasureTick(startTick));
    const int lastBar = timeMap_.getBarIndexAtTick(std::max(startTick, endTick - 1));
    for (int bar = score_.firstBar; bar <= lastBar; ++bar)
      score_.barLineTicks.push_back(timeMap_.getBars()[bar].getEndTick());
  }

  /// Returns the tick at which the first measure starts: its bar line, or for a pickup the last
  /// eighth at or before `firstOnsetTick`.
  [[nodiscard]] int findFirstMeasureTick(int firstOnsetTick) const {
    const Bar& bar = timeMap_.getBarAtTick(firstOnsetTick);
    if (score_.firstBar >= input_.firstCompleteBar) return bar.startTick;
    const int beatTick = timeMap_.beatToTick(std::floor(timeMap_.tickToBeat(firstOnsetTick)));
    // A pickup cannot start inside a tuplet, so a beat with one is included in full.
    for (const PartDraft& draft : drafts_) {
      for (const StaffDraft& staff : draft.staves) {
        for (const ScoreNote& note : staff.notes) {
          if (note.tick >= beatTick + bar.getBeatTicks()) break;
          if ((note.tick - beatTick) % kThirtySecondTicks != 0) return beatTick;
        }
      }
    }
    return firstOnsetTick - (firstOnsetTick - beatTick) % kEighthTicks;
  }

  const ScoreInput& input_;
  const EngravingOptions& options_;
  const ScoreModel& model_;
  TimeMap timeMap_;
  /// One for each source.
  std::vector<PartDraft> drafts_;
  Score score_;
};

}  // namespace

Score engraveScore(ScoreInput input, const EngravingOptions& options, const ScoreModel& model) {
  if (options.leadSheet) selectLeadSource(input);
  return Engraver(input, options, model).buildScore();
}

}  // namespace eigennote::score
