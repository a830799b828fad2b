#pragma once

#include <span>
#include <vector>

#include "rhythm/features.hpp"
#include "rhythm/model.hpp"

namespace eigennote {

/// The frame network's output probabilities for one segment, with the segment's onset times.
class BeatActivations {
 public:
  /// Runs `frameNetwork` on `features`, which must have been extracted from `input`.
  BeatActivations(const NetworkModel& frameNetwork, const RhythmFeatures& features,
                  const RhythmInput& input);

  /// Beats are tracked in [`getFirstFrame()`, `getEndFrame()`), which spans all the music. The
  /// range is empty if there is none.
  [[nodiscard]] Index getFirstFrame() const { return firstFrame_; }
  [[nodiscard]] Index getEndFrame() const { return endFrame_; }

  /// `column` is not a period class. `frame` is clamped to the segment.
  [[nodiscard]] float getProbability(Index frame, frame_output::Column column) const {
    return probabilities_(clampFrame(frame), column);
  }

  /// Returns the larger probability of the two frames around `seconds`.
  [[nodiscard]] float getPeakProbability(double seconds, frame_output::Column column) const;

  /// `frame` is clamped to the segment.
  [[nodiscard]] float getPeriodProbability(Index frame, Index periodClass) const {
    return probabilities_(clampFrame(frame), frame_output::kFirstPeriodClass + periodClass);
  }

  /// Returns the sorted start times of the notes and drum hits within the onset tolerance of
  /// `seconds`.
  [[nodiscard]] std::span<const double> findOnsetsNear(double seconds) const;

 private:
  [[nodiscard]] Index clampFrame(Index frame) const {
    return std::clamp<Index>(frame, 0, probabilities_.rows() - 1);
  }
  void setTrackingRange(const Rows& frameFeatures);

  /// Frames × `frame_output::Column`.
  Rows probabilities_;
  /// Sorted.
  std::vector<double> onsetSeconds_;
  Index firstFrame_ = 0;
  Index endFrame_ = 0;
};

}  // namespace eigennote
