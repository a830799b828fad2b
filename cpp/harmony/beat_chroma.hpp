#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "harmony/chroma.hpp"
#include "support/grid.hpp"

namespace eigennote {

/// The pitch content of one beat, and its position in the bar.
struct BeatChroma {
  /// The duration of each pitch class in beats: of all notes, of low ones and of high ones.
  Chroma all = Chroma::Zero();
  Chroma low = Chroma::Zero();
  Chroma high = Chroma::Zero();
  /// The number of notes that start in the beat.
  Chroma onsets = Chroma::Zero();
  /// The lowest MIDI pitch that is long enough to be the bass, or `kMidiPitchCount` if none is.
  int lowestPitch = kMidiPitchCount;
  float durationSeconds = 0;
  bool isDownbeat = false;

  [[nodiscard]] bool isSilent() const { return !all.any(); }

  /// Returns the confidence that `lowestPitch` is a bass note: 1 up to C3, falling to 0 at G4.
  [[nodiscard]] float getBassConfidence() const {
    return std::clamp(static_cast<float>(67 - lowestPitch) / 19, 0.0F, 1.0F);
  }
};

/// Sums `notes`, in any order, into one element for each beat. `beatSeconds` has the start of each
/// beat and then the end of the last, and includes all of `downbeatSeconds`, which is sorted.
std::vector<BeatChroma> computeBeatChromas(std::span<const Note> notes,
                                           std::span<const double> beatSeconds,
                                           std::span<const double> downbeatSeconds);

}  // namespace eigennote
