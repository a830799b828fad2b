#pragma once

#include "ensemble/ensemble_source.hpp"

namespace eigennote {

/// Sets the role of every source. The melody is the voice, or else the highest monophonic source.
/// The bass is the bass instrument, or else the lowest monophonic source if it is low enough. The
/// other pitched sources are harmony.
void assignRoles(Parts& parts);

/// For music in which no source is the melody or the bass, such as solo piano. Moves the top voice
/// (`Role::kMelody`) or the bottom voice (`Role::kBass`) of the sources from `firstDonorIndex` on
/// to the source `targetIndex`, which gets the instrument of the main donor.
void extractOuterVoice(Parts& parts, Role role, int targetIndex, int firstDonorIndex);

}  // namespace eigennote
