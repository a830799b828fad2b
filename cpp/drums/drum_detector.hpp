#pragma once

#include <array>
#include <vector>

#include "drums/drum_features.hpp"
#include "music/general_midi.hpp"
#include "music/note.hpp"
#include "network/dense_stream.hpp"

namespace eigennote {

/// Runs the drum network over a stream of spectra, and collects the peaks of its output.
class DrumDetector {
 public:
  /// `model` must outlive this object.
  explicit DrumDetector(const NetworkModel& model);

  // `network_` holds a callback to this object.
  DrumDetector(const DrumDetector&) = delete;
  DrumDetector& operator=(const DrumDetector&) = delete;

  void push(const SpectrumBatch& batch);

  /// Returns the candidate hits, sorted by start. `pitch` is the General MIDI drum note, and the
  /// end is not set.
  std::vector<Note> flush(double durationSeconds);

 private:
  /// One frame of the network's output, in its order. Each array is indexed by `DrumClass`.
  struct FrameOutput {
    std::array<float, kDrumClassCount> hitProbabilities;
    /// From 0 to 1.
    std::array<float, kDrumClassCount> velocities;
    /// Positive for an open hi-hat or a crash.
    std::array<float, kDrumClassCount> variantLogits;
  };

  void pickPeaks(const RowsView& outputs);

  DrumFeatures features_;
  DenseStream network_;
  /// The last three frames, oldest first.
  std::array<FrameOutput, 3> recentOutputs_{};
  Index frameCount_ = 0;
  std::vector<Note> candidates_;
};

}  // namespace eigennote
