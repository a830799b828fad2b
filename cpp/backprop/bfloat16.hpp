#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <functional>

#include "support/arrays.hpp"

// Conversions and sums of rows. Each `count` is a multiple of `kChunkSize`.
namespace eigennote::backprop {

/// The upper 16 bits of a float.
using Bfloat16 = std::uint16_t;

template <class Value>
using RowMatrix = Eigen::Matrix<Value, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

inline constexpr Index kChunkSize = 8;
using FloatChunk [[gnu::vector_size(4 * kChunkSize)]] = float;
using BitsChunk [[gnu::vector_size(4 * kChunkSize)]] = std::uint32_t;
using Bfloat16Chunk [[gnu::vector_size(2 * kChunkSize)]] = Bfloat16;

template <class Vector>
Vector loadVector(const void* source) {
  Vector values;
  std::memcpy(&values, source, sizeof values);
  return values;
}

inline FloatChunk loadChunk(const float* source) { return loadVector<FloatChunk>(source); }

inline FloatChunk loadChunk(const Bfloat16* source) {
  const auto bits = __builtin_convertvector(loadVector<Bfloat16Chunk>(source), BitsChunk);
  return std::bit_cast<FloatChunk>(bits << 16U);
}

inline void storeChunk(FloatChunk values, float* target) {
  std::memcpy(target, &values, sizeof values);
}

inline void storeChunk(FloatChunk values, Bfloat16* target) {
  const auto rounded = (std::bit_cast<BitsChunk>(values) + 0x8000U) >> 16U;
  const auto bits = __builtin_convertvector(rounded, Bfloat16Chunk);
  std::memcpy(target, &bits, sizeof bits);
}

/// Stores in `target` the result of `operation` on each chunk of the `sources`.
template <class Target, class... Sources>
void transformRow(Index count, Target* target, auto operation, const Sources*... sources) {
  for (Index index = 0; index < count; index += kChunkSize)
    storeChunk(operation(loadChunk(sources + index)...), target + index);
}

inline FloatChunk applyRelu(FloatChunk values) { return values > 0 ? values : 0; }

/// Returns the gradient of a ReLU's input.
inline FloatChunk maskGradient(FloatChunk gradient, FloatChunk activation) {
  return activation > 0 ? gradient : 0;
}

inline void convertRow(Index count, Bfloat16* target, const float* source) {
  transformRow(count, target, std::identity{}, source);
}

inline void copyRow(Index count, Bfloat16* target, const Bfloat16* source) {
  for (Index index = 0; index < count; index += kChunkSize)
    std::memcpy(target + index, source + index, sizeof(Bfloat16Chunk));
}

template <class Source>
void addRow(Index count, float* target, const Source* source) {
  transformRow(count, target, std::plus{}, target, source);
}

}  // namespace eigennote::backprop
