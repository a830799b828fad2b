#include "backprop/linear_layer.hpp"

#include <algorithm>
#include <array>

#ifdef __AVX512BF16__
#include <immintrin.h>
#endif

namespace eigennote::backprop {
namespace {

constexpr Index kLaneCount = 16;
using FloatVector [[gnu::vector_size(4 * kLaneCount)]] = float;
using PairVector [[gnu::vector_size(4 * kLaneCount)]] = std::uint32_t;

/// A product is computed in register blocks of this many rows, by up to this many vectors.
constexpr Index kBlockRowCount = 8;
constexpr Index kMaxBlockVectorCount = 3;

[[gnu::always_inline]] inline void addPairProducts(FloatVector& sums, const PairVector& left,
                                                   const PairVector& right) {
#ifdef __AVX512BF16__
  sums = _mm512_dpbf16_ps(sums, std::bit_cast<__m512bh>(left), std::bit_cast<__m512bh>(right));
#else
  constexpr std::uint32_t kUpperBits = 0xFFFF0000U;
  sums += FloatVector(left << 16U) * FloatVector(right << 16U) +
          FloatVector(left & kUpperBits) * FloatVector(right & kUpperBits);
#endif
}

/// The left operand of a product. Its strides are in pairs.
struct StridedPairs {
  const void* data;
  Index rowStride;
  Index pairStride;

  [[nodiscard]] std::uint32_t getPair(Index row, Index pair) const {
    return loadVector<std::uint32_t>(static_cast<const std::uint32_t*>(data) + row * rowStride +
                                     pair * pairStride);
  }
};

template <Index kVectorCount>
void addBlockProduct(const StridedPairs& left, const RowMatrix<std::uint32_t>& right,
                     Index pairCount, Index firstRow, Index firstColumn, Rows& result) {
  std::array<std::array<FloatVector, kVectorCount>, kBlockRowCount> sums;
#pragma GCC unroll kBlockRowCount
  for (Index row = 0; row < kBlockRowCount; ++row) {
    for (Index index = 0; index < kVectorCount; ++index) {
      std::memcpy(&sums[row][index], &result(firstRow + row, firstColumn + index * kLaneCount),
                  sizeof(FloatVector));
    }
  }
  for (Index pair = 0; pair < pairCount; ++pair) {
    std::array<PairVector, kVectorCount> columns;
    for (Index index = 0; index < kVectorCount; ++index) {
      std::memcpy(&columns[index], &right.coeffRef(pair, firstColumn + index * kLaneCount),
                  sizeof(PairVector));
    }
#pragma GCC unroll kBlockRowCount
    for (Index row = 0; row < kBlockRowCount; ++row) {
      const PairVector broadcast = PairVector{} + left.getPair(firstRow + row, pair);
      for (Index index = 0; index < kVectorCount; ++index)
        addPairProducts(sums[row][index], broadcast, columns[index]);
    }
  }
#pragma GCC unroll kBlockRowCount
  for (Index row = 0; row < kBlockRowCount; ++row) {
    for (Index index = 0; index < kVectorCount; ++index) {
      std::memcpy(&result(firstRow + row, firstColumn + index * kLaneCount), &sums[row][index],
                  sizeof(FloatVector));
    }
  }
}

/// Adds the product to the first `rowCount` rows of `result`, rounded up to a whole block.
void addProduct(const StridedPairs& left, const RowMatrix<std::uint32_t>& right, Index pairCount,
                Index rowCount, Rows& result) {
  constexpr std::array kBlockFunctions{addBlockProduct<1>, addBlockProduct<2>, addBlockProduct<3>};
  for (Index column = 0; column < right.cols();) {
    const Index remainingCount = (right.cols() - column) / kLaneCount;
    // A block of one vector has too few independent sums to hide the instruction's latency.
    const Index count = remainingCount == 4 ? 2 : std::min(remainingCount, kMaxBlockVectorCount);
    for (Index row = 0; row < rowCount; row += kBlockRowCount)
      kBlockFunctions[count - 1](left, right, pairCount, row, column, result);
    column += count * kLaneCount;
  }
}

/// Pairs each even one of `rowCount` rows with the next. A missing last row is zero.
void interleaveRows(const Bfloat16* rows, Index rowCount, RowMatrix<std::uint32_t>& pairs) {
  const Index columnCount = pairs.cols();
  for (Index row = 0; row < rowCount; row += 2) {
    const Bfloat16* even = rows + row * columnCount;
    const std::uint32_t oddMask = row + 1 < rowCount ? 0xFFFFU : 0;
    std::uint32_t* target = &pairs(row / 2, 0);
    for (Index column = 0; column < columnCount; ++column)
      target[column] = even[column] | (even[columnCount + column] & oddMask) << 16U;
  }
}

Index countPairs(Index count) { return (count + 1) / 2; }

}  // namespace

RowMatrix<Bfloat16> allocateTiles(Index rowCount, Index columnCount) {
  RowMatrix<Bfloat16> tiles(rowCount + kBlockRowCount, padColumns(columnCount));
  tiles.rightCols(tiles.cols() - columnCount).setZero();
  tiles.bottomRows(kBlockRowCount).setZero();
  return tiles;
}

LinearLayer::LinearLayer(Index inputCount, Index outputCount, std::span<const float>& parameters)
    : inputCount_(inputCount),
      outputCount_(outputCount),
      weightsByInputPair_(padColumns(inputCount) / 2, padColumns(outputCount)),
      weightsByOutputPair_(countPairs(outputCount), padColumns(inputCount)),
      biases_(Rows::Zero(1, padColumns(outputCount))),
      weightGradient_(Rows::Zero(padColumns(outputCount), padColumns(inputCount))),
      biasGradient_(biases_),
      outputGradient_(allocateTiles(kTileRowCount, outputCount)),
      inputPairs_(kTileRowCount / 2, padColumns(inputCount)),
      gradientPairs_(kTileRowCount / 2, padColumns(outputCount)) {
  Rows padded = weightGradient_;
  padded.topLeftCorner(outputCount, inputCount) =
      Rows::Map(parameters.data(), outputCount, inputCount);
  biases_.leftCols(outputCount) = Rows::Map(&parameters[outputCount * inputCount], 1, outputCount);
  parameters = parameters.subspan(outputCount * (inputCount + 1));

  RowMatrix<Bfloat16> weights(padded.rows(), padded.cols());
  convertRow(padded.size(), weights.data(), padded.data());
  interleaveRows(weights.data(), outputCount, weightsByOutputPair_);
  const StridedPairs pairs{weights.data(), weights.cols() / 2, 1};
  for (Index pair = 0; pair < weightsByInputPair_.rows(); ++pair) {
    for (Index output = 0; output < weights.rows(); ++output)
      weightsByInputPair_(pair, output) = pairs.getPair(output, pair);
  }
}

const Rows& LinearLayer::computeOutputs(const Bfloat16* inputs, Index rowCount) {
  result_.resize(kTileRowCount, biases_.cols());
  for (auto row : result_.rowwise()) row = biases_.row(0);
  addProduct({inputs, padColumns(inputCount_) / 2, 1}, weightsByInputPair_, countPairs(inputCount_),
             rowCount, result_);
  return result_;
}

void LinearLayer::accumulateParameterGradient(const Bfloat16* inputs, Index rowCount) {
  for (Index row = 0; row < rowCount; ++row)
    addRow(biasGradient_.cols(), biasGradient_.data(), &outputGradient_(row, 0));
  interleaveRows(inputs, rowCount, inputPairs_);
  interleaveRows(outputGradient_.data(), rowCount, gradientPairs_);
  addProduct({gradientPairs_.data(), 1, gradientPairs_.cols()}, inputPairs_, countPairs(rowCount),
             outputCount_, weightGradient_);
}

const Rows& LinearLayer::computeInputGradient(Index rowCount) {
  result_.setZero(kTileRowCount, padColumns(inputCount_));
  addProduct({outputGradient_.data(), outputGradient_.cols() / 2, 1}, weightsByOutputPair_,
             countPairs(outputCount_), rowCount, result_);
  return result_;
}

void LinearLayer::appendParameterGradient(std::vector<float>& gradient) const {
  for (Index output = 0; output < outputCount_; ++output)
    gradient.append_range(std::span(&weightGradient_.coeffRef(output, 0), inputCount_));
  gradient.append_range(std::span(biasGradient_.data(), outputCount_));
}

}  // namespace eigennote::backprop
