#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "dsp/audio_preprocessor.hpp"
#include "support/grid.hpp"

// The core is bound as plain C functions, for the Python tools to call through ctypes. Audio is
// mono at the analysis rate. Each result is a float matrix or a file, passed to a callback.
namespace eigennote {

/// A numpy array of one or two dimensions, or bytes.
template <class Value>
struct Input {
  const Value* data;
  Index rows;
  Index columns;

  [[nodiscard]] std::span<const Value> all() const { return {data, data + rows * columns}; }
  [[nodiscard]] auto table() const { return Rows::Map(data, rows, columns); }
};
using Floats = Input<float>;
using File = Input<std::uint8_t>;
using Sink = void (*)(const void* data, Index rows, Index columns);

inline constexpr AudioFormat kFormat{.sampleRateHz = kAnalysisRateHz, .channelCount = 1};

inline void send(const Rows& table, Sink sink) { sink(table.data(), table.rows(), table.cols()); }

/// A column count of −1 marks the data as the bytes of a file.
inline void send(const std::vector<std::uint8_t>& file, Sink sink) {
  sink(file.data(), std::ssize(file), -1);
}

}  // namespace eigennote
