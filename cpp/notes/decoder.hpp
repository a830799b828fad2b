#pragma once

#include <cstdint>
#include <functional>

#include "dsp/level.hpp"
#include "network/network.hpp"
#include "notes/decoder_model.hpp"
#include "notes/frame_prediction.hpp"
#include "notes/gate.hpp"

namespace eigennote {

/// Runs the gate and the network on a stream of features, and emits one prediction per frame, in
/// order.
class Decoder {
 public:
  using Sink = std::function<void(const FramePrediction&)>;

  /// `model` must outlive the decoder.
  Decoder(const DecoderModel& model, Sink sink);

  /// `features` is null for a frame that has no notes.
  void push(const float* features, Level level);
  void flush();

  [[nodiscard]] int getDelayFrames() const { return delayFrames_; }

 private:
  void emitPrediction(const OutputCells& outputs, Level level);

  Sink sink_;
  Gate gate_;
  Network network_;
  FramePrediction prediction_;
  int lagFrames_;
  int delayFrames_;
  RingBuffer<Level> levels_;
  std::int64_t frameCount_ = 0;
};

}  // namespace eigennote
