#pragma once

#include <vector>

#include "ensemble/ensemble_source.hpp"
#include "f0/f0_track.hpp"
#include "timbre/timbre_network.hpp"

// Decides how many sources play, and of which classes, before any note is assigned.
namespace eigennote {

/// A source with the polyphony and stem group that are typical of `instrumentClass`.
EnsembleSource createSource(InstrumentClass instrumentClass);

/// Returns the pitched sources, most prominent first: one for each class that is present, except
/// that monophonic sources are counted. `expectsVoice` lowers the threshold for a voice.
std::vector<EnsembleSource> detectEnsemble(const ClassifiedNotes& classified,
                                           const F0Tracks& tracks, bool hasDrums,
                                           bool expectsVoice = false);

}  // namespace eigennote
