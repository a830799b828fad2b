#include "practice/audio_evidence.hpp"

#include <algorithm>
#include <cmath>

#include "practice/practice_params.hpp"
#include "support/grid.hpp"

namespace eigennote {
namespace {

/// The frames, relative to an expected onset, in which the audio is tested for the note.
constexpr int kFirstProbabilityFrame = -3;
constexpr int kFirstActivationFrame = 1;
constexpr int kEndEvidenceFrame = 7;

bool isAnalysedPitch(int pitch) {
  return pitch >= kLowestPitch && pitch < kLowestPitch + kPitchCount;
}

/// The value of `plane` at `frameOffset` from `seconds`, or 0 outside the plane.
float readEvidence(std::span<const std::uint8_t> plane, int pitch, double seconds,
                   int frameOffset) {
  const auto frame = std::llround(seconds / kFrameSeconds) + frameOffset;
  const auto index = frame * kPitchCount + pitch - kLowestPitch;
  return isAnalysedPitch(pitch) && frame >= 0 && index < std::ssize(plane)
             ? static_cast<float>(plane[index])
             : 0;
}

float findMaxProbability(const PerformedNotes& performance, int pitch, double seconds) {
  float maxValue = 0;
  for (int frame = kFirstProbabilityFrame; frame < kEndEvidenceFrame; ++frame)
    maxValue = std::max(maxValue, readEvidence(performance.probabilities, pitch, seconds, frame));
  return maxValue / 255;
}

float computeMeanActivation(const PerformedNotes& performance, int pitch, double seconds) {
  float sum = 0;
  for (int frame = kFirstActivationFrame; frame < kEndEvidenceFrame; ++frame)
    sum += readEvidence(performance.activations, pitch, seconds, frame);
  return sum / (100 * (kEndEvidenceFrame - kFirstActivationFrame));
}

bool hasAudioEvidence(const PerformedNotes& performance, int pitch, double seconds) {
  using Params = PracticeParams;
  // The absence of a pitch that is not analysed cannot be shown.
  if (!isAnalysedPitch(pitch)) return true;
  const float leakage =
      Params::kLeakageFraction * std::max(findMaxProbability(performance, pitch - 1, seconds),
                                          findMaxProbability(performance, pitch + 1, seconds));
  return findMaxProbability(performance, pitch, seconds) >= Params::kMinProbability + leakage ||
         computeMeanActivation(performance, pitch, seconds) >= Params::kMinActivation;
}

}  // namespace

void markUncertainNotes(std::span<ExpectedNote> expected, const PerformedNotes& performance) {
  for (ExpectedNote& note : expected) {
    if (note.match.status == MatchStatus::kMissed &&
        hasAudioEvidence(performance, note.pitch, note.startSeconds))
      note.match.status = MatchStatus::kUncertain;
  }
}

}  // namespace eigennote
