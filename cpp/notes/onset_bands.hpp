#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace eigennote {

/// One band per octave, from kLowestPitch up.
inline constexpr int kOnsetBandCount = 8;

/// The spectral flux of each band in one frame. It captures drums, which produce no notes.
using OnsetBands = std::array<std::uint8_t, kOnsetBandCount>;

inline std::span<const OnsetBands> asOnsetBands(std::span<const std::uint8_t> bytes) {
  return {reinterpret_cast<const OnsetBands*>(bytes.data()), bytes.size() / kOnsetBandCount};
}

/// Computes the long window's spectral flux from a frame's features. It is less noisy in a dense
/// mix than the short window's, and peaks one frame before an onset.
OnsetBands measureOnsetBands(const float* features);

}  // namespace eigennote
