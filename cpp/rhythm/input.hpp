#pragma once

#include <optional>
#include <span>

#include "music/note.hpp"
#include "notes/onset_bands.hpp"

namespace eigennote {

/// The input of the rhythm analysis. Any of the spans may be empty.
struct RhythmInput {
  /// Sorted by start time.
  std::span<const Note> notes;
  /// Sorted by start time, with a General MIDI percussion note as the pitch.
  std::span<const Note> drumHits;
  /// One for each frame of the note decoder, from time zero. Empty if there is no audio.
  std::span<const OnsetBands> onsetBands;
  double durationSeconds = 0;
};

struct TimeSignature {
  int numerator;
  /// In a hint, 0 means that the beat unit is to be detected, and `numerator` counts beats.
  int denominator;

  [[nodiscard]] bool isCompound() const {
    return denominator != 0 && numerator > 3 && numerator % 3 == 0;
  }
  [[nodiscard]] int getBeatsPerBar() const { return isCompound() ? numerator / 3 : numerator; }

  bool operator==(const TimeSignature&) const = default;
};

/// Constraints that the user supplies.
struct RhythmHints {
  /// Selects the metrical level. The beats still follow the performance, unless `isSteady`.
  std::optional<double> tempoBpm;
  std::optional<TimeSignature> metre;
  /// The start of any one bar.
  std::optional<double> downbeatSeconds;
  /// Forces evenly spaced beats, at exactly `tempoBpm` if that is set.
  bool isSteady = false;
};

}  // namespace eigennote
