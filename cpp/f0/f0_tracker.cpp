#include "f0/f0_tracker.hpp"

#include <algorithm>

#include "f0/f0_params.hpp"

namespace eigennote {

F0Tracker::F0Tracker(const NetworkModel& model, float tuningCents)
    : features_(tuningCents),
      network_(model, kF0PitchCount, [this](const RowsView& logits) { appendCandidates(logits); }) {
}

void F0Tracker::push(const SpectrumBatch& batch) {
  const Rows& features = features_.extractFeatures(batch);
  for (Index first = 0; first < features.rows(); first += kF0PitchCount)
    network_.push(features.middleRows(first, kF0PitchCount));
}

const F0CandidateLists& F0Tracker::flush() {
  network_.flush();
  return candidates_;
}

/// Retains the highest peaks of one step. `logits` has a row per semitone, and for each target
/// `kBandsPerSemitone` columns.
void F0Tracker::appendCandidates(const RowsView& logits) {
  constexpr int kOutputBandCount = kF0PitchCount * kBandsPerSemitone;
  for (int target = 0; target < kF0TargetCount; ++target) {
    const auto getLogit = [&](int band) {
      return logits(band / kBandsPerSemitone,
                    target * kBandsPerSemitone + band % kBandsPerSemitone);
    };
    F0Candidates& candidates = candidates_[target].emplace_back();
    candidates.back().probability = target == kVoiceF0 ? F0Params::kVoiceUnvoicedProbability
                                                       : F0Params::kBassUnvoicedProbability;
    const auto voiced = std::span(candidates).first(candidates.size() - 1);
    for (int band = 1; band + 1 < kOutputBandCount; ++band) {
      if (getLogit(band) <= getLogit(band - 1) || getLogit(band) < getLogit(band + 1)) continue;
      const float peak = sigmoid(getLogit(band));
      F0Point& weakest = *std::ranges::min_element(voiced, {}, &F0Point::probability);
      if (peak <= weakest.probability) continue;
      const float below = sigmoid(getLogit(band - 1));
      const float above = sigmoid(getLogit(band + 1));
      // Parabolic interpolation. Band 1, the middle band of the first semitone, is kMinF0Pitch.
      const float bandOffset =
          static_cast<float>(band - 1) + (above - below) / (2 * (2 * peak - below - above) + 1e-9F);
      weakest = {kMinF0Pitch + bandOffset / kBandsPerSemitone, peak};
    }
  }
}

}  // namespace eigennote
