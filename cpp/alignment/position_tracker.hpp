#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <span>
#include <vector>

#include "support/grid.hpp"

namespace eigennote {

/// The start of a note, in the reference or in a performance.
struct NoteOnset {
  double seconds = 0;
  /// A MIDI note number.
  int pitch = 0;
  float confidence = 1;
};

using PitchSet = std::bitset<kMidiPitchCount>;

/// The reference notes that start together: [firstNoteIndex, endNoteIndex).
struct ReferenceChord {
  double seconds = 0;
  int firstNoteIndex = 0;
  int endNoteIndex = 0;
  PitchSet pitches;
};

/// `reference` is sorted by time.
std::vector<ReferenceChord> groupChords(std::span<const NoteOnset> reference);

/// How one path through the reference explains one performed note.
struct PathStep {
  /// -1 until the path has entered the reference.
  int chordIndex = -1;
  /// The index of the previous step among the previous note's hypotheses.
  int parentIndex = 0;
  /// The octaves by which the performance is above the reference.
  std::int8_t octaves = 0;
  /// Whether the path enters the reference here, or leaves one position for another.
  bool isJump = false;
  /// Whether the note is one of the chord's.
  bool isMatch = false;
};

struct PositionHypothesis {
  PathStep step;
  /// Negative if the path explains the notes better than chance.
  double cost = 0;
  /// The part of the last jump's cost that has not yet been added to `cost`.
  double deferredCost = 0;
  /// When the chord was performed.
  double onsetSeconds = 0;
  /// A Kalman estimate of the logarithm of performed seconds per second of the reference.
  double logTimeScale = 0;
  double logTimeScaleVariance = 0;
  /// The recent fraction of reference notes that were not performed, as with one hand alone.
  double omissionRate = 0;
  /// The notes of the chord that have not been performed.
  PitchSet pendingPitches;
};

struct TrackerSettings {
  /// If false, the path never goes back, and has no transposition.
  bool allowsRestarts = true;
  /// Scales the gains. It is below 1 where many notes of the performance are not in the reference.
  double gainScale = 1;
};

/// A beam search of a hidden Markov model whose states are the chords of a reference in each
/// octave, and whose observations are note onsets. Each hypothesis has its own tempo. The result
/// after a note depends only on that note and earlier ones.
class PositionTracker {
 public:
  /// `chords` is not empty, and must outlive the tracker.
  explicit PositionTracker(std::span<const ReferenceChord> chords, TrackerSettings settings = {});

  void pushOnset(const NoteOnset& onset);

  /// The best hypothesis is first. They are valid until the next `pushOnset`.
  [[nodiscard]] std::span<const PositionHypothesis> getHypotheses() const { return hypotheses_; }

  /// The start of the best hypothesis's chord, in seconds of the reference.
  [[nodiscard]] double getReferenceSeconds() const;

  /// The probability that the position is the best hypothesis's chord, or next to it.
  [[nodiscard]] double computeConfidence() const;

  /// The best hypothesis's gain, as a fraction of that of a perfect performance of as many notes.
  [[nodiscard]] double computeRelativeGain() const;

 private:
  [[nodiscard]] bool isPaused(const PositionHypothesis& hypothesis) const;
  [[nodiscard]] int getStateIndex(const PositionHypothesis& hypothesis) const;
  [[nodiscard]] double computeGainScale(const NoteOnset& onset) const;
  [[nodiscard]] PositionHypothesis advanceHypothesis(int parentIndex, int chordIndex,
                                                     double seconds) const;
  void addCandidate(const PositionHypothesis& candidate);
  void addSameChordCandidate(int parentIndex, const NoteOnset& onset);
  void addLaterChordCandidates(int parentIndex, const NoteOnset& onset);
  void addJumpCandidates(int parentIndex, const NoteOnset& onset);
  void pruneCandidates();

  std::span<const ReferenceChord> chords_;
  TrackerSettings settings_;
  double beamCost_;
  std::array<std::vector<int>, kMidiPitchCount> chordIndicesByPitch_;
  std::vector<PositionHypothesis> hypotheses_;
  std::vector<PositionHypothesis> candidates_;
  /// For each state, its index in `candidates_`, or -1.
  std::vector<int> candidateIndices_;
  double minCandidateCost_ = 0;
  /// The gain of a perfect performance of the notes so far.
  double maxGain_ = 0;
  double latestSeconds_ = 0;
};

}  // namespace eigennote
