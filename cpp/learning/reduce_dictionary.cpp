#include "learning/reduce_dictionary.hpp"

#include <utility>

#include "support/error.hpp"

namespace eigennote {
namespace {

/// An atom sums to 1 over the full spectrum. This allows for its 8-bit quantisation.
constexpr float kMinMeanAtomSum = 0.98F;

}  // namespace

ReducedDictionary reduceDictionary(const Dictionary& input, const ReductionSettings& settings) {
  if (input.isFactored() || input.atoms.rowwise().sum().mean() < kMinMeanAtomSum) {
    throw Error("BAD_MODEL",
                "The dictionary is factored or has lost rows, expected one with whole spectra, as "
                "the methods full and columns give.");
  }
  RowList noiseAtoms(input.atoms.cols());
  for (Index atom = 0; atom < input.atoms.rows(); ++atom) {
    if (input.pitches[atom] == Dictionary::kNoise) noiseAtoms.append(input.atoms.row(atom));
  }
  DictionaryReducer reducer(settings, input.bands, noiseAtoms.rows());
  for (;;) {
    for (Index first = 0, end = 0; first < input.atoms.rows(); first = end) {
      const std::uint8_t pitch = input.pitches[first];
      while (end < input.atoms.rows() && input.pitches[end] == pitch) ++end;
      if (pitch != Dictionary::kNoise)
        reducer.addColumns(input.atoms.middleRows(first, end - first), pitch);
    }
    if (std::optional<Dictionary> dictionary = reducer.endPass()) {
      dictionary->tuningCents = input.tuningCents;
      return {std::move(*dictionary), reducer.getLeverageScores()};
    }
  }
}

}  // namespace eigennote
