#pragma once

#include <array>
#include <cstdint>

#include "network/cells.hpp"
#include "notes/decoder_model.hpp"
#include "support/grid.hpp"
#include "support/ring_buffer.hpp"

namespace eigennote {

/// Activates only the cells that may contain a note, a small fraction of all, and gathers their
/// inputs. The decoder network skips the rest.
class Gate {
 public:
  explicit Gate(const DecoderModel& decoder);

  [[nodiscard]] int getDelayFrames() const { return model_.framesBefore; }

  /// Takes a frame's features, or null for a frame with no notes. Returns the active cells from
  /// `getDelayFrames()` frames earlier.
  const Cells& process(const float* features);

 private:
  struct FeatureFrame {
    FixedRows features;
    bool hasFeatures = false;
  };

  void scoreCells(const std::int16_t* features);

  const GateModel& model_;
  const TapIndices& decoderTapIndices_;
  RingBuffer<FeatureFrame> frames_;
  FixedRows inputs_;
  FixedRows hidden_;
  Rows scores_;
  /// By pitch index: the first frame that is not active.
  std::array<std::int64_t, kPitchCount> activeEndFrames_{};
  Cells cells_;
  std::int64_t frame_ = 0;
};

}  // namespace eigennote
