#pragma once

#include <span>

#include "assignment/instrument_evidence.hpp"
#include "sources/output_selection.hpp"
#include "sources/source_analysis.hpp"

namespace eigennote {

/// Detects the sources and assigns each note to one. If `requests` is empty, every detected source
/// is an output.
Parts findParts(const SourceAnalysis& analysis, const InstrumentPriors& priors,
                std::span<const SourceRequest> requests);

}  // namespace eigennote
