#include "alignment/alignment.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "alignment/alignment_params.hpp"
#include "alignment/best_path.hpp"
#include "music/general_midi.hpp"

namespace eigennote {
namespace {

/// Keeps the order of the notes in a span that the recording omits.
constexpr double kMinTimeMapSlope = 0.05;

/// Whether one of `notes`, which are sorted by start, has `pitch` and starts near `seconds`.
bool containsOnset(std::span<const Note> notes, int pitch, double seconds) {
  const double tolerance = AlignmentParams::kOnsetToleranceSeconds;
  auto note = std::ranges::lower_bound(notes, seconds - tolerance, {}, &Note::startSeconds);
  for (; note != notes.end() && note->startSeconds < seconds + tolerance; ++note) {
    if (note->pitch == pitch) return true;
  }
  return false;
}

/// See `Alignment::fit`. An empty `timeMap` leaves the reference's times unchanged. Notes that
/// start after `endSeconds` are outside the recording.
float computeFit(std::span<const Note> reference, std::span<const Note> detected,
                 std::span<const double> timeMap, double endSeconds) {
  float overlapCount = 0;
  float matchCount = 0;
  for (const Note& note : reference) {
    const auto step = static_cast<std::size_t>(note.startSeconds / kTimeMapStepSeconds);
    const double start = timeMap.empty() ? note.startSeconds : timeMap[step];
    if (start < -AlignmentParams::kOnsetToleranceSeconds || start > endSeconds) continue;
    ++overlapCount;
    if (containsOnset(detected, note.pitch, start)) ++matchCount;
  }
  // Any two pieces can be made to match at a corner of the matrix, so a short overlap scores low.
  const auto minOverlapCount = static_cast<float>(std::min(reference.size(), detected.size())) / 2;
  return matchCount / std::max({overlapCount, minOverlapCount, 1.0F});
}

/// The kicks, snares and toms of `hits`, with the `DrumRegister` as the pitch. Cymbals are omitted,
/// because they are so dense that they match any rhythm.
std::vector<Note> selectDistinctiveHits(std::span<const Note> hits) {
  std::vector<Note> selected;
  for (const Note& hit : hits) {
    const DrumRegister drumRegister = getDrumRegister(hit.pitch);
    if (drumRegister != DrumRegister::kHigh)
      selected.emplace_back(hit).pitch = std::to_underlying(drumRegister);
  }
  return selected;
}

/// The onsets of `notes` and of distinctive `hits`, whose pitches are below any note's, by time.
std::vector<NoteOnset> mergeOnsets(std::span<const Note> notes, std::span<const Note> hits) {
  std::vector<NoteOnset> onsets(notes.size() + hits.size());
  std::ranges::merge(toOnsets(notes), toOnsets(hits), onsets.begin(), {}, &NoteOnset::seconds,
                     &NoteOnset::seconds);
  return onsets;
}

/// See `Alignment::timeMap`, which covers the reference up to `endSeconds`. It is empty if no note
/// matches.
std::vector<double> computeTimeMap(std::span<const NoteOnset> reference,
                                   std::span<const NoteOnset> detected, double endSeconds) {
  const BestPath path =
      findBestPath(groupChords(reference), detected,
                   {.allowsRestarts = false, .gainScale = AlignmentParams::kGainScale});
  std::vector<Anchor> anchors;
  for (const Attempt& attempt : path.attempts)
    anchors.insert(anchors.end(), attempt.anchors.begin(), attempt.anchors.end());
  if (anchors.empty()) return {};
  std::vector<double> timeMap(static_cast<std::size_t>(endSeconds / kTimeMapStepSeconds) + 2);
  double minSeconds = -HUGE_VAL;
  for (int step = 0; double& seconds : timeMap) {
    seconds = std::max(minSeconds, interpolateAnchors(anchors, kTimeMapStepSeconds * step++));
    minSeconds = seconds + kMinTimeMapSlope * kTimeMapStepSeconds;
  }
  return timeMap;
}

Alignment alignEvents(const AlignmentEvents& reference, const AlignmentEvents& detected) {
  using Params = AlignmentParams;
  // Pitches identify a piece far better than drums do, so hits give the fit only in their absence.
  // Even then they never prove a mismatch, since brushes and small percussion go undetected.
  const bool fitsByHits = std::ssize(reference.notes) < Params::kMinNoteCount;
  const auto referenceHits = selectDistinctiveHits(reference.hits);
  const auto detectedHits = selectDistinctiveHits(detected.hits);
  const std::span<const Note> expected = fitsByHits ? referenceHits : reference.notes;
  const std::span<const Note> actual = fitsByHits ? detectedHits : detected.notes;
  if (std::ssize(expected) < Params::kMinNoteCount) return {};
  if (actual.empty()) return {.isMatch = fitsByHits};

  std::vector<double> timeMap =
      computeTimeMap(mergeOnsets(reference.notes, referenceHits),
                     mergeOnsets(detected.notes, detectedHits), reference.findEndSeconds());
  const double endSeconds = detected.findEndSeconds();
  const float unwarpedFit = computeFit(expected, actual, {}, endSeconds);
  const float warpedFit = computeFit(expected, actual, timeMap, endSeconds);
  const double minWarpedFit = fitsByHits ? Params::kMinWarpedHitFit : Params::kMinWarpedFit;
  if (warpedFit >= std::max(minWarpedFit, Params::kMinWarpingGain * unwarpedFit))
    return {.fit = warpedFit, .timeMap = std::move(timeMap)};
  return {.isMatch = fitsByHits || unwarpedFit >= Params::kMinUnwarpedFit,
          .isConclusive = Params::kMinWarpingGain * unwarpedFit > 1,
          .fit = std::max(unwarpedFit, warpedFit)};
}

}  // namespace

double AlignmentEvents::findEndSeconds() const {
  double endSeconds = 0;
  for (const auto list : {notes, hits}) {
    for (const Note& note : list) endSeconds = std::max(endSeconds, note.endSeconds);
  }
  return endSeconds;
}

Alignment alignNotes(const AlignmentEvents& reference, const AlignmentEvents& detected,
                     const AlignmentContext& context) {
  Alignment alignment = alignEvents(reference, detected);
  // A much shorter list would fit the start or the end of any piece by chance.
  if (!context.sameRoleNotes.empty() &&
      2 * context.sameRoleNotes.size() >= reference.notes.size()) {
    Alignment subset = alignEvents(reference, {context.sameRoleNotes, detected.hits});
    const float minFit = alignment.isMatch ? 0 : AlignmentParams::kMinSubsetFit;
    if (subset.fit >= std::max(alignment.fit, minFit)) alignment = std::move(subset);
  }
  const bool needsSongNetworks = context.hasSungSource || !reference.hits.empty();
  alignment.isConclusive = !detected.notes.empty() &&
                           (alignment.isConclusive || (alignment.isMatch && !needsSongNetworks));
  return alignment;
}

}  // namespace eigennote
