#pragma once

#include <span>
#include <vector>

#include "music/note.hpp"

namespace eigennote {

struct PedalPress {
  double downSeconds;
  double upSeconds;
};

/// Infers the sustain pedal from the piano `notes` that sound beyond their key release. The presses
/// are sorted and do not overlap.
std::vector<PedalPress> inferPedalPresses(std::span<const Note> notes);

}  // namespace eigennote
