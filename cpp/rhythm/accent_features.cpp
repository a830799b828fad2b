#include "rhythm/accent_features.hpp"

#include <algorithm>
#include <cmath>

// The scale constants only bring each feature to about unit size. Changing one requires retraining.
namespace eigennote {
namespace {

/// Onsets within this time are one chord.
constexpr double kChordToleranceSeconds = 0.04;
constexpr double kNeighbourRadiusSeconds = 1.5;
constexpr std::array kExtremumRadiiSeconds{kChordToleranceSeconds, 0.25, 0.6,
                                           kNeighbourRadiusSeconds};
constexpr std::array kNoveltyWindowsSeconds{0.6, 2.0};
constexpr double kProminenceRadiusSeconds = 6;
constexpr double kTimeScaleSeconds = 0.15;
constexpr float kVelocityScale = 15;
constexpr int kFirstRegisterPitch = 40;
constexpr int kRegisterSpacingSemitones = 13;

/// Consecutive notes within this interval are assumed to be in the same voice.
constexpr int kMaxVoiceSemitones = 4;
constexpr int kMaxStepSemitones = 2;

float compressSeconds(double seconds) {
  return std::log1p(static_cast<float>(std::max(0.0, seconds) / kTimeScaleSeconds));
}

/// The nearest onsets in one direction of time from a note, outside its own chord.
struct AdjacentOnsets {
  double gapSeconds = kNeighbourRadiusSeconds;
  double gapInVoiceSeconds = kNeighbourRadiusSeconds;
  /// The signed interval from the note to the nearest pitch of the adjacent chord.
  int intervalSemitones = 127;

  /// Must be called in ascending order of `distanceSeconds`.
  void addNeighbour(double distanceSeconds, int semitones) {
    if (distanceSeconds <= kChordToleranceSeconds) return;
    gapSeconds = std::min(gapSeconds, distanceSeconds);
    if (std::abs(semitones) <= kMaxVoiceSemitones)
      gapInVoiceSeconds = std::min(gapInVoiceSeconds, distanceSeconds);
    if (distanceSeconds < gapSeconds + kChordToleranceSeconds &&
        std::abs(semitones) < std::abs(intervalSemitones)) {
      intervalSemitones = semitones;
    }
  }
};

void setPitchExtremumFeatures(const Note& note, std::span<const Note> neighbours,
                              AccentFeatures& features) {
  double secondsToLower = 2 * kNeighbourRadiusSeconds;
  double secondsToHigher = secondsToLower;
  for (const Note& other : neighbours) {
    const double distanceSeconds = std::abs(other.startSeconds - note.startSeconds);
    if (other.pitch < note.pitch) secondsToLower = std::min(secondsToLower, distanceSeconds);
    if (other.pitch > note.pitch) secondsToHigher = std::min(secondsToHigher, distanceSeconds);
  }
  for (std::size_t i = 0; i < kExtremumRadiiSeconds.size(); ++i) {
    features[accent_feature::kIsLowest + i] =
        static_cast<float>(secondsToLower > kExtremumRadiiSeconds[i]);
    features[accent_feature::kIsHighest + i] =
        static_cast<float>(secondsToHigher > kExtremumRadiiSeconds[i]);
  }
}

void setVelocityFeatures(const Note& note, std::span<const Note> neighbours,
                         AccentFeatures& features) {
  float velocitySum = 0;
  for (const Note& other : neighbours) velocitySum += static_cast<float>(other.velocity);
  const float meanVelocity = velocitySum / static_cast<float>(neighbours.size());
  const float relativeVelocity =
      std::clamp((static_cast<float>(note.velocity) - meanVelocity) / kVelocityScale, -2.0F, 2.0F);
  features[accent_feature::kRelativeVelocity] = relativeVelocity;
  features[accent_feature::kLoudness] = std::exp(relativeVelocity);
}

/// `note` must be an element of `neighbours`, and `kIsHighest` must already be set.
void setTimingAndMotionFeatures(const Note& note, std::span<const Note> neighbours,
                                AccentFeatures& features) {
  using namespace accent_feature;
  AdjacentOnsets previous;
  AdjacentOnsets next;
  const Index noteIndex = &note - neighbours.data();
  for (Index i = noteIndex - 1; i >= 0; --i) {
    previous.addNeighbour(note.startSeconds - neighbours[i].startSeconds,
                          neighbours[i].pitch - note.pitch);
  }
  for (const Note& other : neighbours.subspan(noteIndex + 1)) {
    next.addNeighbour(other.startSeconds - note.startSeconds, other.pitch - note.pitch);
  }
  const float duration = compressSeconds(std::min(3.0, note.releaseSeconds - note.startSeconds));
  features[kDuration] = duration;
  features[kOverlapWithNext] = std::max(0.0F, duration - compressSeconds(next.gapSeconds));
  features[kTopNoteDuration] = features[kIsHighest] * duration;
  features[kTimeToNextOnset] = features[kIsHighest] * compressSeconds(next.gapSeconds);
  features[kTimeFromPreviousOnset] = features[kIsHighest] * compressSeconds(previous.gapSeconds);
  features[kTimeToNextInVoice] = compressSeconds(next.gapInVoiceSeconds);
  features[kTimeFromPreviousInVoice] = compressSeconds(previous.gapInVoiceSeconds);
  const int semitones = previous.intervalSemitones;
  const bool isStep = std::abs(semitones) <= kMaxStepSemitones;
  const auto upColumn = isStep ? kStepUp : kLeapUp;
  const auto downColumn = isStep ? kStepDown : kLeapDown;
  features[semitones == 0 ? kRepetition : (semitones < 0 ? upColumn : downColumn)] = 1;
}

void setPitchClassFeatures(const Note& note, const ChromaTable& chromaTable,
                           AccentFeatures& features) {
  // Relative to the strongest pitch class, in a window whose ends are offsets from the onset.
  const auto computeProminence = [&](double startOffsetSeconds, double endOffsetSeconds) {
    const Chroma chroma = chromaTable.getChroma(note.startSeconds + startOffsetSeconds,
                                                note.startSeconds + endOffsetSeconds);
    return chroma[note.pitch % kPitchClassCount] / (chroma.maxCoeff() + 1e-3F);
  };
  for (std::size_t i = 0; i < kNoveltyWindowsSeconds.size(); ++i) {
    const float novelty =
        1 - computeProminence(-kNoveltyWindowsSeconds[i], -kChordToleranceSeconds);
    features[accent_feature::kPitchClassNovelty + i] = novelty * novelty;
  }
  features[accent_feature::kPitchClassPersistence] = computeProminence(0, kNeighbourRadiusSeconds);
  features[accent_feature::kPitchClassProminence] =
      computeProminence(-kProminenceRadiusSeconds, kProminenceRadiusSeconds);
}

void setRegisterFeatures(int pitch, AccentFeatures& features) {
  constexpr int kRegisterCount = accent_feature::kIsLowest - accent_feature::kRegister;
  const float position = std::clamp(
      static_cast<float>(pitch - kFirstRegisterPitch) / kRegisterSpacingSemitones, 0.0F, 3.0F);
  for (int knot = 0; knot < kRegisterCount; ++knot) {
    features[accent_feature::kRegister + knot] =
        std::max(0.0F, 1 - std::abs(position - static_cast<float>(knot)));
  }
}

/// `kDuration` must already be set.
void setBassFeatures(int pitch, int previousBassPitch, AccentFeatures& features) {
  const int semitones = std::abs(pitch - previousBassPitch) % kPitchClassCount;
  features[accent_feature::kIsBass] = 1;
  features[accent_feature::kBassDuration] = features[accent_feature::kDuration];
  features[accent_feature::kBassChangesPitchClass] = static_cast<float>(semitones != 0);
  features[accent_feature::kBassMovesByFifth] =
      static_cast<float>(semitones == 5 || semitones == 7);
}

}  // namespace

std::vector<AccentFeatures> extractAccentFeatures(std::span<const Note> notes,
                                                  std::span<const float> bassWeights,
                                                  const ChromaTable& chromaTable) {
  std::vector<AccentFeatures> featuresByNote(notes.size());
  int previousBassPitch = 0;
  for (std::size_t i = 0; i < notes.size(); ++i) {
    const Note& note = notes[i];
    AccentFeatures& features = featuresByNote[i];
    const auto neighbours = findNearbyNotes(notes, i, kNeighbourRadiusSeconds);
    features[accent_feature::kOnsetCount] = 1;
    setPitchExtremumFeatures(note, neighbours, features);
    setVelocityFeatures(note, neighbours, features);
    setTimingAndMotionFeatures(note, neighbours, features);
    setPitchClassFeatures(note, chromaTable, features);
    setRegisterFeatures(note.pitch, features);
    if (bassWeights[i] == 0) continue;
    setBassFeatures(note.pitch, previousBassPitch, features);
    previousBassPitch = note.pitch;
  }
  return featuresByNote;
}

}  // namespace eigennote
