#pragma once

#include <span>

#include "score/voices.hpp"

namespace eigennote::score {

/// Returns each note's performed timing, rounded to 1/24 of a beat and indexed by
/// `ScoreNote::index`. Ornaments and duplicate notes keep this timing.
std::vector<NotePlayback> createPerformedPlayback(const ScoreInput& input, const TimeMap& timeMap);

/// Overwrites the `playback` of the notes of `chords` with their written timing. A note that sounds
/// much longer or shorter than written keeps its performed end, rounded to a subdivision of the
/// beat.
void applyWrittenTiming(std::span<const VoiceChord> chords, const TimeMap& timeMap, bool hasSwing,
                        std::span<NotePlayback> playback);

}  // namespace eigennote::score
