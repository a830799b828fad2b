#include "score/onset_clusters.hpp"

#include <algorithm>
#include <cmath>

#include "score/algorithms.hpp"
#include "score/params.hpp"

namespace eigennote::score {
namespace {

constexpr int kMaxSpreadChordNotes = 12;

/// Whether the notes from `firstIndex` to `lastIndex` inclusive are a spread chord. Unlike a run,
/// it is isolated from its neighbours, and its notes are sustained past its last onset.
bool isSpreadChord(const ScoreNotes& notes, int firstIndex, int lastIndex) {
  const ScoreNote& lastNote = notes[lastIndex];
  const double spreadSeconds = lastNote.startSeconds - notes[firstIndex].startSeconds;
  if (!isIsolated(notes, firstIndex, lastIndex,
                  ScoreParams::kMinChordIsolationRatio * spreadSeconds))
    return false;
  return std::all_of(&notes[firstIndex], &lastNote, [&](const ScoreNote& note) {
    return note.releaseSeconds - lastNote.startSeconds > spreadSeconds &&
           !isMelodicSuccession(note, lastNote);
  });
}

/// Returns the index of the last note of the cluster that starts at `firstIndex`.
int findClusterLastIndex(const ScoreNotes& notes, int firstIndex) {
  int lastIndex = firstIndex;
  for (int index = firstIndex + 1; index < getCount(notes); ++index) {
    const double spreadSeconds = notes[index].startSeconds - notes[firstIndex].startSeconds;
    const bool isSimultaneous = spreadSeconds < kSimultaneousSeconds;
    const bool mayBeSpreadChord = ScoreParams::kClusterSpreadChords &&
                                  spreadSeconds <= ScoreParams::kMaxChordSpreadSeconds &&
                                  index - firstIndex <= kMaxSpreadChordNotes;
    if (!isSimultaneous && !mayBeSpreadChord) break;
    if (isSimultaneous || isSpreadChord(notes, firstIndex, index)) lastIndex = index;
  }
  return lastIndex;
}

/// Returns the cost of giving both clusters one tick: as a chord, or with `earlier` as grace notes.
double computeMergeCost(const OnsetCluster& earlier, const OnsetCluster& later,
                        double chordSpreadSeconds) {
  const double excessSeconds =
      std::max(0.0, later.seconds - earlier.seconds - kSimultaneousSeconds);
  if (isMelodicSuccession(earlier.notes.back(), later.notes.front()))
    return ScoreParams::kGraceNoteCost * getCount(earlier.notes) +
           excessSeconds / ScoreParams::kMeanGraceLeadSeconds;
  const double relativeSpread = excessSeconds / chordSpreadSeconds;
  return ScoreParams::kSpreadChordCost + relativeSpread * (1 + relativeSpread / 2);
}

}  // namespace

bool isIsolated(const ScoreNotes& notes, int firstIndex, int lastIndex, double minGapSeconds) {
  const auto hasGapAfter = [&](int index) {
    return index < 0 || index + 1 == getCount(notes) ||
           notes[index + 1].startSeconds - notes[index].startSeconds > minGapSeconds;
  };
  return hasGapAfter(firstIndex - 1) && hasGapAfter(lastIndex);
}

bool isMelodicSuccession(const ScoreNote& earlier, const ScoreNote& later) {
  const double gapSeconds = later.startSeconds - earlier.startSeconds;
  if (gapSeconds < kSimultaneousSeconds) return false;
  const double overlapSeconds = earlier.releaseSeconds - later.startSeconds;
  const int semitones = std::abs(earlier.pitch - later.pitch);
  // Legato steps overlap, so an interval of a second needs a longer overlap to count as a chord.
  return semitones == 0 || overlapSeconds < (semitones <= 2 ? 3 : 1) * gapSeconds;
}

std::vector<OnsetCluster> clusterOnsets(ScoreNotes& notes, double chordSpreadSeconds) {
  std::vector<OnsetCluster> clusters;
  for (int firstIndex = 0; firstIndex < getCount(notes);) {
    const int noteCount = findClusterLastIndex(notes, firstIndex) + 1 - firstIndex;
    const OnsetGroup group(&notes[firstIndex], noteCount);
    OnsetCluster cluster{
        group, (group[(noteCount - 1) / 2].startSeconds + group[noteCount / 2].startSeconds) / 2};
    if (!clusters.empty())
      cluster.mergeCost =
          static_cast<float>(computeMergeCost(clusters.back(), cluster, chordSpreadSeconds));
    clusters.push_back(cluster);
    firstIndex += noteCount;
  }
  return clusters;
}

}  // namespace eigennote::score
