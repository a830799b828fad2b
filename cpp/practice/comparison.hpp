#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "music/note.hpp"

namespace eigennote {

enum class MatchStatus : std::uint8_t { kCorrect, kWrong, kMissed, kUncertain, kSkipped };

struct NoteMatch {
  MatchStatus status = MatchStatus::kSkipped;
  /// An index into `PerformedNotes::notes` followed by its `lowConfidenceNotes`, or -1.
  int noteIndex = -1;
  /// The onset minus the time that the player's local tempo predicts. Positive is late.
  double timingErrorSeconds = 0;
  /// The performed pitch at A = 440 Hz, minus the expected one in the performance's octave.
  float cents = 0;
};

struct AlignmentPoint {
  double seconds = 0;
  double referenceSeconds = 0;
};

struct PerformedBar {
  /// The index of the bar line at its start.
  int index = 0;
  double startSeconds = 0;
  double endSeconds = 0;
  /// The performed tempo, divided by the reference's.
  double tempoRatio = 1;
};

/// Given notes, or what the notes stage found in a recording.
struct PerformedNotes {
  /// In the order in which they became known.
  std::span<const Note> notes;
  std::span<const Note> lowConfidenceNotes;
  /// Both are indexed by `frame * kPitchCount + pitchIndex`, and are empty for given notes. They
  /// are the network's maximum of the onset and frame probabilities in 255ths, and the solver's
  /// activations in hundredths of the local level.
  std::span<const std::uint8_t> probabilities;
  std::span<const std::uint8_t> activations;
};

struct Comparison {
  /// False if the performance is of another piece.
  bool isMatch = false;
  /// The semitones by which most of the performance is above the reference.
  int transposition = 0;
  /// One per reference note. Where a passage was repeated, its last attempt counts.
  std::vector<NoteMatch> matches;
  std::vector<int> extraNoteIndices;
  std::vector<AlignmentPoint> alignment;
  /// The position after each performed note, estimated without the later notes.
  std::vector<double> causalReferenceSeconds;
  std::vector<PerformedBar> bars;
};

/// Compares `performance` with `reference`, which is sorted by start and is not empty.
/// `barLineSeconds` has the start of each of its bars, and the end of the last.
Comparison compareNotes(std::span<const Note> reference, std::span<const double> barLineSeconds,
                        const PerformedNotes& performance);

}  // namespace eigennote
