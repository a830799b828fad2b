#pragma once

#include <cstdint>
#include <optional>

#include "notes/decoder_model.hpp"
#include "notes/frame_prediction.hpp"
#include "notes/sensitivity.hpp"
#include "support/ring_buffer.hpp"

namespace eigennote {

struct Onset {
  /// The note's start, in fractional frames.
  double exactFrame;
  float confidence;
  /// Live mode only: the onset is too weak to start a note unless later frames confirm it.
  bool needsConfirmation = false;
};

/// Picks peaks of onset probability. The threshold depends on the instrument family, the pitch and
/// whether there has been singing recently.
class OnsetDetector {
 public:
  using Predictions = RingBuffer<FramePrediction>;

  /// An onset is the maximum within this many frames on either side.
  static constexpr int kPeakRadiusFrames = 2;
  /// The onset probability of a bowed or blown note stays high for this long after its peak.
  static constexpr int kSlowAttackFrames = 6;

  /// In live mode there is no look-ahead, so an onset is reported as it crosses its threshold.
  OnsetDetector(NoteThresholds thresholds, Sensitivity sensitivity, bool isLive);

  /// The number of frames after `frame` that `detectOnset` reads.
  [[nodiscard]] int getLookAheadFrames() const { return isLive_ ? 0 : kSlowAttackFrames; }

  /// Call once for each frame, before `detectOnset` for that frame.
  void updateSingingLevel(const FramePrediction& prediction);

  /// From 0, in speech or silence, to 1, when the last few seconds had confident sung frames.
  [[nodiscard]] float getSingingLevel() const;

  /// `isRepeat` tells whether the onset would end an active note of the same pitch.
  [[nodiscard]] std::optional<Onset> detectOnset(const Predictions& predictions, std::int64_t frame,
                                                 int pitchIndex, bool isRepeat) const;

 private:
  /// The threshold for this context, times `extraScale`, adjusted for the sensitivity.
  [[nodiscard]] float computeThreshold(const FramePrediction& prediction, int pitchIndex,
                                       bool isRepeat, float extraScale) const;

  NoteThresholds thresholds_;
  Sensitivity sensitivity_;
  bool isLive_;
  /// Whether each recent frame was sung, and how many were.
  RingBuffer<std::uint8_t> sungFrames_;
  int sungFrameCount_ = 0;
  std::int64_t frameCount_ = 0;
};

}  // namespace eigennote
