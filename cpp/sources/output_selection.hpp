#pragma once

#include <optional>
#include <span>

#include "ensemble/ensemble_source.hpp"

// Chooses the sources that are reported to the caller, and moves them to the front of `Parts`.
namespace eigennote {

/// One source that the user requested: by instrument, by role, or by neither if only the number of
/// sources was specified.
struct SourceRequest {
  const Instrument* instrument = nullptr;
  std::optional<Role> role;
};

/// Outputs every source that has notes, in score order: melody, harmony, bass and drums. If none
/// has, one empty source is added.
void selectAllSources(Parts& parts);

/// Outputs one source per request. The requests without a role must be the first sources of
/// `parts`, in order.
void selectRequestedSources(Parts& parts, std::span<const SourceRequest> requests);

}  // namespace eigennote
