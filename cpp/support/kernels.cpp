#include "support/kernels.hpp"

#include <emmintrin.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <string>

#include "support/error.hpp"

namespace eigennote {
namespace {

// Emscripten maps these SSE operations one to one onto WASM SIMD.
using Vector = float __attribute__((vector_size(16)));
using Integers = std::int32_t __attribute__((vector_size(16)));

Vector load(const float* source) { return _mm_loadu_ps(source); }
void store(float* target, Vector value) { _mm_storeu_ps(target, value); }
/// In this form it compiles to one WASM instruction. Emscripten's _mm_max_ps takes several.
Vector computeMax(Vector a, Vector b) { return a < b ? b : a; }
Vector computeModulus(Vector real, Vector imag) { return _mm_sqrt_ps(real * real + imag * imag); }

/// Loads a column delayed by `Frames` frames, taking the earliest lanes from `previous`.
template <int Frames>
Vector loadDelayed(const Lanes& previous, const Lanes& current, Index column) {
  return __builtin_shufflevector(load(&previous(0, column)), load(&current(0, column)), 4 - Frames,
                                 5 - Frames, 6 - Frames, 7 - Frames);
}

constexpr float kMaxInt16 = 32767;

/// Emscripten emulates SSE's float-to-int conversion with scalar code, so this rounds by adding 1.5
/// × 2²³, which leaves the nearest integer in the low mantissa bits.
__m128i roundToInt32(Vector values) {
  const Vector shift = _mm_set1_ps(12582912.0F);
  return _mm_sub_epi32(_mm_castps_si128(values + shift), _mm_castps_si128(shift));
}

/// Saturates at the limits of 16 bits.
__m128i roundToInt16(Vector low, Vector high) {
  return _mm_packs_epi32(roundToInt32(low), roundToInt32(high));
}

Vector scaleSums(Integers sums, std::span<const float> scales, int first) {
  return __builtin_convertvector(sums, Vector) * load(&scales[first]);
}

/// Returns the smallest quantisation step at which `row` fits in 16 bits.
float chooseRowStep(const float* row, Index count) {
  const auto loadAbs = [](const float* source) {
    return _mm_andnot_ps(_mm_set1_ps(-0.0F), load(source));
  };
  Vector maxMagnitude{};
  Index i = 0;
  for (; i + 8 <= count; i += 8)
    maxMagnitude = computeMax(maxMagnitude, computeMax(loadAbs(row + i), loadAbs(row + i + 4)));
  for (; i < count; ++i) maxMagnitude = computeMax(maxMagnitude, _mm_set1_ps(std::abs(row[i])));
  maxMagnitude =
      computeMax(maxMagnitude, __builtin_shufflevector(maxMagnitude, maxMagnitude, 2, 3, 0, 1));
  maxMagnitude =
      computeMax(maxMagnitude, __builtin_shufflevector(maxMagnitude, maxMagnitude, 1, 0, 3, 2));
  return (maxMagnitude[0] + 1e-20F) * (1 / kMaxInt16);
}

/// Returns the smallest quantisation step at which `column` fits in 16 bits and its dot products
/// cannot overflow 32 bits.
float chooseColumnStep(const Eigen::ArrayXf& column) {
  constexpr float kMaxAbsoluteSum = 65536 - PackedMatrix::kMaxRowCount;
  return std::max(
      {column.abs().maxCoeff() / kMaxInt16, column.abs().sum() / kMaxAbsoluteSum, 1e-20F});
}

}  // namespace

void quantise(const float* values, Index count, float step, std::int16_t* quantised) {
  const float scale = 1 / step;
  const auto quantiseEight = [scale](const float* from, std::int16_t* to) {
    _mm_storeu_si128(reinterpret_cast<__m128i*>(to),
                     roundToInt16(scale * load(from), scale * load(from + 4)));
  };
  const Index fullCount = count / 8 * 8;
  for (Index i = 0; i < fullCount; i += 8) quantiseEight(values + i, quantised + i);
  if (fullCount == count) return;
  std::array<float, 8> tail{};
  for (Index i = 0; i < 7; ++i) tail[i] = fullCount + i < count ? values[fullCount + i] : 0;
  quantiseEight(tail.data(), quantised + fullCount);
}

void toFixed(const Eigen::Ref<const Rows>& values, FixedRows& fixed) {
  eigen_assert(fixed.cols() == getPaddedWidth(values.cols()));
  for (Index row = 0; row < values.rows(); ++row) {
    quantise(values.row(row).data(), values.cols(), kFixedStep, &fixed(row, 0));
  }
}

PackedMatrix::PackedMatrix(const Rows& matrix)
    : PackedMatrix(matrix, Eigen::ArrayXf::Zero(matrix.cols())) {}

PackedMatrix::PackedMatrix(const Rows& matrix, const Eigen::ArrayXf& bias) : rows_(matrix.rows()) {
  if (rows_ > kMaxRowCount)
    throw Error("BAD_MODEL", "A matrix has " + std::to_string(rows_) + " rows, expected at most " +
                                 std::to_string(kMaxRowCount) + ".");
  const int pairs = static_cast<int>(rows_ + 1) / 2;
  for (Index first = 0; first < matrix.cols(); first += kPanelColumns) {
    Panel panel{.firstPair = 0, .pairCount = pairs, .scale = {}, .bias = {}};
    Rows steps = Rows::Zero(2 * Index{pairs}, kPanelColumns);
    for (Index i = 0; i < std::min<Index>(kPanelColumns, matrix.cols() - first); ++i) {
      panel.scale[i] = chooseColumnStep(matrix.col(first + i));
      panel.bias[i] = bias[first + i];
      steps.col(i).head(rows_) = (matrix.col(first + i) / panel.scale[i]).round();
    }
    const auto isZero = [&](Index pair) { return (steps.middleRows(2 * pair, 2) == 0).all(); };
    while (panel.pairCount > 0 && isZero(panel.pairCount - 1)) --panel.pairCount;
    for (; panel.pairCount > 0 && isZero(panel.firstPair); --panel.pairCount) ++panel.firstPair;
    for (Index pair = panel.firstPair; pair < panel.firstPair + panel.pairCount; ++pair) {
      for (const float value : steps.middleRows(2 * pair, 2).reshaped()) {
        values_.push_back(static_cast<std::int16_t>(value));
      }
    }
    panels_.push_back(panel);
  }
}

template <int TileRows>
void PackedMatrix::multiplyTile(const Tile& tile) const {
  const auto* values = reinterpret_cast<const __m128i*>(values_.data());
  Index column = 0;
  for (const Panel& panel : panels_) {
    std::array<Integers, TileRows> low{};
    std::array<Integers, TileRows> high{};
    const std::int16_t* left = tile.left + 2 * Index{panel.firstPair};
    const Index stride = tile.leftStride;
    for (const __m128i* end = values + 2 * Index{panel.pairCount}; values < end; values += 2) {
      const __m128i lowValues = _mm_loadu_si128(values);
      const __m128i highValues = _mm_loadu_si128(values + 1);
      for (int row = 0; row < TileRows; ++row) {
        std::int32_t pair = 0;
        std::memcpy(&pair, left + row * stride, sizeof pair);
        low[row] += Integers(_mm_madd_epi16(_mm_set1_epi32(pair), lowValues));
        high[row] += Integers(_mm_madd_epi16(_mm_set1_epi32(pair), highValues));
      }
      left += 2;
    }

    if (tile.floats != nullptr) {
      for (int row = 0; row < TileRows; ++row) {
        float* target = tile.floats + row * tile.productStride + column;
        store(target,
              tile.steps[row] * scaleSums(low[row], panel.scale, 0) + load(panel.bias.data()));
        store(target + 4,
              tile.steps[row] * scaleSums(high[row], panel.scale, 4) + load(&panel.bias[4]));
      }
    } else {
      const Vector lowBias = load(panel.bias.data()) * (1 / kFixedStep);
      const Vector highBias = load(&panel.bias[4]) * (1 / kFixedStep);
      for (int row = 0; row < TileRows; ++row) {
        auto* target = reinterpret_cast<__m128i*>(tile.fixed + row * tile.productStride + column);
        __m128i product = roundToInt16(scaleSums(low[row], panel.scale, 0) + lowBias,
                                       scaleSums(high[row], panel.scale, 4) + highBias);
        if (tile.store == Store::kReplaceRectified) product = _mm_max_epi16(product, __m128i{});
        if (tile.store == Store::kAdd) product = _mm_adds_epi16(product, _mm_loadu_si128(target));
        _mm_storeu_si128(target, product);
      }
    }
    column += kPanelColumns;
  }
}

void PackedMatrix::multiplyRows(Tile& tile, Index count) const {
  static constexpr std::array kTiles{&PackedMatrix::multiplyTile<1>, &PackedMatrix::multiplyTile<2>,
                                     &PackedMatrix::multiplyTile<3>,
                                     &PackedMatrix::multiplyTile<4>};
  while (count > 0) {
    // A one-row tile stalls on each accumulation, so five rows are split into three and two.
    const Index rows = count == kTileRows + 1 ? kTileRows - 1 : std::min<Index>(kTileRows, count);
    (this->*kTiles[rows - 1])(tile);
    tile.left += rows * tile.leftStride;
    if (tile.floats != nullptr) tile.floats += rows * tile.productStride;
    if (tile.fixed != nullptr) tile.fixed += rows * tile.productStride;
    count -= rows;
  }
}

void PackedMatrix::multiply(const Eigen::Ref<const Rows>& left, Eigen::Ref<Rows> product) const {
  eigen_assert(left.cols() == rows() && left.rows() == product.rows());
  eigen_assert(product.cols() == columns());
  std::array<std::int16_t, std::size_t{kTileRows} * kMaxRowCount> quantised;
  for (Index first = 0; first < left.rows(); first += kTileRows) {
    const Index count = std::min<Index>(kTileRows, left.rows() - first);
    Tile tile{.left = quantised.data(),
              .leftStride = kMaxRowCount,
              .floats = &product(first, 0),
              .productStride = product.outerStride()};
    for (Index row = 0; row < count; ++row) {
      const float* values = left.row(first + row).data();
      tile.steps[row] = chooseRowStep(values, rows_);
      quantise(values, rows_, tile.steps[row], &quantised[row * kMaxRowCount]);
    }
    multiplyRows(tile, count);
  }
}

void PackedMatrix::multiply(const FixedRows& left, Index count, std::int16_t* product,
                            Store store) const {
  eigen_assert(left.cols() == getPaddedWidth(rows()) && left.rows() >= count);
  Tile tile{.left = left.data(),
            .leftStride = left.cols(),
            .fixed = product,
            .productStride = columns(),
            .store = store};
  multiplyRows(tile, count);
}

void PackedMatrix::multiply(const FixedRows& left, Eigen::Ref<Rows> product) const {
  eigen_assert(left.cols() == getPaddedWidth(rows()) && left.rows() >= product.rows());
  eigen_assert(product.cols() == columns());
  Tile tile{.left = left.data(),
            .leftStride = left.cols(),
            .floats = product.data(),
            .productStride = product.outerStride()};
  tile.steps.fill(kFixedStep);
  multiplyRows(tile, product.rows());
}

void addRectified(const std::int16_t* values, Index count, std::int16_t* sums) {
  for (Index i = 0; i < count; i += 8) {
    auto* target = reinterpret_cast<__m128i*>(sums + i);
    const __m128i addend = _mm_loadu_si128(reinterpret_cast<const __m128i*>(values + i));
    _mm_storeu_si128(target,
                     _mm_adds_epi16(_mm_loadu_si128(target), _mm_max_epi16(addend, __m128i{})));
  }
}

void sumSpans(const Lanes& bins, std::span<const BinSpan> spans, const float* weights,
              Eigen::Ref<Rows> sums) {
  float* target = sums.data();
  const Index stride = sums.outerStride();
  for (const BinSpan& span : spans) {
    const float* bin = bins.data() + span.firstBin * kLanes;
    Vector sum{};
    for (Index i = 0; i < span.length; ++i) sum += *weights++ * load(bin + i * kLanes);
    for (int lane = 0; lane < kLanes; ++lane) target[lane * stride] = sum[lane];
    ++target;
  }
}

void interleaveWindowed(const float* samples, Index hopSamples, const Eigen::ArrayXf& window,
                        Lanes& frames) {
  for (Index i = 0; i < window.size(); i += 4) {
    const Vector weights = load(&window[i]);
    __m128 first = weights * load(samples + i);
    __m128 second = weights * load(samples + i + hopSamples);
    __m128 third = weights * load(samples + i + 2 * hopSamples);
    __m128 fourth = weights * load(samples + i + 3 * hopSamples);
    _MM_TRANSPOSE4_PS(first, second, third, fourth);
    store(&frames(0, i), first);
    store(&frames(0, i + 1), second);
    store(&frames(0, i + 2), third);
    store(&frames(0, i + 3), fourth);
  }
}

void overlapWindowed(const Lanes& frames, const Eigen::ArrayXf& window, Index hopSamples,
                     float* samples) {
  for (Index i = 0; i < window.size(); i += 4) {
    __m128 first = load(&frames(0, i));
    __m128 second = load(&frames(0, i + 1));
    __m128 third = load(&frames(0, i + 2));
    __m128 fourth = load(&frames(0, i + 3));
    _MM_TRANSPOSE4_PS(first, second, third, fourth);
    const Vector weights = load(&window[i]);
    const auto add = [&](Index lane, Vector values) {
      float* target = samples + i + lane * hopSamples;
      store(target, load(target) + weights * values);
    };
    add(0, first);
    add(1, second);
    add(2, third);
    add(3, fourth);
  }
}

void applyMask(const Lanes& bins, const Lanes& mask, Lanes& masked) {
  for (Index column = 0; column < bins.cols(); ++column) {
    store(&masked(0, column), load(&bins(0, column)) * load(&mask(0, column / 2)));
  }
}

void computeMagnitudes(LaneSpectra& spectra) {
  for (Index bin = 0; bin < spectra.magnitudes.cols(); ++bin) {
    store(&spectra.magnitudes(0, bin),
          computeModulus(load(&spectra.bins(0, 2 * bin)), load(&spectra.bins(0, 2 * bin + 1))));
  }
}

void computeNovelty(const LaneSpectra& previous, const LaneSpectra& current, Lanes& novelty) {
  constexpr float kEpsilon = 1e-20F;
  for (Index bin = 0; bin < novelty.cols(); ++bin) {
    const Vector real1 = loadDelayed<1>(previous.bins, current.bins, 2 * bin);
    const Vector imag1 = loadDelayed<1>(previous.bins, current.bins, 2 * bin + 1);
    const Vector real2 = loadDelayed<2>(previous.bins, current.bins, 2 * bin);
    const Vector imag2 = loadDelayed<2>(previous.bins, current.bins, 2 * bin + 1);
    const Vector scale = 1.0F / (loadDelayed<1>(previous.magnitudes, current.magnitudes, bin) *
                                     loadDelayed<2>(previous.magnitudes, current.magnitudes, bin) +
                                 kEpsilon);
    const Vector rotationReal = (real1 * real2 + imag1 * imag2) * scale;
    const Vector rotationImag = (imag1 * real2 - real1 * imag2) * scale;
    store(&novelty(0, bin),
          computeModulus(
              load(&current.bins(0, 2 * bin)) - (real1 * rotationReal - imag1 * rotationImag),
              load(&current.bins(0, 2 * bin + 1)) - (real1 * rotationImag + imag1 * rotationReal)));
  }
}

}  // namespace eigennote
