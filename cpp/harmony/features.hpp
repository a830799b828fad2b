#pragma once

#include <span>

#include "harmony/beat_chroma.hpp"

namespace eigennote {

/// Returns the harmony network's input for a root of C, with a row for each of `beats`. A row is
/// several chroma vectors, followed by fewer than twelve features that do not depend on the root.
Rows extractHarmonyFeatures(std::span<const BeatChroma> beats);

/// Transposes each chroma vector of `features` down a semitone, which gives the input for the next
/// root. One small network thus serves all twelve.
void advanceRoot(Rows& features);

}  // namespace eigennote
