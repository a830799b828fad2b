#pragma once

#include <cstdint>
#include <vector>

#include "notes/frame_prediction.hpp"

namespace eigennote {

/// Records one byte per frame and pitch, from time zero on, for testing notes that are expected
/// against values below the tracker's thresholds.
class EvidenceRecorder {
 public:
  /// A byte is round(`scale` × value), saturated at 255.
  explicit EvidenceRecorder(float scale) : scale_(scale) {}

  /// Takes every frame, including the lead-in.
  void addFrame(const FramePrediction::PitchArray& values) {
    if (frameCount_++ < kLeadInFrames) return;
    const Eigen::Array<std::uint8_t, kPitchCount, 1> frame =
        (scale_ * values).round().min(255.0F).cast<std::uint8_t>();
    bytes_.insert(bytes_.end(), frame.data(), frame.data() + kPitchCount);
  }

  /// The frames since the last `clear()`.
  [[nodiscard]] const std::vector<std::uint8_t>& getBytes() const { return bytes_; }
  void clear() { bytes_.clear(); }

 private:
  float scale_;
  std::int64_t frameCount_ = 0;
  std::vector<std::uint8_t> bytes_;
};

}  // namespace eigennote
