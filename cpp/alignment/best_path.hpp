#pragma once

#include <span>
#include <vector>

#include "alignment/position_tracker.hpp"
#include "music/note.hpp"

namespace eigennote {

/// A chord of the reference, and the median onset of its performed notes.
struct Anchor {
  int chordIndex = 0;
  double referenceSeconds = 0;
  double seconds = 0;
};

/// What was performed between two jumps.
struct Attempt {
  /// In order. There is at least one.
  std::vector<Anchor> anchors;
  /// The semitones by which the performance is above the reference.
  int transposition = 0;
};

struct BestPath {
  /// In the order of the performance. It is empty if no note matches the reference.
  std::vector<Attempt> attempts;
  /// The path's gain, as a fraction of that of a perfect performance of as many notes.
  double relativeGain = 0;
  /// For each performed note, `PositionTracker::getReferenceSeconds()` just after it.
  std::vector<double> causalReferenceSeconds;
};

std::vector<NoteOnset> toOnsets(std::span<const Note> notes);

/// Runs a `PositionTracker` on all of `performance`, and traces its best hypothesis back.
BestPath findBestPath(std::span<const ReferenceChord> chords,
                      std::span<const NoteOnset> performance, TrackerSettings settings = {});

/// The performed seconds per second of the reference, as the median over the intervals near
/// `anchors[index]`. It is 1 if there is only one anchor.
double computeLocalTimeScale(std::span<const Anchor> anchors, int index);

/// Maps `referenceSeconds` to the performance: linearly between `anchors`, and at the local tempo
/// beyond them.
double interpolateAnchors(std::span<const Anchor> anchors, double referenceSeconds);

}  // namespace eigennote
