#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "harmony/chroma.hpp"

namespace eigennote {

/// The features that measure how a note stands out from its neighbours. All but `kRegister` are
/// invariant under transposition, so the networks generalise across keys. Times are log-compressed.
namespace accent_feature {
enum Column : std::uint8_t {
  /// Always 1, so that a sum over notes counts them.
  kOnsetCount,
  /// The exponential of `kRelativeVelocity`.
  kLoudness,
  /// The velocity minus the mean of the neighbours'.
  kRelativeVelocity,
  kDuration,
  /// How much longer the note is than the time to the next onset.
  kOverlapWithNext,
  /// Four triangular basis functions of pitch.
  kRegister,
  /// Whether the note is the lowest, and the highest, within each of four time radii.
  kIsLowest = kRegister + 4,
  kIsHighest = kIsLowest + 4,
  /// 1 for a bass note. `kBassDuration` and the two bass motion features are 0 for other notes.
  kIsBass = kIsHighest + 4,
  kBassDuration,
  /// `kDuration` for the highest note of a chord, and otherwise 0.
  kTopNoteDuration,
  kBassChangesPitchClass,
  kBassMovesByFifth,
  /// The time to the next and previous onsets, for the highest note of a chord.
  kTimeToNextOnset,
  kTimeFromPreviousOnset,
  /// The same for every note, counting only onsets at a nearby pitch.
  kTimeToNextInVoice,
  kTimeFromPreviousInVoice,
  /// How absent the pitch class is from each of two preceding windows.
  kPitchClassNovelty,
  /// How prominent the pitch class is just after the onset, and in a long window around it.
  kPitchClassPersistence = kPitchClassNovelty + 2,
  kPitchClassProminence,
  /// The motion from the nearest pitch of the previous chord, one-hot.
  kRepetition,
  kStepUp,
  kStepDown,
  kLeapUp,
  kLeapDown,
  kColumnCount,
};
}  // namespace accent_feature

using AccentFeatures = std::array<float, accent_feature::kColumnCount>;

/// Returns the features of each of `notes`, which must be sorted by start time. `bassWeights` is
/// the result of `computeBassWeights(notes)`.
std::vector<AccentFeatures> extractAccentFeatures(std::span<const Note> notes,
                                                  std::span<const float> bassWeights,
                                                  const ChromaTable& chromaTable);

}  // namespace eigennote
