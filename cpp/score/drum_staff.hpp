#pragma once

#include <vector>

#include "score/voices.hpp"

namespace eigennote::score {

/// Puts drums played by hand in the upper voice, and pedals in the lower. A hit lasts until the
/// next one in its voice or the end of its beat. `hits` must be sorted by tick. Those of each tick
/// are reordered by staff position, and the result points into them.
std::vector<VoiceChord> assignDrumVoices(ScoreNotes& hits, const TimeMap& timeMap);

/// Moves each notehead's General MIDI percussion note from `pitch` to `drumNote`, and sets the
/// drum's staff position and notehead shape.
void applyDrumNotation(Staff& staff);

}  // namespace eigennote::score
