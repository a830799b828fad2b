#pragma once

#include <span>
#include <vector>

#include "network/model.hpp"
#include "score/score.hpp"
#include "score/time_map.hpp"

namespace eigennote::score {

inline constexpr int kUpperVoice = 0;
inline constexpr int kLowerVoice = 1;

/// One or more notes on one stem, before they are split into tied symbols at beats and bar lines.
struct VoiceChord {
  int tick = 0;
  int endTick = 0;
  /// `kUpperVoice`, which is also used when there is only one, or `kLowerVoice`.
  int voice = kUpperVoice;
  bool isStaccato = false;
  /// In ascending order of pitch.
  std::span<const ScoreNote> notes;
  std::span<const ScoreNote> graceNotes;
};

/// Assigns written lengths and voices to one staff's `notes`, which must be sorted by tick and then
/// pitch. `maxVoiceCount` is 1 or 2. The chords are sorted by tick, never overlap within a voice,
/// and point into `notes` and `graceNotes`.
std::vector<VoiceChord> assignVoices(ScoreNotes& notes, const ScoreNotes& graceNotes,
                                     int maxVoiceCount, const TimeMap& timeMap,
                                     const NetworkModel& lengthNetwork);

}  // namespace eigennote::score
