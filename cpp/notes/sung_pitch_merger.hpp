#pragma once

#include <cstdint>

#include "notes/frame_prediction.hpp"
#include "support/ring_buffer.hpp"

namespace eigennote {

/// A singer who slides, or stays between two semitones, splits the probability so that neither
/// reaches the threshold. This moves it to the semitone that is stronger over the next
/// `delayFrames` frames.
class SungPitchMerger {
 public:
  explicit SungPitchMerger(int delayFrames);

  [[nodiscard]] int getDelayFrames() const { return delayFrames_; }

  /// Returns the prediction from `getDelayFrames()` frames earlier, or null until there is one.
  const FramePrediction* process(const FramePrediction& newest);

 private:
  int delayFrames_;
  RingBuffer<FramePrediction> frames_;
  FramePrediction merged_;
  std::int64_t frameCount_ = 0;
};

}  // namespace eigennote
