#pragma once

#include <cstdint>
#include <vector>

#include "score/input.hpp"

// The engraver's output: complete notation, apart from spacing. js/score/sheet.ts mirrors these
// types. Times are in ticks from the first bar of the input.
namespace eigennote::score {

enum class NoteheadShape : std::uint8_t { kNormal, kCross, kCircledCross, kDiamond };

inline constexpr int kNoDrum = -1;

struct Notehead {
  /// The note's index in the transcription.
  int noteIndex = 0;
  /// The written MIDI pitch. For a drum, the pitch with the same position on a treble staff.
  int pitch = 0;
  /// The spelling, as `ScoreNote::fifths`.
  int fifths = 0;
  bool showsAccidental = false;
  bool tiedBefore = false;
  bool tiedAfter = false;
  int string = 0;
  int fret = 0;
  /// A General MIDI percussion note, or `kNoDrum`.
  int drumNote = kNoDrum;
  NoteheadShape shape = NoteheadShape::kNormal;
};

enum class Beam : std::uint8_t { kBegin, kContinue, kEnd, kForwardHook, kBackwardHook };

/// `actual` notes in the time of `normal`. Both are 1 outside a tuplet.
struct Tuplet {
  int actual = 1;
  int normal = 1;
  /// Whether the symbol starts or ends the tuplet.
  bool isFirst = false;
  bool isLast = false;
};

/// A note or a chord, or a rest if `heads` is empty.
struct Symbol {
  int tick = 0;
  /// 0 for a grace note.
  int lengthTicks = 0;
  /// The note value: 4 is a quarter note and 8 an eighth. 0 is a whole-bar rest.
  int value = 0;
  bool dotted = false;
  bool hidden = false;
  bool staccato = false;
  bool rolled = false;
  bool fermata = false;
  Ornament ornament = Ornament::kNone;
  Tuplet tuplet;
  /// One for each beam level, from the eighth-note beam.
  std::vector<Beam> beams;
  /// In ascending order of pitch.
  std::vector<Notehead> heads;

  [[nodiscard]] bool isRest() const { return heads.empty(); }
  [[nodiscard]] bool isGrace() const { return lengthTicks == 0; }
  [[nodiscard]] int getEndTick() const { return tick + lengthTicks; }
};

using Voice = std::vector<Symbol>;

enum class Clef : std::uint8_t {
  kTreble,
  kBass,
  kAlto,
  kTenor,
  kTrebleOctaveDown,
  kBassOctaveDown,
  kPercussion,
  kTab
};

enum class PedalAction : std::uint8_t { kUp, kDown, kChange };

/// A direction that applies from `tick` until the next mark of the same kind.
struct Mark {
  enum class Kind : std::uint8_t {
    /// `value` is a `Clef`.
    kClef,
    /// `value` is the number of octaves by which notes sound above their drawn position.
    kOctaveLine,
    /// `value` runs from 0 for pp to 5 for ff.
    kDynamic,
    /// `value` is a `PedalAction`.
    kPedal,
    /// `value` is an index into the transcription's chords.
    kChord,
    /// `value` is in beats per minute.
    kTempo
  };

  int tick;
  Kind kind;
  int value;
};

/// The contents of one bar on one staff.
struct Measure {
  /// The written key signature: sharps, or flats if negative.
  int fifths = 0;
  /// One or two voices, each filling the bar. Of two, the first has its stems up.
  std::vector<Voice> voices;
  std::vector<Mark> marks;
};

using Staff = std::vector<Measure>;

struct Part {
  int sourceIndex = 0;
  /// The sounding pitch minus the written pitch.
  int transpositionSemitones = 0;
  std::vector<Staff> staves;
  /// For tablature: the open strings' pitches without the capo, from the lowest. Otherwise empty.
  std::vector<int> tuning;
  int capo = 0;
};

/// The timing of one transcribed note when the score is played back.
struct NotePlayback {
  /// The index of the note whose notehead represents this one. It is the note's own index unless
  /// the note is part of an ornament or duplicates another.
  int writtenNoteIndex = 0;
  double startBeat = 0;
  double endBeat = 0;
};

struct Score {
  /// The index of the first measure in `ScoreInput::bars`. Leading silent bars are omitted.
  int firstBar = 0;
  /// The start of each measure, followed by the end of the last. A pickup measure is short.
  std::vector<int> barLineTicks;
  std::vector<Part> parts;
  bool hasChordSymbols = false;
  /// Indexed by the transcription's notes.
  std::vector<NotePlayback> playback;
};

}  // namespace eigennote::score
