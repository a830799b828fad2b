#pragma once

#include "practice/comparison.hpp"

namespace eigennote {

/// A reference note, at the time and pitch at which one attempt should have performed it.
struct ExpectedNote {
  int referenceIndex = 0;
  int source = 0;
  int pitch = 0;
  double startSeconds = 0;
  double endSeconds = 0;
  /// When the next chord starts, or infinity. It is never before `startSeconds`.
  double nextChordSeconds = 0;
  /// The onset according to the neighbouring chords alone.
  double predictedSeconds = 0;
  NoteMatch match{.status = MatchStatus::kMissed};
};

}  // namespace eigennote
