#pragma once

#include <span>

#include "timbre/note_analyser.hpp"

namespace eigennote {

/// The timbre network's input, with one row per note: its partials, its envelope, and its relation
/// to the neighbouring notes. `notes` are sorted by start; the other spans are parallel to it.
Rows extractTimbreFeatures(std::span<const Note> notes, std::span<const NoteTimbre> timbres,
                           std::span<const NoteEnvelopeFeatures> envelopes);

}  // namespace eigennote
