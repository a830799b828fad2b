#include "score/lead_sheet.hpp"

#include <algorithm>
#include <cmath>

#include "score/algorithms.hpp"
#include "score/onset_groups.hpp"
#include "score/params.hpp"

namespace eigennote::score {
namespace {

/// A note of a melody may overlap the next by this much.
constexpr double kLegatoOverlapSeconds = 0.1;

double computeLeadPriority(const ScoreSource& source) {
  constexpr int kPitchCount = 128;
  if (!source.isVisible) return -1;
  if (source.role == Role::kDrums || source.notes.empty()) return 0;
  const int melodyRank = source.family == SourceFamily::kSung ? 3 : 2;
  return kPitchCount * (source.role == Role::kMelody ? melodyRank : 1) +
         computePitchQuantile(source.notes, 0.5);
}

/// Whether `source` is a mix in which many notes of a singer's range slide or are off pitch, which
/// those of keyboards, guitars and sequencers rarely are.
bool containsSinger(const ScoreSource& source) {
  const bool mayBeMix = source.family == SourceFamily::kMixed || source.isPiano();
  if (!mayBeMix || source.role != Role::kHarmony) return false;
  int inRangeCount = 0;
  int inflectedCount = 0;
  for (const ScoreNote& note : source.notes) {
    if (note.pitch < ScoreParams::kMinSungPitch || note.pitch > ScoreParams::kMaxSungPitch)
      continue;
    ++inRangeCount;
    inflectedCount +=
        static_cast<int>(note.hasBend || std::abs(note.cents) >= ScoreParams::kMinInflectionCents);
  }
  return inflectedCount > inRangeCount * (source.isPiano() ? ScoreParams::kMinPianoInflectedFraction
                                                           : ScoreParams::kMinInflectedFraction);
}

/// Returns the evidence that `note` is sung, which is negative for probable accompaniment.
double computeSungEvidence(const ScoreNote& note, double medianVelocity) {
  const int outOfRangeSemitones = std::max(
      {0, ScoreParams::kMinSungPitch - note.pitch, note.pitch - ScoreParams::kMaxSungPitch});
  const double excessSeconds =
      std::max(0.0, note.endSeconds - note.startSeconds - ScoreParams::kTypicalMaxSyllableSeconds);
  return (note.hasBend ? 1 : 0) +
         std::min(std::abs(note.cents), ScoreParams::kMaxEvidenceCents) /
             ScoreParams::kCentsPerEvidence +
         (note.velocity - medianVelocity) / ScoreParams::kVelocityPerEvidence -
         outOfRangeSemitones / ScoreParams::kSemitonesPerEvidence - excessSeconds;
}

/// Returns the earliest time at which the next note of a monophonic line may start.
double computeEarliestSuccessorSeconds(const ScoreNote& note) {
  constexpr double kMinStepSeconds = 0.06;
  return std::max(note.startSeconds + kMinStepSeconds, note.endSeconds - kLegatoOverlapSeconds);
}

/// Flags the monophonic subset of `notes` with the greatest total evidence, by weighted interval
/// scheduling.
std::vector<std::uint8_t> findSungLine(const ScoreNotes& notes) {
  std::vector<double> velocities;
  std::vector<double> startSeconds;
  for (const ScoreNote& note : notes) {
    velocities.push_back(note.velocity);
    startSeconds.push_back(note.startSeconds);
  }
  const double medianVelocity = computeQuantile(velocities, 0.5);
  const auto findSuccessor = [&](int index) {
    return findLastAtMost(startSeconds, computeEarliestSuccessorSeconds(notes[index])) + 1;
  };
  // The greatest total evidence among the notes from each index on.
  std::vector<double> bestEvidence(notes.size() + 1);
  for (int index = getCount(notes) - 1; index >= 0; --index) {
    bestEvidence[index] =
        std::max(bestEvidence[index + 1], computeSungEvidence(notes[index], medianVelocity) +
                                              bestEvidence[findSuccessor(index)]);
  }
  std::vector<std::uint8_t> isSung(notes.size());
  for (int index = 0; index < getCount(notes);) {
    const bool isSelected = bestEvidence[index] > bestEvidence[index + 1];
    isSung[index] = isSelected ? 1 : 0;
    index = isSelected ? findSuccessor(index) : index + 1;
  }
  return isSung;
}

/// Reduces `mix` to its sung line, and returns a hidden source with its other notes.
ScoreSource splitOffAccompaniment(ScoreSource& mix) {
  ScoreSource accompaniment{.family = mix.family, .isVisible = false};
  ScoreSource singer{.role = Role::kMelody, .family = SourceFamily::kSung};
  const std::vector<std::uint8_t> isSung = findSungLine(mix.notes);
  for (int index = 0; index < getCount(isSung); ++index)
    (isSung[index] != 0 ? singer : accompaniment).notes.push_back(mix.notes[index]);
  mix = std::move(singer);
  return accompaniment;
}

}  // namespace

void selectLeadSource(ScoreInput& input) {
  ScoreSource& lead = *std::ranges::max_element(input.sources, {}, computeLeadPriority);
  for (ScoreSource& source : input.sources) source.isVisible = &source == &lead;
  if (ScoreParams::kExtractSinger && containsSinger(lead))
    input.sources.push_back(splitOffAccompaniment(lead));
}

ScoreNotes extractTopLine(ScoreNotes notes) {
  constexpr int kMinAccompanimentSemitones = 3;
  ScoreNotes melody;
  for (const OnsetGroup group : groupByTick(notes)) {
    const ScoreNote& highest = group.back();
    const bool isAccompaniment =
        !melody.empty() && melody.back().pitch - highest.pitch >= kMinAccompanimentSemitones &&
        melody.back().releaseSeconds > highest.startSeconds + kLegatoOverlapSeconds;
    if (!isAccompaniment) melody.push_back(highest);
  }
  return melody;
}

}  // namespace eigennote::score
