#include "practice/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "alignment/best_path.hpp"
#include "practice/note_classifier.hpp"
#include "practice/performance_timing.hpp"
#include "practice/practice_params.hpp"

namespace eigennote {
namespace {

bool isSamePiece(const BestPath& path, std::span<const Note> reference,
                 std::span<const NoteOnset> performance) {
  if (path.attempts.empty()) return false;
  if (path.relativeGain >= PracticeParams::kMinRelativeGain) return true;
  // The reversed reference has the same pitches and density, so its gain is that of chance.
  std::vector<NoteOnset> reversed = toOnsets(reference);
  std::ranges::reverse(reversed);
  for (NoteOnset& onset : reversed) onset.seconds = -onset.seconds;
  const double baselineGain = findBestPath(groupChords(reversed), performance).relativeGain;
  return path.relativeGain - baselineGain >= PracticeParams::kMinGainMargin;
}

/// Appends the notes of `attempt` to `expected`, and its chords to `alignment`.
void expandAttempt(const Attempt& attempt, std::span<const ReferenceChord> chords,
                   std::span<const Note> reference, std::vector<ExpectedNote>& expected,
                   std::vector<AlignmentPoint>& alignment) {
  const std::span<const Anchor> anchors = attempt.anchors;
  int anchorIndex = 0;
  for (int index = anchors.front().chordIndex; index <= anchors.back().chordIndex; ++index) {
    const ReferenceChord& chord = chords[index];
    const double seconds = interpolateAnchors(anchors, chord.seconds);
    const double nextSeconds = index + 1 < std::ssize(chords)
                                   ? interpolateAnchors(anchors, chords[index + 1].seconds)
                                   : HUGE_VAL;
    const bool isAnchor = anchors[anchorIndex].chordIndex == index;
    const double predicted = isAnchor ? predictAnchorSeconds(anchors, anchorIndex++) : seconds;
    // Live notes can be reported out of order.
    alignment.push_back(
        {std::max(seconds, alignment.empty() ? 0 : alignment.back().seconds), chord.seconds});
    for (int noteIndex = chord.firstNoteIndex; noteIndex < chord.endNoteIndex; ++noteIndex) {
      const Note& note = reference[noteIndex];
      expected.push_back({.referenceIndex = noteIndex,
                          .source = note.source,
                          .pitch = note.pitch + attempt.transposition,
                          .startSeconds = seconds,
                          .endSeconds = interpolateAnchors(anchors, note.endSeconds),
                          .nextChordSeconds = std::max(seconds, nextSeconds),
                          .predictedSeconds = predicted});
    }
  }
}

/// The transposition of the attempt with the most chords.
int findMainTransposition(std::span<const Attempt> attempts) {
  return std::ranges::max_element(attempts, {},
                                  [](const Attempt& attempt) { return attempt.anchors.size(); })
      ->transposition;
}

/// Removes the notes that were performed during a passage that was attempted again later.
/// `lastAttempts` has the index in `expected` that counts for each reference note.
void removeSupersededNotes(std::vector<int>& noteIndices, std::span<const Note> notes,
                           std::span<const ExpectedNote> expected,
                           std::span<const std::size_t> lastAttempts) {
  std::erase_if(noteIndices, [&](int noteIndex) {
    const double seconds = notes[noteIndex].startSeconds + PracticeParams::kSimultaneousSeconds;
    const auto next = std::ranges::upper_bound(expected, seconds, {}, &ExpectedNote::startSeconds);
    if (next == expected.begin()) return false;
    const auto index = static_cast<std::size_t>(next - expected.begin() - 1);
    return lastAttempts[expected[index].referenceIndex] != index;
  });
}

}  // namespace

Comparison compareNotes(std::span<const Note> reference, std::span<const double> barLineSeconds,
                        const PerformedNotes& performance) {
  const std::span<const Note> notes = performance.notes;
  const std::vector<ReferenceChord> chords = groupChords(toOnsets(reference));
  const std::vector<NoteOnset> onsets = toOnsets(notes);
  BestPath path = findBestPath(chords, onsets);
  if (!isSamePiece(path, reference, onsets)) return {};
  Comparison comparison{.isMatch = true,
                        .transposition = findMainTransposition(path.attempts),
                        .matches = std::vector<NoteMatch>(reference.size()),
                        .causalReferenceSeconds = std::move(path.causalReferenceSeconds),
                        .bars = measureBars(path.attempts, barLineSeconds)};
  std::vector<ExpectedNote> expected;
  for (const Attempt& attempt : path.attempts)
    expandAttempt(attempt, chords, reference, expected, comparison.alignment);
  comparison.extraNoteIndices = classifyNotes(expected, performance);

  std::vector<std::size_t> lastAttempts(reference.size());
  for (std::size_t index = 0; const ExpectedNote& note : expected) {
    lastAttempts[note.referenceIndex] = index++;
    NoteMatch& match = comparison.matches[note.referenceIndex] = note.match;
    if (match.noteIndex < 0) continue;
    const auto noteIndex = static_cast<std::size_t>(match.noteIndex);
    const Note& performed = noteIndex < notes.size()
                                ? notes[noteIndex]
                                : performance.lowConfidenceNotes[noteIndex - notes.size()];
    match.timingErrorSeconds = performed.startSeconds - note.predictedSeconds;
    match.cents = static_cast<float>(100 * (performed.pitch - note.pitch)) + performed.tuningCents +
                  performed.cents - reference[note.referenceIndex].cents;
  }
  removeSupersededNotes(comparison.extraNoteIndices, notes, expected, lastAttempts);
  return comparison;
}

}  // namespace eigennote
