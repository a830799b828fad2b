#pragma once

#include <span>
#include <vector>

#include "rhythm/bars.hpp"

namespace eigennote {

struct TimeSignatureChange {
  double seconds;
  TimeSignature signature;
};

/// Returns the time signature at the first downbeat, and each later change. `beats` must include a
/// downbeat.
std::vector<TimeSignatureChange> detectTimeSignatures(std::span<const PositionedBeat> beats,
                                                      const RhythmHints& hints);

/// Whether the music as a whole is in simple time with swung eighths.
bool detectSwing(std::span<const PositionedBeat> beats);

}  // namespace eigennote
