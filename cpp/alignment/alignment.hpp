#pragma once

#include <span>
#include <vector>

#include "music/note.hpp"

namespace eigennote {

/// One side of an alignment. Both lists are sorted by start.
struct AlignmentEvents {
  [[nodiscard]] double findEndSeconds() const;

  /// Pitched notes.
  std::span<const Note> notes;
  /// Drum hits, whose pitch is a General MIDI drum note.
  std::span<const Note> hits;
};

struct AlignmentContext {
  /// The detected notes of the sources whose roles the reference has, if sources were assigned.
  /// Other players' notes can mislead the alignment, so it is also tried with these alone.
  std::span<const Note> sameRoleNotes;
  /// Whether the reference has a singer, whose notes the note decoder alone often misses.
  bool hasSungSource = false;
};

/// The resolution of a time map.
inline constexpr double kTimeMapStepSeconds = 0.025;

struct Alignment {
  /// False if the reference is of other music.
  bool isMatch = true;
  /// True if detecting the recording's drum hits and sung notes as well could not change the
  /// result.
  bool isConclusive = false;
  /// Of the reference notes within the recording, the fraction that start together with a detected
  /// note of the same pitch: the better of before and after warping.
  float fit = 0;
  /// The time in the recording of each step of the reference, from zero to past its end. The times
  /// increase, and lie outside the recording where that is only an excerpt. It is empty unless the
  /// reference has to be warped.
  std::vector<double> timeMap;
};

/// Decides whether `reference` is in time with the events `detected` in a recording, has to be
/// warped to them, or does not match them.
Alignment alignNotes(const AlignmentEvents& reference, const AlignmentEvents& detected,
                     const AlignmentContext& context = {});

}  // namespace eigennote
