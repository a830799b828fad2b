#include "solver/dictionary_product.hpp"

#include <algorithm>

namespace eigennote {

DictionaryProduct::DictionaryProduct(const Dictionary& dictionary, Index batchFrames)
    : dictionary_(dictionary), basisCoefficients_(batchFrames, dictionary.basis.rows()) {
  const Rows& atoms = dictionary.atoms;
  if (!dictionary.isFactored() &&
      std::max(atoms.rows(), atoms.cols()) <= PackedMatrix::kMaxRowCount) {
    packed_ = {PackedMatrix(atoms), PackedMatrix(atoms.transpose())};
  }
}

void DictionaryProduct::synthesise(const RowsView& weights, Rows& spectra) {
  const auto bands = spectra.leftCols(std::ssize(dictionary_.bands));
  if (packed_) {
    packed_->synthesis.multiply(weights, spectra);
  } else if (dictionary_.isFactored()) {
    multiply(weights, dictionary_.atoms, basisCoefficients_);
    multiply(basisCoefficients_, dictionary_.basis, bands);
  } else {
    multiply(weights, dictionary_.atoms, bands);
  }
}

void DictionaryProduct::analyse(const RowsView& spectra, Rows& weights) {
  const auto atoms = weights.leftCols(dictionary_.atoms.rows());
  if (packed_) {
    packed_->analysis.multiply(spectra, weights);
  } else if (dictionary_.isFactored()) {
    multiplyByTranspose(spectra, dictionary_.basis, basisCoefficients_);
    multiplyByTranspose(basisCoefficients_, dictionary_.atoms, atoms);
  } else {
    multiplyByTranspose(spectra, dictionary_.atoms, atoms);
  }
}

}  // namespace eigennote
