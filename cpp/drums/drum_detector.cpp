#include "drums/drum_detector.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "drums/drum_params.hpp"
#include "music/note_order.hpp"
#include "support/grid.hpp"

namespace eigennote {
namespace {

struct DrumNotes {
  int defaultNote;
  int variantNote;
};
/// Indexed by `DrumClass`.
constexpr std::array<DrumNotes, kDrumClassCount> kDrumNotes{{
    {gm_drum::kKick, gm_drum::kKick},
    {gm_drum::kSnare, gm_drum::kSnare},
    {gm_drum::kClosedHiHat, gm_drum::kOpenHiHat},
    {gm_drum::kLowTom, gm_drum::kLowTom},
    {gm_drum::kRide, gm_drum::kCrash},
}};

constexpr int kMaxHitVelocity = 127;

}  // namespace

DrumDetector::DrumDetector(const NetworkModel& model)
    : network_(model, 1, [this](const RowsView& outputs) { pickPeaks(outputs); }) {}

void DrumDetector::push(const SpectrumBatch& batch) {
  const Rows& features = features_.extractFeatures(batch);
  for (Index lane = 0; lane < kLanes; ++lane) network_.push(features.middleRows(lane, 1));
}

std::vector<Note> DrumDetector::flush(double durationSeconds) {
  network_.flush();
  std::erase_if(candidates_, [&](const Note& hit) {
    return hit.startSeconds > durationSeconds - kMinNoteSeconds;
  });
  sortByStart(candidates_);
  return std::move(candidates_);
}

/// Takes the network's `outputs` for one frame, and tests the frame before it for local maxima.
void DrumDetector::pickPeaks(const RowsView& outputs) {
  std::ranges::rotate(recentOutputs_, recentOutputs_.begin() + 1);
  auto& [previous, current, next] = recentOutputs_;
  for (int drum = 0; drum < kDrumClassCount; ++drum) {
    next.hitProbabilities[drum] = sigmoid(outputs(0, drum));
    next.velocities[drum] = outputs(0, kDrumClassCount + drum);
    next.variantLogits[drum] = outputs(0, 2 * kDrumClassCount + drum);
  }
  const auto currentFrame = static_cast<double>(frameCount_++ - 1);

  for (int drum = 0; drum < kDrumClassCount; ++drum) {
    const float peak = current.hitProbabilities[drum];
    const float before = previous.hitProbabilities[drum];
    const float after = next.hitProbabilities[drum];
    if (peak < DrumParams::kMinCandidateProbability || peak <= before || peak < after) continue;
    const double centroidFrame = currentFrame + (after - before) / (before + peak + after);
    const auto velocity = static_cast<int>(std::lround(kMaxHitVelocity * current.velocities[drum]));
    const auto [defaultNote, variantNote] = kDrumNotes[drum];
    candidates_.push_back({.startSeconds = std::max(0.0, frameToSeconds(centroidFrame)),
                           .pitch = current.variantLogits[drum] > 0 ? variantNote : defaultNote,
                           .velocity = std::clamp(velocity, 1, kMaxHitVelocity),
                           .confidence = peak});
  }
}

}  // namespace eigennote
