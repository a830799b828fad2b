#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "music/role.hpp"

// The engraver's input: notes by source, and the bars and beats that they were played to.
namespace eigennote::score {

inline constexpr int kMiddleC = 60;
inline constexpr int kNoFret = -1;

enum class Ornament : std::uint8_t { kNone, kTrill, kUpperMordent, kLowerMordent };

/// In the order of the list of source families in js/model/sources.ts.
enum class SourceFamily : std::uint8_t { kPiano, kPlucked, kSustained, kSung, kDrums, kMixed };

/// A performed note, and the notation that the engraver's stages assign to it.
struct ScoreNote {
  /// The note's index in the transcription.
  int index = 0;
  double startSeconds = 0;
  /// The key release. The sustain pedal may keep the note sounding until `endSeconds`.
  double releaseSeconds = 0;
  double endSeconds = 0;
  int pitch = 0;
  int velocity = 0;
  /// The string number, where 1 is the highest, or 0 if none is assigned.
  int string = 0;
  /// True if the user set the length, so it is written as given and not treated as articulation.
  bool isLengthExact = false;

  /// The offset of the note's centre from `pitch`.
  double cents = 0;
  /// Whether the pitch slides or has vibrato.
  bool hasBend = false;
  /// Before `selectTunings`: the fret that the note states, or `kNoFret`.
  int fret = 0;

  // The engraver sets the remaining fields.
  /// The quantised onset.
  int tick = 0;
  /// The spelling, as a position on the line of fifths: F is −1, C is 0 and F sharp is 6.
  int fifths = 0;
  bool isGrace = false;
  bool isRolled = false;
  Ornament ornament = Ornament::kNone;
};

/// Sorted by start time, unless a function states otherwise.
using ScoreNotes = std::vector<ScoreNote>;

struct ScoreSource {
  /// The General MIDI program, from 0.
  int program = 0;
  Role role = Role::kHarmony;
  SourceFamily family = SourceFamily::kMixed;
  /// Whether the score has a part for this source. Hidden sources still inform quantisation.
  bool isVisible = true;
  /// The MIDI pitch of each open string, including any capo, from the highest. Empty if the
  /// instrument has no frets. Before `selectTunings` it is the stated tuning, without the capo.
  std::vector<int> openStrings;
  ScoreNotes notes;
  int capo = 0;
  /// Whether the instrument was specified or identified.
  bool hasInstrumentName = false;

  [[nodiscard]] bool isPiano() const { return family == SourceFamily::kPiano; }
};

struct TimeInterval {
  double startSeconds;
  double endSeconds;
};

/// A bar's time signature and key signature.
struct BarSignature {
  int beatCount;
  /// The time signature's denominator.
  int denominator;
  /// Notes of the denominator's value per beat: 3 in compound time, otherwise 1.
  int unitsPerBeat;
  /// The number of sharps in the key signature, or of flats if negative.
  int fifths;
};

struct ScoreInput {
  std::vector<ScoreSource> sources;
  std::vector<BarSignature> bars;
  /// The time of each beat of `bars`, followed by the end of the last beat.
  std::vector<double> beatSeconds;
  /// The index of the first complete bar. Music that starts in an earlier bar has a pickup.
  int firstCompleteBar = 0;
  bool hasSwing = false;
  std::vector<TimeInterval> pedalIntervals;
  /// One for each chord of the transcription.
  std::vector<TimeInterval> chordIntervals;
  /// The caller's tuning, from the highest string, or empty.
  std::vector<int> tuningOption;
  int capoOption = kNoFret;
};

/// Deserialises the array that `packPerformance` in js/score/performance.ts writes.
ScoreInput unpackScoreInput(const double* packed);

/// Restricts the rhythms that are written.
struct RhythmLimits {
  /// The shortest slot into which a beat may be subdivided, or 0 for no limit.
  int minSlotTicks = 0;
  bool allowsTuplets = true;
};

struct EngravingOptions {
  /// Writes only the melody, on one staff.
  bool leadSheet = false;
  /// Adds a tablature staff to each fretted part.
  bool tablature = true;
  /// Writes transposing instruments at sounding pitch.
  bool concertPitch = false;
  int transposeSemitones = 0;
  RhythmLimits rhythmLimits;
  /// Writes trills, mordents, grace notes and rolls. If false, only their principal notes remain.
  bool ornaments = true;
  /// By default they are shown where they are useful.
  std::optional<bool> chordSymbols;
};

}  // namespace eigennote::score
