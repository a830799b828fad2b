#pragma once

#include <array>
#include <optional>

#include "music/note.hpp"
#include "support/grid.hpp"

namespace eigennote {

/// The note tracker's state for one pitch. A note is pending until its note-on has been emitted.
struct PitchState {
  /// The active note, whose end is not yet known.
  std::optional<Note> note;
  /// Consecutive frames below the frame threshold.
  int quietFrameCount = 0;
  /// Consecutive frames above the swell threshold, while there is no note.
  int swellFrameCount = 0;
  bool isReleased = false;
  bool isNoteOnEmitted = false;
  /// While pending: the summed frame probabilities of the semitone below, this one and the one
  /// above. A semitone that has had another note is −1.
  std::array<float, 3> pitchWeights{};
  /// While pending: the number of frames above `NoteParams::kConfirmProbability`.
  int confirmFrameCount = 0;
  /// The note's family probabilities, summed over frames with the frame probability as weight.
  Families familySums = Families::Zero();

  [[nodiscard]] bool isMostly(Family family) const {
    return 2 * familySums[family] > familySums.sum();
  }
};

/// By pitch index.
using PitchStates = std::array<PitchState, kPitchCount>;

}  // namespace eigennote
