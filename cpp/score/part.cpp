#include "score/part.hpp"

#include "score/algorithms.hpp"
#include "score/directions.hpp"
#include "score/drum_staff.hpp"
#include "score/fretboard.hpp"
#include "score/line_of_fifths.hpp"
#include "score/spelling.hpp"
#include "score/tunings.hpp"

namespace eigennote::score {
namespace {

/// The MIDI pitches that lie within MusicXML's octaves 0 to 9 in every spelling.
constexpr int kMinWrittenPitch = 14;
constexpr int kMaxWrittenPitch = 129;

/// Returns the notes of all staves of `draft`, sorted by tick, with grace notes first.
std::vector<ScoreNote*> getNotesByTick(PartDraft& draft) {
  std::vector<ScoreNote*> notes;
  for (StaffDraft& staff : draft.staves) {
    for (ScoreNotes* staffNotes : {&staff.graceNotes, &staff.notes}) {
      for (ScoreNote& note : *staffNotes) notes.push_back(&note);
    }
  }
  sortByKey(notes, [](const ScoreNote* note) { return note->tick - (note->isGrace ? 0.5 : 0); });
  return notes;
}

/// Moves `pitch` by octaves into the range that MusicXML can represent.
int wrapToWrittenRange(int pitch) {
  while (pitch < kMinWrittenPitch) pitch += 12;
  while (pitch > kMaxWrittenPitch) pitch -= 12;
  return pitch;
}

/// Assigns strings by the written rhythm: the notes of one tick are fingered together, and each
/// grace note alone. It overwrites the notes' times to force that grouping.
void assignStringsAsWritten(ScoreNotes& notes, std::span<const int> openStrings,
                            const TimeMap& timeMap) {
  // Longer than a strum, so that `assignStrings` starts a new group.
  constexpr double kGroupSpacingSeconds = 0.1;
  double delaySeconds = 0;
  for (int index = 0; index < getCount(notes); ++index) {
    if (index > 0 && (notes[index - 1].isGrace || notes[index - 1].tick != notes[index].tick))
      delaySeconds += kGroupSpacingSeconds;
    notes[index].startSeconds = timeMap.tickToSeconds(notes[index].tick) + delaySeconds;
    notes[index].endSeconds += delaySeconds;
  }
  assignStrings(notes, openStrings);
  refingerWideGrips(notes, openStrings);
}

/// Returns a copy of `staff` with only the noteheads that have a string. It has no visible rests,
/// beams or articulations, since the staff above it shows those.
Staff convertToTablature(Staff staff, const MeasureRange& measures) {
  for (Measure& measure : staff) {
    for (Symbol& symbol : measure.voices.front()) {
      std::erase_if(symbol.heads, [](const Notehead& head) { return head.string == 0; });
      symbol.hidden = symbol.heads.empty();
      symbol.beams.clear();
      symbol.staccato = symbol.fermata = symbol.rolled = false;
      symbol.ornament = Ornament::kNone;
    }
    std::erase_if(measure.voices.front(),
                  [](const Symbol& symbol) { return symbol.isGrace() && symbol.hidden; });
  }
  addMark(staff, measures, {0, Mark::Kind::kClef, static_cast<int>(Clef::kTab)});
  return staff;
}

Part buildDrumPart(const PartDraft& draft, const MeasureRange& measures) {
  Part part{draft.sourceIndex};
  Staff& staff = part.staves.emplace_back(buildStaff(draft.staves.front().chords, measures));
  applyDrumNotation(staff);
  addMark(staff, measures, {0, Mark::Kind::kClef, static_cast<int>(Clef::kPercussion)});
  return part;
}

}  // namespace

Part buildPart(PartDraft& draft, const EngravingOptions& options, const MeasureRange& measures,
               const NetworkModel& spellingNetwork) {
  if (draft.isDrums) return buildDrumPart(draft, measures);
  Part part{draft.sourceIndex, draft.convention.transpositionSemitones};
  // A transposition by whole octaves only avoids ledger lines, so concert pitch keeps it.
  if (options.concertPitch && part.transpositionSemitones % 12 != 0) {
    part.transpositionSemitones = 0;
    draft.convention.clefsByStaff.front().push_back({Clef::kBass});
  }
  const int shiftSemitones = options.transposeSemitones - part.transpositionSemitones;
  const bool hasTablature = options.tablature && !draft.openStrings.empty();

  // Spelling and fingering need the notes of all staves in one sequence, so they work on a copy.
  const std::vector<ScoreNote*> draftNotes = getNotesByTick(draft);
  ScoreNotes notes;
  std::vector<int> keyFifths;
  for (const ScoreNote* note : draftNotes) {
    notes.push_back(*note);
    notes.back().pitch = wrapToWrittenRange(note->pitch + shiftSemitones);
    if (shiftSemitones != 0 || !hasTablature) notes.back().string = 0;
    keyFifths.push_back(
        transposeKeySignature(measures.timeMap.getBarAtTick(note->tick).fifths, shiftSemitones));
  }
  spellNotes(notes, keyFifths, spellingNetwork);
  if (hasTablature) assignStringsAsWritten(notes, draft.openStrings, measures.timeMap);
  for (int index = 0; index < getCount(notes); ++index) *draftNotes[index] = notes[index];

  for (const StaffDraft& staffDraft : draft.staves) {
    Staff& staff = part.staves.emplace_back(buildStaff(staffDraft.chords, measures));
    for (int index = 0; index < measures.getMeasureCount(); ++index)
      staff[index].fifths = transposeKeySignature(measures.getBar(index).fifths, shiftSemitones);
  }
  if (hasTablature) {
    part.staves.push_back(convertToTablature(part.staves.front(), measures));
    part.tuning = removeCapo(draft.openStrings, draft.capo);
    part.capo = draft.capo;
  }
  for (int index = 0; index < getCount(draft.staves); ++index) {
    for (Measure& measure : part.staves[index]) markAccidentals(measure);
    addClefs(part.staves[index], draft.convention.clefsByStaff[index], measures);
  }
  if (!options.leadSheet) addDynamics(part.staves.front(), notes, measures);
  addPedalMarks(part.staves.back(), notes, draft.pedalIntervals, measures);
  return part;
}

}  // namespace eigennote::score
