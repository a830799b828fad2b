#pragma once

#include <optional>

#include "solver/dictionary.hpp"
#include "support/kernels.hpp"
#include "support/product.hpp"

namespace eigennote {

/// The two matrix products that the solver needs, computed in the dictionary's own representation:
/// a factored dictionary is never expanded. There is one frame per row, and outputs are padded to a
/// multiple of 8 columns.
class DictionaryProduct {
 public:
  /// `dictionary` must outlive this.
  DictionaryProduct(const Dictionary& dictionary, Index batchFrames);

  /// Whether products are computed in 16 bits, as they are for a small dictionary.
  [[nodiscard]] bool isQuantised() const { return packed_.has_value(); }

  /// DW, CW or ĎW; A(B̃ᵀW) or C̃(RW).
  void synthesise(const RowsView& weights, Rows& spectra);
  /// DᵀX, CᵀX or ĎᵀX; B̃(AᵀX) or Rᵀ(C̃ᵀX).
  void analyse(const RowsView& spectra, Rows& weights);

 private:
  struct Packed {
    PackedMatrix synthesis;
    PackedMatrix analysis;
  };

  const Dictionary& dictionary_;
  std::optional<Packed> packed_;
  Rows basisCoefficients_;
};

}  // namespace eigennote
