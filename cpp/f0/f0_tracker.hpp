#pragma once

#include <array>
#include <vector>

#include "f0/f0_track.hpp"
#include "network/dense_stream.hpp"

namespace eigennote {

/// For each `F0Target`, its candidates at every step.
using F0CandidateLists = std::array<std::vector<F0Candidates>, kF0TargetCount>;

/// Runs the f0 network over a stream of spectra, and collects the candidate pitches of the lead
/// voice and the bass.
class F0Tracker {
 public:
  /// `model` must outlive this object.
  F0Tracker(const NetworkModel& model, float tuningCents);

  // `network_` holds a callback to this object.
  F0Tracker(const F0Tracker&) = delete;
  F0Tracker& operator=(const F0Tracker&) = delete;

  void push(const SpectrumBatch& batch);
  const F0CandidateLists& flush();

 private:
  void appendCandidates(const RowsView& logits);

  F0Features features_;
  DenseStream network_;
  F0CandidateLists candidates_;
};

}  // namespace eigennote
