#pragma once

#include <span>
#include <vector>

#include "music/note.hpp"

// The post-processing of `DrumDetector`'s candidate hits, which are sorted by start.
namespace eigennote {

/// Whether the confident candidates are dense enough to come from a drum kit. `isBand` means that
/// the recording has several pitched sources.
bool detectDrumKit(std::span<const Note> candidates, bool isBand, double durationSeconds);

/// Thresholds the candidates and sets their ends. Drum patterns repeat, so a low-confidence hit is
/// retained if it recurs in the neighbouring bars.
std::vector<Note> selectHits(std::span<const Note> candidates, double durationSeconds);

}  // namespace eigennote
