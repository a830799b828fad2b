#include "practice/note_classifier.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "alignment/tracker_params.hpp"
#include "practice/audio_evidence.hpp"
#include "practice/omitted_parts.hpp"
#include "practice/practice_params.hpp"

namespace eigennote {
namespace {

/// The intervals from a fundamental to its harmonics 2 to 4, in semitones.
constexpr std::array kHarmonicSemitones{12, 19, 24};

/// Finds notes by pitch and start.
class OnsetIndex {
 public:
  void addNote(int pitch, double startSeconds, double endSeconds, int index) {
    entries_.emplace(std::pair(pitch, startSeconds), Entry{index, endSeconds});
  }
  void addNote(const Note& note, int index) {
    addNote(note.pitch, note.startSeconds, note.endSeconds, index);
  }

  /// Removes the note of `pitch` that starts nearest to `seconds`, and returns its index, or -1 if
  /// there is none within `toleranceSeconds`.
  int takeNearest(int pitch, double seconds, double toleranceSeconds) {
    const auto last = entries_.upper_bound({pitch, seconds + toleranceSeconds});
    const auto nearest = std::ranges::min_element(
        entries_.lower_bound({pitch, seconds - toleranceSeconds}), last, {},
        [&](const auto& entry) { return std::abs(entry.first.second - seconds); });
    return nearest == last ? -1 : entries_.extract(nearest).mapped().index;
  }

  /// Whether `pitch` is a harmonic of a note that starts at about `seconds`.
  [[nodiscard]] bool hasFundamental(int pitch, double seconds) const {
    const double tolerance = PracticeParams::kSimultaneousSeconds;
    return std::ranges::any_of(kHarmonicSemitones, [&](int interval) {
      return entries_.lower_bound({pitch - interval, seconds - tolerance}) !=
             entries_.upper_bound({pitch - interval, seconds + tolerance});
    });
  }

  /// Whether the latest note of `pitch` that starts by `seconds` lasts beyond it.
  [[nodiscard]] bool isSounding(int pitch, double seconds) const {
    auto entry = entries_.upper_bound({pitch, seconds});
    if (entry == entries_.begin()) return false;
    --entry;
    return entry->first.first == pitch && entry->second.endSeconds > seconds;
  }

 private:
  struct Entry {
    int index = 0;
    double endSeconds = 0;
  };
  std::multimap<std::pair<int, double>, Entry> entries_;
};

/// Gives `status` to each missed note for which `candidates` has a note `interval` semitones above.
void matchMissedNotes(std::span<ExpectedNote> expected, OnsetIndex& candidates, int interval,
                      double toleranceSeconds, MatchStatus status) {
  for (ExpectedNote& note : expected) {
    if (note.match.status != MatchStatus::kMissed) continue;
    const int index =
        candidates.takeNearest(note.pitch + interval, note.startSeconds, toleranceSeconds);
    if (index >= 0) note.match = {.status = status, .noteIndex = index};
  }
}

/// Matches notes that come late, but before the next chord, as when a beginner's hands are apart.
void matchLateNotes(std::span<ExpectedNote> expected, OnsetIndex& unmatched) {
  for (ExpectedNote& note : expected) {
    if (note.match.status != MatchStatus::kMissed) continue;
    const double radius =
        std::min(note.nextChordSeconds - note.startSeconds, PracticeParams::kMaxLateSeconds) / 2;
    const int index = unmatched.takeNearest(note.pitch, note.startSeconds + radius, radius);
    if (index >= 0) note.match = {.status = MatchStatus::kCorrect, .noteIndex = index};
  }
}

/// Matches the notes of `unmatched` that lie between two semitones with the further one.
void matchAmbiguousNotes(std::span<ExpectedNote> expected, std::span<const Note> notes,
                         OnsetIndex& unmatched) {
  OnsetIndex candidates;
  for (const Note& note : notes) {
    if (std::abs(note.cents) < PracticeParams::kMinAmbiguousCents) continue;
    const int index = unmatched.takeNearest(note.pitch, note.startSeconds, 0);
    const int pitch = note.pitch + (note.cents > 0 ? 1 : -1);
    if (index >= 0) candidates.addNote(pitch, note.startSeconds, note.endSeconds, index);
  }
  matchMissedNotes(expected, candidates, 0, PracticeParams::kSimultaneousSeconds,
                   MatchStatus::kCorrect);
}

/// Confirms missed notes with the low-confidence notes that satisfy `isSelected`.
void matchLowConfidenceNotes(std::span<ExpectedNote> expected, const PerformedNotes& performance,
                             const auto& isSelected) {
  if (!PracticeParams::kUsesLowConfidenceNotes) return;
  OnsetIndex candidates;
  auto index = static_cast<int>(performance.notes.size());
  for (const Note& note : performance.lowConfidenceNotes) {
    if (isSelected(note)) candidates.addNote(note, index);
    ++index;
  }
  matchMissedNotes(expected, candidates, 0, PracticeParams::kSimultaneousSeconds,
                   MatchStatus::kCorrect);
}

/// The indices of the performed notes that no expected note has, excluding likely detection errors.
std::vector<int> findUnexplainedNotes(std::span<const ExpectedNote> expected,
                                      std::span<const Note> notes) {
  OnsetIndex correct;
  std::vector<bool> isMatched(notes.size());
  for (const ExpectedNote& note : expected) {
    if (note.match.noteIndex < 0) continue;
    correct.addNote(note.pitch, note.startSeconds, note.endSeconds, note.referenceIndex);
    if (note.match.noteIndex < std::ssize(notes)) isMatched[note.match.noteIndex] = true;
  }
  const auto isDetectionError = [&](const Note& note) {
    const bool isMasked = correct.isSounding(note.pitch, note.startSeconds) ||
                          correct.hasFundamental(note.pitch, note.startSeconds);
    return note.confidence <
           (isMasked ? PracticeParams::kMinMaskedConfidence : PracticeParams::kMinWrongConfidence);
  };
  std::vector<int> indices;
  for (int index = 0; index < std::ssize(notes); ++index) {
    if (!isMatched[index] && !isDetectionError(notes[index])) indices.push_back(index);
  }
  return indices;
}

/// Pairs missed notes with the nearest pitches among `indices`, and removes those from `indices`.
void matchWrongNotes(std::span<ExpectedNote> expected, std::span<const Note> notes,
                     std::vector<int>& indices) {
  OnsetIndex candidates;
  for (const int index : indices) candidates.addNote(notes[index], index);
  for (int distance = 1; distance <= TrackerParams::kMaxWrongSemitones; ++distance) {
    for (const int interval : {-distance, distance}) {
      matchMissedNotes(expected, candidates, interval, PracticeParams::kSimultaneousSeconds,
                       MatchStatus::kWrong);
    }
  }
  std::erase_if(indices, [&](int index) {
    return candidates.takeNearest(notes[index].pitch, notes[index].startSeconds, 0) < 0;
  });
}

/// Where sources are in unison, one performed note serves all their notes.
void shareUnisonMatches(std::span<ExpectedNote> expected) {
  std::map<std::pair<int, double>, NoteMatch> matches;
  for (ExpectedNote& note : expected) {
    const auto [entry, isNew] = matches.try_emplace({note.pitch, note.startSeconds}, note.match);
    if (!isNew && note.match.noteIndex < 0 && entry->second.noteIndex >= 0)
      note.match = entry->second;
  }
}

}  // namespace

std::vector<int> classifyNotes(std::span<ExpectedNote> expected,
                               const PerformedNotes& performance) {
  using Params = PracticeParams;
  const std::span<const Note> notes = performance.notes;
  OnsetIndex detected;
  for (int index = 0; const Note& note : notes) detected.addNote(note, index++);
  OnsetIndex unmatched = detected;
  for (const double tolerance : {Params::kNarrowToleranceSeconds, Params::kMatchToleranceSeconds})
    matchMissedNotes(expected, unmatched, 0, tolerance, MatchStatus::kCorrect);
  matchLateNotes(expected, unmatched);
  matchAmbiguousNotes(expected, notes, unmatched);
  shareUnisonMatches(expected);
  // A harmonic of the performed hand must not be taken for a note of an omitted hand.
  matchLowConfidenceNotes(expected, performance, [&](const Note& note) {
    return !detected.hasFundamental(note.pitch, note.startSeconds);
  });
  skipOmittedParts(expected);
  matchLowConfidenceNotes(expected, performance, [&](const Note& note) {
    return detected.hasFundamental(note.pitch, note.startSeconds);
  });

  std::vector<int> extraIndices = findUnexplainedNotes(expected, notes);
  matchWrongNotes(expected, notes, extraIndices);
  shareUnisonMatches(expected);
  if (!performance.probabilities.empty()) markUncertainNotes(expected, performance);
  std::erase_if(extraIndices,
                [&](int index) { return notes[index].confidence < Params::kMinExtraConfidence; });
  return extraIndices;
}

}  // namespace eigennote
