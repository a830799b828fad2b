#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "support/arrays.hpp"

// All hand-written SIMD. Sums are either of integers or within one lane, so every build rounds
// identically.
namespace eigennote {

/// Network activations are 16-bit multiples of this step, so they pass between layers without
/// conversion and saturate at ±128.
inline constexpr float kFixedStep = 1.0F / 256;
using FixedRows = Eigen::Array<std::int16_t, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// The kernels process eight values at a time, so rows are zero-padded to a multiple of 8.
constexpr Index getPaddedWidth(Index count) { return (count + 7) / 8 * 8; }

/// Writes round(value / `step`) for `count` values, zero-padded to a multiple of 8.
void quantise(const float* values, Index count, float step, std::int16_t* quantised);

/// Quantises `values` into the first rows of `fixed`, whose width must be the padded width of
/// `values`.
void toFixed(const Eigen::Ref<const Rows>& values, FixedRows& fixed);

/// The right-hand operand of a matrix product, quantised to 16-bit integers, which multiply twice
/// as fast as floats. It is stored in panels of eight columns, each without its leading and
/// trailing zero rows (a note has no energy below its fundamental).
class PackedMatrix {
 public:
  static constexpr int kPanelColumns = 8;
  static constexpr int kMaxRowCount = 512;

  explicit PackedMatrix(const Rows& matrix);
  PackedMatrix(const Rows& matrix, const Eigen::ArrayXf& bias);

  [[nodiscard]] Index rows() const { return rows_; }

  /// The width of a product: the matrix's column count, zero-padded to full panels.
  [[nodiscard]] Index columns() const { return std::ssize(panels_) * kPanelColumns; }

  /// product = left × matrix + bias. Each row of `left` is quantised to 15 bits relative to its
  /// largest magnitude.
  void multiply(const Eigen::Ref<const Rows>& left, Eigen::Ref<Rows> product) const;

  /// How a fixed-point product is combined with the destination's contents.
  enum class Store : std::uint8_t { kReplace, kReplaceRectified, kAdd };

  /// The same for the first `count` rows of a fixed-point `left`. Rows of `product` are `columns()`
  /// wide.
  void multiply(const FixedRows& left, Index count, std::int16_t* product, Store store) const;
  void multiply(const FixedRows& left, Eigen::Ref<Rows> product) const;

 private:
  /// Rows are stored in pairs, because one instruction multiplies and adds two.
  struct Panel {
    int firstPair;
    int pairCount;
    std::array<float, kPanelColumns> scale;
    std::array<float, kPanelColumns> bias;
  };

  static constexpr int kTileRows = 4;

  /// Up to kTileRows rows of a product. The destination is `floats` if that is set, otherwise
  /// `fixed`.
  struct Tile {
    const std::int16_t* left;
    Index leftStride;
    std::array<float, kTileRows> steps;
    float* floats;
    std::int16_t* fixed;
    Index productStride;
    Store store;
  };

  template <int TileRows>
  void multiplyTile(const Tile& tile) const;
  /// Computes `count` rows, and advances the pointers in `tile` past them.
  void multiplyRows(Tile& tile, Index count) const;

  Index rows_;
  std::vector<Panel> panels_;
  std::vector<std::int16_t> values_;
};

/// sums[i] += max(values[i], 0) for `count` values, saturating at 16 bits.
void addRectified(const std::int16_t* values, Index count, std::int16_t* sums);

/// An inline copy for short runs, where a call to memcpy would dominate. `count` is a multiple
/// of 8.
inline void copyInt16(const std::int16_t* source, Index count, std::int16_t* target) {
  for (Index i = 0; i < count; i += 8) std::memcpy(target + i, source + i, 8 * sizeof *source);
}

/// A range of FFT bins. The weights of consecutive spans are stored consecutively.
struct BinSpan {
  Index firstBin;
  Index length;
};

/// Computes the weighted sum of each span. `sums` gets one row per lane.
void sumSpans(const Lanes& bins, std::span<const BinSpan> spans, const float* weights,
              Eigen::Ref<Rows> sums);

/// Writes kLanes windowed frames, `hopSamples` apart, to the lanes of `frames`. The window length
/// is a multiple of 4.
void interleaveWindowed(const float* samples, Index hopSamples, const Eigen::ArrayXf& window,
                        Lanes& frames);

/// Overlap-add: windows each lane of `frames` and adds it to `samples`, `hopSamples` apart.
void overlapWindowed(const Lanes& frames, const Eigen::ArrayXf& window, Index hopSamples,
                     float* samples);

/// Scales each bin's real and imaginary columns by that bin's column of `mask`.
void applyMask(const Lanes& bins, const Lanes& mask, Lanes& masked);

/// Spectra of consecutive frames. `bins` holds each bin's real column, then its imaginary one.
struct LaneSpectra {
  Lanes bins;
  Lanes magnitudes;
};

void computeMagnitudes(LaneSpectra& spectra);

/// Computes complex-domain novelty: the distance of each bin of `current` from the steady sinusoid
/// predicted by the previous two frames. It detects a repeated note even when the magnitude does
/// not increase.
void computeNovelty(const LaneSpectra& previous, const LaneSpectra& current, Lanes& novelty);

}  // namespace eigennote
