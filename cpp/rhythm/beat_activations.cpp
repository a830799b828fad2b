#include "rhythm/beat_activations.hpp"

#include <algorithm>
#include <cmath>

#include "network/sequence.hpp"
#include "rhythm/params.hpp"
#include "support/softmax.hpp"

namespace eigennote {
namespace {

/// The tracking range extends this far beyond the first and last events.
constexpr Index kTrackingMarginFrames = 2;

}  // namespace

BeatActivations::BeatActivations(const NetworkModel& frameNetwork, const RhythmFeatures& features,
                                 const RhythmInput& input)
    : probabilities_(runSequence(frameNetwork, features.getFrameFeatures())) {
  for (Index frame = 0; frame < probabilities_.rows(); ++frame) {
    for (Index column = 0; column < frame_output::kFirstPeriodClass; ++column)
      probabilities_(frame, column) = sigmoid(probabilities_(frame, column));
    applySoftmax({&probabilities_(frame, frame_output::kFirstPeriodClass), kPeriodClassCount});
  }
  for (const auto events : {input.notes, input.drumHits}) {
    for (const Note& event : events) onsetSeconds_.push_back(event.startSeconds);
  }
  std::ranges::sort(onsetSeconds_);
  setTrackingRange(features.getFrameFeatures());
}

/// Sets the range to span all onsets, and all confident beats in the audio if there are enough.
void BeatActivations::setTrackingRange(const Rows& frameFeatures) {
  std::vector<double> eventSeconds;
  for (Index frame = 0; RhythmParams::kTrackUnpitchedBeats && frame < probabilities_.rows();
       ++frame) {
    if (frameFeatures(frame, frame_feature::kSalience) > RhythmParams::kMinUnpitchedBeatSalience &&
        probabilities_(frame, frame_output::kBeat) > RhythmParams::kMinUnpitchedBeatProbability)
      eventSeconds.push_back(rhythmFrameToSeconds(frame));
  }
  if (std::ssize(eventSeconds) < RhythmParams::kMinUnpitchedBeatFrames) eventSeconds.clear();
  if (!onsetSeconds_.empty())
    eventSeconds.insert(eventSeconds.end(), {onsetSeconds_.front(), onsetSeconds_.back()});
  if (eventSeconds.empty()) return;
  const auto [firstSeconds, lastSeconds] = std::ranges::minmax(eventSeconds);
  firstFrame_ = std::max<Index>(0, secondsToRhythmFrame(firstSeconds) - kTrackingMarginFrames);
  endFrame_ = std::min(probabilities_.rows(),
                       secondsToRhythmFrame(lastSeconds) + kTrackingMarginFrames + 1);
}

float BeatActivations::getPeakProbability(double seconds, frame_output::Column column) const {
  const auto frame = std::clamp<Index>(secondsToRhythmFrame(seconds - kRhythmFrameSeconds / 2), 0,
                                       probabilities_.rows() - 2);
  return std::max(probabilities_(frame, column), probabilities_(frame + 1, column));
}

std::span<const double> BeatActivations::findOnsetsNear(double seconds) const {
  return {std::ranges::lower_bound(onsetSeconds_, seconds - RhythmParams::kOnsetToleranceSeconds),
          std::ranges::upper_bound(onsetSeconds_, seconds + RhythmParams::kOnsetToleranceSeconds)};
}

}  // namespace eigennote
