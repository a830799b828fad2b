#include "score/staff.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "score/algorithms.hpp"
#include "score/beams.hpp"
#include "score/line_of_fifths.hpp"
#include "score/note_values.hpp"

namespace eigennote::score {
namespace {

using ChordPointers = std::vector<const VoiceChord*>;

Notehead createNotehead(const ScoreNote& note) {
  return {.noteIndex = note.index,
          .pitch = note.pitch,
          .fifths = note.fifths,
          .string = note.string,
          .fret = note.fret};
}

void appendGraceSymbols(Voice& voice, const VoiceChord& chord) {
  for (const ScoreNote& note : chord.graceNotes) {
    Symbol& symbol = voice.emplace_back();
    symbol.tick = chord.tick;
    symbol.value = chord.graceNotes.size() > 1 ? 16 : 8;
    symbol.heads.push_back(createNotehead(note));
  }
}

/// Adds the noteheads, ties and articulations of `chord` to `symbol`, which covers part or all of
/// it.
void addNoteheads(Symbol& symbol, const VoiceChord& chord) {
  const bool isFirst = symbol.tick == chord.tick;
  const bool isLast = symbol.getEndTick() == chord.endTick;
  for (const ScoreNote& note : chord.notes) {
    Notehead& head = symbol.heads.emplace_back(createNotehead(note));
    head.tiedBefore = !isFirst;
    head.tiedAfter = !isLast;
    if (isFirst) symbol.ornament = std::max(symbol.ornament, note.ornament);
  }
  symbol.staccato = chord.isStaccato && isFirst && isLast;
  symbol.rolled = isFirst && chord.notes.size() > 1 && chord.notes.front().isRolled;
}

/// Returns the notes and rests of one voice from `startTick` to the end of `bar`. `chords` are
/// those of the voice that overlap the bar.
Voice buildVoice(const ChordPointers& chords, const Bar& bar, int startTick) {
  std::vector<int> boundaryTicks;
  for (const VoiceChord* chord : chords) {
    boundaryTicks.push_back(chord->tick);
    boundaryTicks.push_back(chord->endTick);
  }
  const NoteValueSelector selector(bar, boundaryTicks);
  Voice voice;
  int tick = startTick;
  // A null `chord` fills with rests.
  const auto fillUntil = [&](int endTick, const VoiceChord* chord) {
    for (; tick < endTick; tick += voice.back().lengthTicks) {
      voice.push_back(selector.selectFirstSymbol(tick, endTick, chord == nullptr));
      if (chord != nullptr) addNoteheads(voice.back(), *chord);
    }
  };
  for (const VoiceChord* chord : chords) {
    fillUntil(chord->tick, nullptr);
    if (chord->tick >= startTick) appendGraceSymbols(voice, *chord);
    fillUntil(std::min(chord->endTick, bar.getEndTick()), chord);
  }
  fillUntil(bar.getEndTick(), nullptr);
  addBeams(voice, bar);
  return voice;
}

/// Hides the rests of `voice` in a measure with two voices. A rest stays visible only if it locates
/// a note of its voice within the same beat, or if `otherVoice` also rests and does not show that.
/// It must be called for the upper voice first.
void hideRedundantRests(Voice& voice, const Voice& otherVoice, bool isUpperVoice, const Bar& bar) {
  const auto getBeat = [&](int tick) { return (tick - bar.startTick) / bar.getBeatTicks(); };
  for (Symbol& rest : voice) {
    if (!rest.isRest()) continue;
    const bool locatesNote = std::ranges::any_of(voice, [&](const Symbol& symbol) {
      return !symbol.isRest() && getBeat(symbol.tick) == getBeat(rest.tick) &&
             (symbol.tick > rest.tick || rest.tuplet.actual > 1);
    });
    const bool showsSilence = std::ranges::any_of(otherVoice, [&](const Symbol& symbol) {
      return symbol.isRest() && (symbol.hidden || isUpperVoice) &&
             symbol.tick < rest.getEndTick() && rest.tick < symbol.getEndTick();
    });
    rest.hidden = !locatesNote && !showsSilence;
  }
}

/// Adds a fermata to each visible symbol that covers the whole of a beat with one.
void addFermatas(Voice& voice, const TimeMap& timeMap) {
  for (Symbol& symbol : voice) {
    const double startBeat = timeMap.tickToBeat(symbol.tick);
    const double endBeat = timeMap.tickToBeat(symbol.getEndTick());
    for (auto beat = static_cast<int>(std::ceil(startBeat)); beat + 1 <= endBeat; ++beat)
      symbol.fermata = symbol.fermata || (!symbol.hidden && timeMap.hasFermata(beat));
  }
}

}  // namespace

Staff buildStaff(std::span<const VoiceChord> chords, const MeasureRange& measures) {
  std::vector<std::array<ChordPointers, 2>> chordsByMeasureAndVoice(measures.getMeasureCount());
  for (const VoiceChord& chord : chords) {
    const int lastBar = measures.timeMap.getBarIndexAtTick(chord.endTick - 1);
    for (int bar = measures.timeMap.getBarIndexAtTick(chord.tick); bar <= lastBar; ++bar)
      chordsByMeasureAndVoice[bar - measures.firstBar][chord.voice].push_back(&chord);
  }
  Staff staff(measures.getMeasureCount());
  for (int index = 0; index < measures.getMeasureCount(); ++index) {
    const Bar& bar = measures.getBar(index);
    const int startTick = measures.barLineTicks[index];
    std::vector<Voice>& voices = staff[index].voices;
    for (const ChordPointers& voiceChords : chordsByMeasureAndVoice[index]) {
      if (!voiceChords.empty()) voices.push_back(buildVoice(voiceChords, bar, startTick));
    }
    if (voices.empty()) {
      // An empty pickup has ordinary rests, and any other empty measure a whole-bar rest.
      voices.push_back(startTick > bar.startTick
                           ? buildVoice({}, bar, startTick)
                           : Voice(1, {.tick = startTick, .lengthTicks = bar.getLengthTicks()}));
    }
    for (int voice = 0; voices.size() == 2 && voice < 2; ++voice)
      hideRedundantRests(voices[voice], voices[1 - voice], voice == kUpperVoice, bar);
    addFermatas(voices.front(), measures.timeMap);
  }
  return staff;
}

std::vector<Symbol*> getSymbolsByTick(Measure& measure) {
  std::vector<Symbol*> symbols;
  for (Voice& voice : measure.voices) {
    for (Symbol& symbol : voice) symbols.push_back(&symbol);
  }
  sortByKey(symbols,
            [](const Symbol* symbol) { return symbol->tick - (symbol->isGrace() ? 0.5 : 0); });
  return symbols;
}

void markAccidentals(Measure& measure) {
  // After an accidental that is tied over the bar line, the next note on that step needs its own.
  constexpr int kAmbiguousSpelling = 99;
  constexpr int kStaffStepCount = 128;
  std::array<int, kStaffStepCount> impliedFifthsByStep{};
  for (int step = 0; step < kStaffStepCount; ++step)
    impliedFifthsByStep[step] = measure.fifths - 1 + floorMod(2 * step + 1 - measure.fifths, 7);
  for (Symbol* symbol : getSymbolsByTick(measure)) {
    for (Notehead& head : symbol->heads) {
      int& impliedFifths = impliedFifthsByStep[getStaffStep(head.pitch, head.fifths)];
      if (impliedFifths == head.fifths) continue;
      head.showsAccidental = !head.tiedBefore;
      impliedFifths = head.tiedBefore ? kAmbiguousSpelling : head.fifths;
    }
  }
}

void addMark(Staff& staff, const MeasureRange& measures, Mark mark) {
  mark.tick = std::clamp(mark.tick, measures.barLineTicks.front(), measures.barLineTicks.back());
  const int index = measures.timeMap.getBarIndexAtTick(mark.tick) - measures.firstBar;
  staff[std::min(index, measures.getMeasureCount() - 1)].marks.push_back(mark);
}

}  // namespace eigennote::score
