#pragma once

#include <span>
#include <vector>

#include "ensemble/ensemble_source.hpp"
#include "timbre/timbre_network.hpp"

// Reconciles a detected ensemble with the sources that the user requested.
namespace eigennote {

/// Returns `sourceCount` sources, by removing the least prominent or splitting the most prominent.
std::vector<EnsembleSource> resizeEnsemble(std::vector<EnsembleSource> sources,
                                           const ClassifiedNotes& classified, Index sourceCount);

/// Returns one source for each of `instruments`, in order, followed by the `detected` sources that
/// none of them matched. The source of an instrument that is absent is inactive. Unless
/// `hasKnownPrograms`, only an instrument's family is used to match it.
std::vector<EnsembleSource> matchInstruments(std::vector<EnsembleSource> detected,
                                             const ClassifiedNotes& classified,
                                             std::span<const Instrument* const> instruments,
                                             bool hasKnownPrograms);

}  // namespace eigennote
