#include "timbre/note_envelope.hpp"

#include <algorithm>
#include <cmath>

#include "support/grid.hpp"

namespace eigennote {
namespace {

constexpr std::size_t kLowPartialCount = 2;
constexpr Index kLongBinsPerShortBin = kLongWindowSamples / kShortWindowSamples;
/// This long after a note's end the window no longer overlaps it, and only its release and
/// reverberation remain.
constexpr int kReleaseFrames = 4;
/// Before this frame the window only partly overlaps the note.
constexpr int kFirstSustainFrame = 2;
constexpr float kMinEnvelopeAmplitude = 1e-12F;

/// Maps ratios of −40 dB to 0 dB onto about [−1, 1].
float scaleRatio(float numerator, float denominator) {
  return 0.4F * std::log(numerator / (denominator + kMinEnvelopeAmplitude) + 0.01F) + 1;
}

}  // namespace

void NoteEnvelopeFeatures::addFrame(const Note& note, const Comb& comb, const SpectrumBatch& batch,
                                    Index lane, double seconds) {
  PartialSums amplitude;
  PartialSums novelty;
  float attack = 0;
  float noise = 0;
  Index previousBin = 0;
  for (std::size_t index = 0; index < comb.partials.size(); ++index) {
    const Comb::Partial& partial = comb.partials[index];
    const Index bin = partial.centreBin();
    const float fraction =
        std::min(1.0F, partial.amplitude / (batch.longWindow(lane, bin) + kMinEnvelopeAmplitude));
    (index < kLowPartialCount ? amplitude.low : amplitude.high) += partial.amplitude;
    (index < kLowPartialCount ? novelty.low : novelty.high) += fraction * batch.novelty(lane, bin);
    attack += batch.shortWindow(lane, (bin + kLongBinsPerShortBin / 2) / kLongBinsPerShortBin);
    noise += fraction * batch.longWindow(lane, (previousBin + bin) / 2);
    previousBin = bin;
  }

  const auto framesAfterStart = std::lround((seconds - note.startSeconds) / kFrameSeconds);
  const auto framesAfterEnd = std::lround((seconds - note.endSeconds) / kFrameSeconds);
  const float totalAmplitude = amplitude.low + amplitude.high;
  if (framesAfterStart >= -1 && framesAfterStart + 1 < kAttackFrameCount)
    attack_[framesAfterStart + 1] = attack;
  if (framesAfterEnd == kReleaseFrames) releaseAmplitude_ = totalAmplitude;
  if (framesAfterEnd > 0) return;
  for (std::size_t point = 0; point < kEnvelopeFrames.size(); ++point) {
    if (kEnvelopeFrames[point] == framesAfterStart) envelope_[point] = amplitude;
  }
  if (totalAmplitude > peakAmplitude_) {
    peakAmplitude_ = totalAmplitude;
    mixLevelAtPeak_ = batch.localLevel[lane];
  }
  if (framesAfterStart >= kFirstSustainFrame) {
    ++sustainFrameCount_;
    amplitudeSum_ = {amplitudeSum_.low + amplitude.low, amplitudeSum_.high + amplitude.high};
    noveltySum_ = {noveltySum_.low + novelty.low, noveltySum_.high + novelty.high};
    noiseSum_ += noise;
    tremoloSum_ += std::max(0.0F, totalAmplitude - lastAmplitude_) *
                   static_cast<float>(framesAfterStart > kReleaseFrames);
    centsSum_ += comb.cents;
    squaredCentsSum_ += comb.cents * comb.cents;
    inharmonicitySum_ += comb.inharmonicity;
  }
  lastAmplitude_ = totalAmplitude;
}

void NoteEnvelopeFeatures::writeFeatures(float* features) const {
  for (const PartialSums& amplitude : envelope_) {
    *features++ = scaleRatio(amplitude.low, peakAmplitude_);
    *features++ = scaleRatio(amplitude.high, peakAmplitude_);
  }
  const float maxAttack = std::ranges::max(attack_);
  for (const float attack : attack_)
    *features++ = 2 * attack / (maxAttack + kMinEnvelopeAmplitude) - 1;

  const float frameCount = std::max(1.0F, sustainFrameCount_);
  const float totalAmplitude = amplitudeSum_.low + amplitudeSum_.high;
  const float meanCents = centsSum_ / frameCount;
  const float centsVariance = std::max(0.0F, squaredCentsSum_ / frameCount - meanCents * meanCents);
  constexpr float kSemitoneCents = 100;
  for (const float feature : {
           scaleRatio(peakAmplitude_, mixLevelAtPeak_),
           scaleRatio(lastAmplitude_, peakAmplitude_),
           scaleRatio(releaseAmplitude_, lastAmplitude_),
           scaleRatio(totalAmplitude / frameCount, peakAmplitude_),
           scaleRatio(amplitudeSum_.high, totalAmplitude),
           scaleRatio(noveltySum_.low, amplitudeSum_.low),
           scaleRatio(noveltySum_.high, amplitudeSum_.high),
           scaleRatio(noiseSum_, totalAmplitude),
           scaleRatio(tremoloSum_, totalAmplitude),
           scaleRatio(std::abs(meanCents), kSemitoneCents),
           scaleRatio(std::sqrt(centsVariance), kSemitoneCents),
           scaleRatio(inharmonicitySum_, frameCount),
       }) {
    *features++ = feature;
  }
}

}  // namespace eigennote
