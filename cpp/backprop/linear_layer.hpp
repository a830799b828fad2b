#pragma once

#include <span>
#include <vector>

#include "backprop/bfloat16.hpp"

namespace eigennote::backprop {

/// Cells pass through a layer in tiles of this many rows, which stay in the L2 cache.
inline constexpr Index kTileRowCount = 128;

/// Returns `count` rounded up to a whole number of SIMD registers.
constexpr Index padColumns(Index count) { return (count + 15) / 16 * 16; }

/// Returns a matrix that a layer can read by tiles. Its padding is zero, and the rest is unset.
RowMatrix<Bfloat16> allocateTiles(Index rowCount, Index columnCount);

/// A linear layer with bfloat16 operands and float sums, which accumulates its own gradient.
///
/// A tile is `rowCount` rows of a matrix from `allocateTiles`. A result is valid until the next
/// call.
class LinearLayer {
 public:
  /// Removes the weights, by output and input, and then the biases from the front of `parameters`.
  LinearLayer(Index inputCount, Index outputCount, std::span<const float>& parameters);

  const Rows& computeOutputs(const Bfloat16* inputs, Index rowCount);

  /// The tile for the caller to fill with the gradient of the outputs.
  RowMatrix<Bfloat16>& getOutputGradient() { return outputGradient_; }
  void accumulateParameterGradient(const Bfloat16* inputs, Index rowCount);
  const Rows& computeInputGradient(Index rowCount);

  /// Appends the accumulated gradient, in the order of the parameters.
  void appendParameterGradient(std::vector<float>& gradient) const;

 private:
  /// Each element is two bfloat16 values that are adjacent along the axis that a product sums over.
  using PairMatrix = RowMatrix<std::uint32_t>;

  Index inputCount_;
  Index outputCount_;
  PairMatrix weightsByInputPair_;
  PairMatrix weightsByOutputPair_;
  Rows biases_;
  Rows weightGradient_;
  Rows biasGradient_;
  RowMatrix<Bfloat16> outputGradient_;
  PairMatrix inputPairs_;
  PairMatrix gradientPairs_;
  Rows result_;
};

}  // namespace eigennote::backprop
