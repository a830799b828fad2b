#include "notes/velocity_estimator.hpp"

#include <algorithm>
#include <cmath>

#include "notes/params.hpp"

namespace eigennote {
namespace {

/// An earlier note's weight decays with time and pitch distance. It is exactly zero after
/// kWindowSeconds, so that a stream that starts mid-recording gives identical velocities.
constexpr float kDecaySeconds = 0.5F;
constexpr float kDecaySemitones = 12;
constexpr double kWindowSeconds = 2;
constexpr float kSelfWeight = 0.5F;

/// An overall level within kDynamicRangeDb of the reference is treated as dynamics, so that a soft
/// movement stays soft. Any excess is attributed to the recording's gain.
int toVelocity(float strengthDb, float overallLevelDb) {
  constexpr float kReferenceLevelDb = -22;
  constexpr float kDynamicRangeDb = 9;
  constexpr float kReferenceVelocity = 82;
  constexpr float kVelocityPerDb = 2.4F;
  const float dynamicsDb =
      std::clamp(overallLevelDb - kReferenceLevelDb, -kDynamicRangeDb, kDynamicRangeDb);
  const float velocity =
      kReferenceVelocity + kVelocityPerDb * (strengthDb - overallLevelDb + dynamicsDb);
  return static_cast<int>(std::lround(std::clamp(velocity, 1.0F, 127.0F)));
}

}  // namespace

int VelocityEstimator::estimateVelocity(int pitchIndex, double seconds, float strengthDb,
                                        float overallLevelDb) {
  float totalWeight = kSelfWeight;
  float weightedDifferenceDb = 0;
  for (int other = 0; other < kPitchCount; ++other) {
    const RecentNote& recent = recentNotes_[other];
    const double ageSeconds = std::abs(seconds - recent.seconds);
    if (other == pitchIndex || ageSeconds > kWindowSeconds) continue;
    const float weight =
        std::exp(-static_cast<float>(ageSeconds) / kDecaySeconds -
                 static_cast<float>(std::abs(other - pitchIndex)) / kDecaySemitones);
    totalWeight += weight;
    weightedDifferenceDb +=
        weight * std::clamp(recent.strengthDb - strengthDb, -NoteParams::kMaxSmoothingDb,
                            NoteParams::kMaxSmoothingDb);
  }
  recentNotes_[pitchIndex] = {seconds, strengthDb};
  return toVelocity(
      strengthDb + NoteParams::kVelocitySmoothing * weightedDifferenceDb / totalWeight,
      overallLevelDb);
}

}  // namespace eigennote
