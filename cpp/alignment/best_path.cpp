#include "alignment/best_path.hpp"

#include <algorithm>
#include <cmath>

#include "support/median.hpp"

namespace eigennote {
namespace {

/// The history is compacted after this many notes, so that its size is near that of one path.
constexpr std::size_t kCompactionInterval = 64;

/// A local tempo is measured over this many intervals on each side.
constexpr int kTempoRadiusIntervals = 4;

/// One row per performed note, with one step per hypothesis.
using PathHistory = std::vector<std::vector<PathStep>>;

/// Removes the steps that no hypothesis of the last row descends from.
void compactHistory(PathHistory& history) {
  for (std::size_t row = history.size() - 1; row > 0; --row) {
    std::vector<PathStep>& parents = history[row - 1];
    std::vector<PathStep> retained;
    std::vector<int> newIndices(parents.size(), -1);
    for (PathStep& step : history[row]) {
      int& newIndex = newIndices[step.parentIndex];
      if (newIndex < 0) {
        newIndex = static_cast<int>(retained.size());
        retained.push_back(parents[step.parentIndex]);
      }
      step.parentIndex = newIndex;
    }
    const bool isUnchanged = retained.size() == parents.size();
    parents = std::move(retained);
    // An earlier compaction has dealt with the rows before this one.
    if (isUnchanged && row + kCompactionInterval < history.size()) break;
  }
}

std::vector<PathStep> traceSteps(const PathHistory& history) {
  std::vector<PathStep> steps(history.size());
  int hypothesisIndex = 0;
  for (auto row = std::ssize(history) - 1; row >= 0; --row) {
    steps[row] = history[row][hypothesisIndex];
    hypothesisIndex = steps[row].parentIndex;
  }
  return steps;
}

std::vector<Attempt> splitAttempts(std::span<const PathStep> steps,
                                   std::span<const ReferenceChord> chords,
                                   std::span<const NoteOnset> performance) {
  std::vector<Attempt> attempts;
  for (std::size_t first = 0, end = 0; first < steps.size(); first = end) {
    const PathStep& step = steps[first];
    std::vector<double> matchSeconds;
    for (; end < steps.size() && steps[end].chordIndex == step.chordIndex &&
           (end == first || !steps[end].isJump);
         ++end) {
      if (steps[end].isMatch) matchSeconds.push_back(performance[end].seconds);
    }
    if (step.chordIndex < 0) continue;
    if (step.isJump) attempts.push_back({.transposition = step.octaves * kSemitonesPerOctave});
    if (matchSeconds.empty()) matchSeconds.push_back(performance[first].seconds);
    attempts.back().anchors.push_back(
        {step.chordIndex, chords[step.chordIndex].seconds, computeLowerMedian(matchSeconds)});
  }
  return attempts;
}

}  // namespace

std::vector<NoteOnset> toOnsets(std::span<const Note> notes) {
  std::vector<NoteOnset> onsets;
  onsets.reserve(notes.size());
  for (const Note& note : notes) onsets.push_back({note.startSeconds, note.pitch, note.confidence});
  return onsets;
}

BestPath findBestPath(std::span<const ReferenceChord> chords,
                      std::span<const NoteOnset> performance, TrackerSettings settings) {
  BestPath path;
  PositionTracker tracker(chords, settings);
  PathHistory history;
  for (const NoteOnset& onset : performance) {
    tracker.pushOnset(onset);
    path.causalReferenceSeconds.push_back(tracker.getReferenceSeconds());
    std::vector<PathStep>& row = history.emplace_back();
    for (const PositionHypothesis& hypothesis : tracker.getHypotheses())
      row.push_back(hypothesis.step);
    if (history.size() % kCompactionInterval == 0) compactHistory(history);
  }
  path.relativeGain = tracker.computeRelativeGain();
  path.attempts = splitAttempts(traceSteps(history), chords, performance);
  return path;
}

double computeLocalTimeScale(std::span<const Anchor> anchors, int index) {
  const int lastIndex =
      std::min(index + kTempoRadiusIntervals, static_cast<int>(anchors.size()) - 1);
  std::vector<double> scales;
  for (int from = std::max(0, index - kTempoRadiusIntervals); from < lastIndex; ++from) {
    scales.push_back((anchors[from + 1].seconds - anchors[from].seconds) /
                     (anchors[from + 1].referenceSeconds - anchors[from].referenceSeconds));
  }
  return scales.empty() ? 1 : std::max(0.0, computeLowerMedian(scales));
}

double interpolateAnchors(std::span<const Anchor> anchors, double referenceSeconds) {
  const auto next =
      std::ranges::upper_bound(anchors, referenceSeconds, {}, &Anchor::referenceSeconds);
  if (next == anchors.begin() || next == anchors.end()) {
    const int index = next == anchors.begin() ? 0 : static_cast<int>(anchors.size()) - 1;
    return anchors[index].seconds + computeLocalTimeScale(anchors, index) *
                                        (referenceSeconds - anchors[index].referenceSeconds);
  }
  const Anchor& previous = *(next - 1);
  return std::lerp(previous.seconds, next->seconds,
                   (referenceSeconds - previous.referenceSeconds) /
                       (next->referenceSeconds - previous.referenceSeconds));
}

}  // namespace eigennote
