#pragma once

#include "support/params.hpp"

namespace eigennote {

/// The post-processing of the drum network.
struct DrumParams {
  static constexpr auto kStage = "drums";

  /// A peak of the network's output below this is not even a candidate hit.
  PARAM(float, kMinCandidateProbability, 0.1F);

  // The minimum confidence of a hit, by drum class.
  PARAM(float, kKickThreshold, 0.47F);
  PARAM(float, kSnareThreshold, 0.44F);
  PARAM(float, kHiHatThreshold, 0.37F);
  PARAM(float, kTomThreshold, 0.37F);
  PARAM(float, kCymbalThreshold, 0.27F);
  /// A class with no confident hit is probably not played. So its threshold rises by this slope
  /// times the amount by which its best hits fall short of `kReferenceConfidence`.
  RULE_PARAM(float, kThresholdSlope, 0.5F, 0);
  PARAM(float, kReferenceConfidence, 0.8F);
  PARAM(int, kBestHitCount, 8);

  /// The weight, in a hit's confidence, of the same position in the 2 patterns on each side.
  RULE_PARAM(float, kPatternWeight, 0.5F, 0);
  /// The pattern never lowers a confidence above this, so that fills are retained.
  RULE_PARAM(float, kIndependentHitConfidence, 0.5F, 1);
  /// The weight of a hit one frame away. It is below 1 so that the exact lag wins.
  RULE_PARAM(float, kAdjacentFrameWeight, 0.95F, 0);
  /// The pattern and its tempo are assumed constant over segments of about this length.
  PARAM(double, kPatternSegmentSeconds, 30);
  // A pattern's period is 0.8 to 4.4 s.
  PARAM(int, kMinPatternFrames, 40);
  PARAM(int, kMaxPatternFrames, 220);

  // Knocks and strums cause occasional false hits, so a recording has drums only if its densest
  // window has this rate of hits of this confidence. A solo guitar resembles drums, which needs the
  // stricter pair; a band masks its drums.
  RULE_PARAM(double, kMinSoloHitRateHz, 1.6, 0);
  PARAM(float, kMinSoloHitConfidence, 0.8F);
  RULE_PARAM(double, kMinBandHitRateHz, 0.9, 0);
  PARAM(float, kMinBandHitConfidence, 0.5F);
  PARAM(double, kHitRateWindowSeconds, 10);
  /// A shorter recording counts as this long, so that one or two knocks are never drums.
  PARAM(double, kMinHitRateWindowSeconds, 2);
};

}  // namespace eigennote
