#pragma once

#include <cstdint>
#include <vector>

#include "dsp/filterbank.hpp"
#include "support/product.hpp"

namespace eigennote {

/// The frequency axis (the rows) of a full dictionary. Python passes these values as integers.
enum class FrequencyScale : std::uint8_t {
  /// Logarithmically spaced bands, about one FFT bin apart at least.
  kPitchBands,
  /// FFT bins, as in the poster.
  kLinear,
};

std::vector<Band> createDictionaryBands(FrequencyScale scale);

/// Returns broad, overlapping triangular spectra, one per row, that model unpitched sound such as
/// drums, breath and hammer noise. The poster has none, so `kLinear` gives zero rows.
Rows createNoiseAtoms(FrequencyScale scale);

/// Transposes the note in `audio` up by `semitones`, so that it sounds at MIDI `pitch`, and returns
/// the spectra of its audible frames, one per row. `audio` is mono at the analysis rate. The result
/// is scaled so that the loudest frame sums to 1.
Rows extractNoteColumns(const RowsView& audio, double semitones, int pitch, FrequencyScale scale);

}  // namespace eigennote
