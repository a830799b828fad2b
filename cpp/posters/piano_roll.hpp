#pragma once

#include <vector>

#include "music/note.hpp"
#include "support/grid.hpp"
#include "support/product.hpp"

// The posters' decision rules, which turn activations into notes by a threshold.
namespace eigennote {

/// PET's piano roll 𝒯ₛ = [P(p,t|s) > γ] for one source. Each run of consecutive frames is a note.
class PetPianoRoll {
 public:
  /// PET fits this many frames at a time, counted from the start of the lead-in.
  static constexpr Index kFramesPerSegment = 3000;

  /// `threshold` is γ, as a fraction of the source's maximum activation in each segment.
  PetPianoRoll(float threshold, int source) : threshold_(threshold), source_(source) {}

  /// `activations` is the next segment of the unnormalised P(p,t|s), as frames × pitches.
  void addSegment(const RowsView& activations, float tuningCents);

  /// Appends all notes to `notes`, clipped to `durationSeconds`.
  void appendNotes(double durationSeconds, std::vector<Note>& notes) const;

 private:
  static constexpr Index kNoNote = -1;

  float threshold_;
  int source_;
  std::vector<Note> notes_;
  /// By pitch index: the index in `notes_` of the note that is active in the last frame.
  std::vector<Index> activeNoteIndices_ = std::vector<Index>(kPitchCount, kNoNote);
  Index frameCount_ = 0;
};

/// Applies `PetPianoRoll` to one source's unnormalised P(p,t|s), as frames × pitches from time
/// zero.
std::vector<Note> thresholdJoint(const RowsView& activations, int source, double durationSeconds,
                                 float threshold);

/// Applies `ThresholdDecoder` and the note tracker to the solver's `activations`, as frames ×
/// pitches from time zero. `levels` has each frame's local and overall level as its two columns.
std::vector<Note> thresholdActivations(const RowsView& activations, const RowsView& levels,
                                       double durationSeconds, float threshold);

}  // namespace eigennote
