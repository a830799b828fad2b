#include "notes/onset_detector.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "notes/params.hpp"

namespace eigennote {
namespace {

/// Six seconds.
constexpr int kSingingWindowFrames = 300;

/// Whether the onset probability at `frame` is the earliest maximum from kPeakRadiusFrames before
/// it to `framesAhead` after it.
bool isOnsetPeak(const OnsetDetector::Predictions& predictions, std::int64_t frame, int pitchIndex,
                 int framesAhead) {
  const float peak = predictions[frame].onsetProbability[pitchIndex];
  for (int offset = -OnsetDetector::kPeakRadiusFrames; offset <= framesAhead; ++offset) {
    const float other = predictions[frame + offset].onsetProbability[pitchIndex];
    if (other > peak || (offset < 0 && other == peak)) return false;
  }
  return true;
}

/// Returns the centroid of the onset probability around its peak at `frame`, in fractional frames.
double computeOnsetCentroid(const OnsetDetector::Predictions& predictions, std::int64_t frame,
                            int pitchIndex) {
  constexpr int kRadius = OnsetDetector::kPeakRadiusFrames;
  const bool isSlow =
      NoteParams::kTimeSlowAttacks && predictions[frame].families(kSustained, pitchIndex) > 0.5F;
  const int lastOffset = isSlow ? OnsetDetector::kSlowAttackFrames : kRadius;
  double totalWeight = 0;
  double moment = 0;
  for (int offset = -kRadius; offset <= lastOffset; ++offset) {
    const float maxWeight = offset > kRadius ? NoteParams::kMaxAttackTailProbability : 1;
    const double weight =
        std::min(maxWeight, predictions[frame + offset].onsetProbability[pitchIndex]);
    totalWeight += weight;
    moment += weight * offset;
  }
  return static_cast<double>(frame) + moment / totalWeight;
}

/// The threshold scale of a note that is not sung, in a file.
float getInstrumentScale(const FramePrediction& prediction, int pitchIndex) {
  if (pitchIndex < NoteParams::kBassPitchIndexEnd &&
      prediction.families(kPiano, pitchIndex) > NoteParams::kMinBassPianoProbability)
    return NoteParams::kBassPianoThresholdScale;
  return pitchIndex < NoteParams::kKickPitchIndexEnd ? NoteParams::kKickThresholdScale : 1;
}

/// The threshold scale of a sung note.
float getVoiceScale(float singingLevel, bool isRepeat, bool isLive) {
  if (isLive) return isRepeat ? 1 : NoteParams::kLiveSungThresholdScale;
  return std::lerp(
      NoteParams::kSpeechThresholdScale,
      isRepeat ? NoteParams::kSingingRepeatThresholdScale : NoteParams::kSingingThresholdScale,
      singingLevel);
}

bool mayBeOctavePartial(const FramePrediction& prediction, int pitchIndex) {
  return pitchIndex >= kSemitonesPerOctave && prediction.families(kSustained, pitchIndex) > 0.5F &&
         prediction.onsetProbability[pitchIndex - kSemitonesPerOctave] >
             NoteParams::kMinOctaveRootProbability;
}

}  // namespace

OnsetDetector::OnsetDetector(NoteThresholds thresholds, Sensitivity sensitivity, bool isLive)
    : thresholds_(thresholds),
      sensitivity_(sensitivity),
      isLive_(isLive),
      sungFrames_(kSingingWindowFrames, 0) {}

void OnsetDetector::updateSingingLevel(const FramePrediction& prediction) {
  const float sungProbability =
      (prediction.frameProbability * prediction.families.row(kSung).transpose()).maxCoeff();
  const std::uint8_t isSung = sungProbability > NoteParams::kMinSungFrameProbability ? 1 : 0;
  sungFrameCount_ += isSung - std::exchange(sungFrames_[frameCount_++], isSung);
}

float OnsetDetector::getSingingLevel() const {
  return std::min(1.0F, static_cast<float>(sungFrameCount_) / NoteParams::kFullSingingFrames);
}

std::optional<Onset> OnsetDetector::detectOnset(const Predictions& predictions, std::int64_t frame,
                                                int pitchIndex, bool isRepeat) const {
  const FramePrediction& prediction = predictions[frame];
  const float probability = prediction.onsetProbability[pitchIndex];
  const auto families = prediction.families.col(pitchIndex);
  const bool mayBeKick = pitchIndex < NoteParams::kLiveKickPitchIndexEnd && families[kPiano] < 0.5F;
  const bool mayBePending = isLive_ && !isRepeat && families[kSung] < 0.5F && !mayBeKick;
  const float pendingScale = mayBePending ? NoteParams::kPendingThresholdScale : 1;
  if (probability < computeThreshold(prediction, pitchIndex, isRepeat, pendingScale) ||
      !isOnsetPeak(predictions, frame, pitchIndex, isLive_ ? 0 : kPeakRadiusFrames))
    return std::nullopt;
  if (!isLive_) return Onset{computeOnsetCentroid(predictions, frame, pitchIndex), probability};

  const float immediateScale = families[kPiano] > 0.5F ? 1 : NoteParams::kImmediateThresholdScale;
  return Onset{static_cast<double>(frame) + NoteParams::kLiveOnsetLeadFrames, probability,
               probability < computeThreshold(prediction, pitchIndex, false, immediateScale)};
}

float OnsetDetector::computeThreshold(const FramePrediction& prediction, int pitchIndex,
                                      bool isRepeat, float extraScale) const {
  const float baseThreshold = isRepeat ? thresholds_.repeat : thresholds_.onset;
  float threshold =
      baseThreshold * std::lerp(isLive_ ? 1.0F : getInstrumentScale(prediction, pitchIndex),
                                getVoiceScale(getSingingLevel(), isRepeat, isLive_),
                                prediction.families(kSung, pitchIndex));
  if (mayBeOctavePartial(prediction, pitchIndex))
    threshold *= NoteParams::kOctavePartialThresholdScale;
  return sensitivity_.adjustThreshold(extraScale * threshold, baseThreshold);
}

}  // namespace eigennote
