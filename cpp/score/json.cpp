#include "score/json.hpp"

#include <array>
#include <cmath>

namespace eigennote::score {
namespace {

/// Playback times are written as integers in this unit, which every subdivision is a multiple of.
constexpr double kPlaybackStepsPerBeat = 720;

// Each table of names is indexed by its enumeration.
constexpr std::array kShapeNames = {"", "x", "circle-x", "diamond"};
constexpr std::array kBeamNames = {"begin", "continue", "end", "forward hook", "backward hook"};
constexpr std::array kOrnamentNames = {"", "trill", "upper mordent", "lower mordent"};
constexpr std::array kMarkKindNames = {"clef", "octave line", "dynamic", "pedal", "chord", "tempo"};
constexpr std::array kClefNames = {"treble",     "bass",     "alto",       "tenor",
                                   "treble 8vb", "bass 8vb", "percussion", "tab"};
constexpr std::array kDynamicNames = {"pp", "p", "mp", "mf", "f", "ff"};
constexpr std::array kPedalActionNames = {"up", "down", "change"};

/// Writes a comma after every value, and removes the last one when it closes an array or object.
class JsonWriter {
 public:
  template <class Root>
  std::string writeDocument(const Root& root) && {
    writeValue(root);
    text_.pop_back();
    return std::move(text_);
  }

 private:
  void writeValue(const Score& score) {
    openBracket('{');
    writeField("firstBar", score.firstBar);
    writeField("barLines", score.barLineTicks);
    writeField("parts", score.parts);
    writeFlag("hasChordSymbols", score.hasChordSymbols);
    writeField("playback", score.playback);
    closeBracket('}');
  }

  void writeValue(const ChordChart& chart) {
    openBracket('{');
    writeField("capo", chart.capo);
    writeField("bars", chart.bars);
    writeField("sections", chart.sections);
    closeBracket('}');
  }

  void writeValue(const ChartBar& bar) { writeValue(bar.beats); }

  void writeValue(const ChartBeat& beat) {
    writeValue(std::vector{beat.symbol.root, beat.symbol.bass, beat.symbol.quality});
  }

  void writeValue(const ChartSection& section) {
    writeValue(
        std::vector{section.letterIndex, section.firstBar, section.barCount, section.playCount});
  }

  void openBracket(char bracket) { text_ += bracket; }

  void closeBracket(char bracket) {
    if (text_.back() == ',') text_.pop_back();
    text_ += bracket;
    text_ += ',';
  }

  void writeKey(const char* key) { text_.append("\"").append(key).append("\":"); }

  template <class Value>
  void writeField(const char* key, const Value& value) {
    writeKey(key);
    writeValue(value);
  }

  /// Writes the field only if `value` is true.
  void writeFlag(const char* key, bool value) {
    if (!value) return;
    writeKey(key);
    text_ += "true,";
  }

  void writeValue(int number) { text_.append(std::to_string(number)) += ','; }
  void writeValue(const char* name) { text_.append("\"").append(name).append("\","); }
  void writeValue(Beam beam) { writeValue(kBeamNames[static_cast<int>(beam)]); }

  template <class Item>
  void writeValue(const std::vector<Item>& items) {
    openBracket('[');
    for (const Item& item : items) writeValue(item);
    closeBracket(']');
  }

  void writeValue(const Notehead& head) {
    openBracket('{');
    writeField("note", head.noteIndex);
    writeField("pitch", head.pitch);
    writeField("fifths", head.fifths);
    writeFlag("accidental", head.showsAccidental);
    writeFlag("tiedBefore", head.tiedBefore);
    writeFlag("tiedAfter", head.tiedAfter);
    if (head.string != 0) {
      writeField("string", head.string);
      writeField("fret", head.fret);
    }
    if (head.drumNote != kNoDrum) writeField("drum", head.drumNote);
    if (head.shape != NoteheadShape::kNormal)
      writeField("shape", kShapeNames[static_cast<int>(head.shape)]);
    closeBracket('}');
  }

  void writeValue(const Tuplet& tuplet) {
    openBracket('{');
    writeField("actual", tuplet.actual);
    writeField("normal", tuplet.normal);
    writeFlag("first", tuplet.isFirst);
    writeFlag("last", tuplet.isLast);
    closeBracket('}');
  }

  void writeValue(const Symbol& symbol) {
    openBracket('{');
    writeField("tick", symbol.tick);
    writeField("length", symbol.lengthTicks);
    writeField("value", symbol.value);
    writeFlag("dotted", symbol.dotted);
    writeFlag("hidden", symbol.hidden);
    writeFlag("staccato", symbol.staccato);
    writeFlag("rolled", symbol.rolled);
    writeFlag("fermata", symbol.fermata);
    if (symbol.ornament != Ornament::kNone)
      writeField("ornament", kOrnamentNames[static_cast<int>(symbol.ornament)]);
    if (symbol.tuplet.actual > 1) writeField("tuplet", symbol.tuplet);
    if (!symbol.beams.empty()) writeField("beams", symbol.beams);
    writeField("heads", symbol.heads);
    closeBracket('}');
  }

  void writeValue(const Mark& mark) {
    openBracket('{');
    writeField("tick", mark.tick);
    writeField("kind", kMarkKindNames[static_cast<int>(mark.kind)]);
    writeKey("value");
    switch (mark.kind) {
      case Mark::Kind::kClef:
        writeValue(kClefNames[mark.value]);
        break;
      case Mark::Kind::kDynamic:
        writeValue(kDynamicNames[mark.value]);
        break;
      case Mark::Kind::kPedal:
        writeValue(kPedalActionNames[mark.value]);
        break;
      default:
        writeValue(mark.value);
    }
    closeBracket('}');
  }

  void writeValue(const Measure& measure) {
    openBracket('{');
    writeField("fifths", measure.fifths);
    writeField("voices", measure.voices);
    writeField("marks", measure.marks);
    closeBracket('}');
  }

  void writeValue(const Part& part) {
    openBracket('{');
    writeField("source", part.sourceIndex);
    writeField("transposition", part.transpositionSemitones);
    writeField("staves", part.staves);
    if (!part.tuning.empty()) {
      writeKey("fretboard");
      openBracket('{');
      writeField("strings", part.tuning);
      writeField("capo", part.capo);
      closeBracket('}');
    }
    closeBracket('}');
  }

  void writeValue(const NotePlayback& playback) {
    openBracket('[');
    writeValue(playback.writtenNoteIndex);
    for (const double beat : {playback.startBeat, playback.endBeat})
      writeValue(static_cast<int>(std::rint(kPlaybackStepsPerBeat * beat)));
    closeBracket(']');
  }

  std::string text_;
};

}  // namespace

std::string serializeScore(const Score& score) { return JsonWriter().writeDocument(score); }

std::string serializeChordChart(const ChordChart& chart) {
  return JsonWriter().writeDocument(chart);
}

}  // namespace eigennote::score
