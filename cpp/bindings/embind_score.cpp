#include <cmath>

#include "bindings/embind_support.hpp"
#include "score/chord_symbols.hpp"
#include "score/fretboard.hpp"
#include "score/source_chords.hpp"
#include "score/tunings.hpp"

namespace eigennote {
namespace {

/// The array that `unpackScoreInput` reads.
EMSCRIPTEN_DECLARE_VAL_TYPE(JsPackedScoreInput);
/// A row-major table of integers.
EMSCRIPTEN_DECLARE_VAL_TYPE(JsIntegerTable);

struct JsChordsAndFrets {
  JsIntegerTable chords{val::undefined()};
  JsIntegerTable frets{val::undefined()};
  JsIntegerTable tunings{val::undefined()};
};

/// Returns a row for each chord: its first and end beats, the fields of `ChordSymbol`, and its
/// confidence in per cent.
std::vector<int> createChordTable(const score::ScoreInput& input) {
  std::vector<int> table;
  auto bar = input.bars.begin();
  int barEndBeat = bar->beatCount;
  for (const ChordSegment& chord :
       score::recogniseSourceChords(getBuiltInRhythmModel().harmonyNetwork, input)) {
    while (barEndBeat <= chord.firstBeat) barEndBeat += (++bar)->beatCount;
    const auto [root, bass, quality] = score::spellChord(chord, bar->fifths);
    const auto percent = static_cast<int>(std::lround(100 * chord.confidence));
    for (const int value : {chord.firstBeat, chord.endBeat, root, bass, quality, percent})
      table.push_back(value);
  }
  return table;
}

/// Returns a row for each string of each source, from the lowest: the source's index, its capo, and
/// the string's pitch without the capo.
std::vector<int> createTuningTable(const score::ScoreInput& input) {
  std::vector<int> table;
  for (int index = 0; const score::ScoreSource& source : input.sources) {
    for (const int pitch : score::removeCapo(source.openStrings, source.capo)) {
      for (const int value : {index, source.capo, pitch}) table.push_back(value);
    }
    ++index;
  }
  return table;
}

/// Assigns strings to the fretted sources, and returns a row for each of their notes: its index,
/// string and fret.
std::vector<int> createFretTable(score::ScoreInput& input) {
  std::vector<int> table;
  for (score::ScoreSource& source : input.sources) {
    if (source.openStrings.empty()) continue;
    score::assignStrings(source.notes, source.openStrings);
    for (const score::ScoreNote& note : source.notes) {
      for (const int value : {note.index, note.string, note.fret}) table.push_back(value);
    }
  }
  return table;
}

JsChordsAndFrets findChordsAndStrings(const JsPackedScoreInput& packed) {
  return translateErrors([&] {
    const auto numbers = emscripten::convertJSArrayToNumberVector<double>(packed);
    score::ScoreInput input = score::unpackScoreInput(numbers.data());
    score::selectTunings(input);
    return JsChordsAndFrets{JsIntegerTable(toTypedArray(createChordTable(input))),
                            JsIntegerTable(toTypedArray(createFretTable(input))),
                            JsIntegerTable(toTypedArray(createTuningTable(input)))};
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(score) {
  emscripten::register_type<JsPackedScoreInput>("Float64Array");
  emscripten::register_type<JsIntegerTable>("Int32Array");
  emscripten::value_object<JsChordsAndFrets>("ChordsAndFrets")
      .field("chords", &JsChordsAndFrets::chords)
      .field("frets", &JsChordsAndFrets::frets)
      .field("tunings", &JsChordsAndFrets::tunings);
  emscripten::function("findChordsAndStrings", &findChordsAndStrings);
}

}  // namespace eigennote
