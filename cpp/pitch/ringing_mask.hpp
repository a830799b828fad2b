#pragma once

#include <cstdint>

#include "support/arrays.hpp"
#include "support/ring_buffer.hpp"

namespace eigennote {

/// Isolates the newest note while earlier ones still ring, as open strings do during tuning. At an
/// onset it stores the preceding spectrum, and masks the partials that have not grown since.
class RingingMask {
 public:
  RingingMask();

  /// Takes the next frame's kPitchBinCount `magnitudes`, and returns whether the mask applies to
  /// it.
  bool update(const Eigen::ArrayXf& magnitudes);

  /// For each bin, from 0 (an earlier note) to 1 (the newest).
  [[nodiscard]] const Eigen::ArrayXf& getGains() const { return gains_; }
  /// The magnitudes before the latest onset.
  [[nodiscard]] const Eigen::ArrayXf& getBackground() const { return background_; }

 private:
  [[nodiscard]] bool isOnset(const Eigen::ArrayXf& magnitudes) const;
  [[nodiscard]] bool isBackgroundSteady() const;

  RingBuffer<Eigen::ArrayXf> history_;
  Eigen::ArrayXf background_;
  Eigen::ArrayXf gains_;
  std::int64_t frame_ = -1;
  std::int64_t onsetFrame_ = 0;
  bool isActive_ = false;
};

}  // namespace eigennote
