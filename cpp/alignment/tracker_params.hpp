#pragma once

#include "support/params.hpp"

namespace eigennote {

/// The model of a performance in `PositionTracker`. Gains and costs are log likelihood ratios,
/// relative to the explanation that a note is not in the reference.
struct TrackerParams {
  static constexpr auto kStage = "tracker";

  /// Reference notes that start within this interval form one chord.
  PARAM(double, kChordSeconds, 0.03);

  /// The gain of a note of the expected pitch at the expected time, at confidence 1.
  PARAM(double, kMatchGain, 5);
  /// The fraction of the gain that is proportional to the note's confidence.
  RULE_PARAM(double, kConfidenceWeight, 0.6, 0);
  /// The gain of a note at the next chord's time, within `kMaxWrongSemitones` of one of its notes.
  RULE_PARAM(double, kWrongNoteGain, 1, -100);
  PARAM(int, kMaxWrongSemitones, 4);

  /// The typical spread of the onsets of one performed chord.
  PARAM(double, kChordSpreadSeconds, 0.06);
  /// Limits the cost of that spread, since a beginner's hands can be far apart in time.
  RULE_PARAM(double, kMaxSpreadCost, 3.5, 100);
  /// The typical error of the logarithm of an inter-onset interval, at a known tempo.
  PARAM(double, kIntervalDeviation, 0.2);
  /// Is added to intervals before they are compared, since short ones are relatively imprecise.
  PARAM(double, kIntervalOffsetSeconds, 0.1);
  /// Limits the cost of a late chord, so that the player can pause.
  RULE_PARAM(double, kPauseCost, 3.5, 100);
  /// The variance of the logarithm of the tempo: at the start, the amount that a jump adds, and the
  /// amount that each second of the reference adds.
  PARAM(double, kInitialTempoVariance, 0.8);
  PARAM(double, kJumpTempoVariance, 0.05);
  PARAM(double, kTempoVariancePerSecond, 0.01);

  /// Scales the cost of omitted notes, which falls as the path's recent omission rate rises.
  RULE_PARAM(double, kOmissionWeight, 0.7, 0);
  PARAM(double, kMinOmissionRate, 0.1);
  /// The weight of each chord in the running omission rate.
  RULE_PARAM(double, kOmissionRateStep, 0.15, 0);

  /// The cost of a jump, and of its distance in chords, per natural logarithm. A jump to the first
  /// chord has no distance cost.
  PARAM(double, kJumpCost, 7);
  RULE_PARAM(double, kJumpDistanceCost, 0.6, 0);
  /// A jump costs this much less if the next chord is overdue by `kMinPauseSeconds`.
  RULE_PARAM(double, kPauseJumpDiscount, 3, 0);
  PARAM(double, kMinPauseSeconds, 0.5);
  /// A jump also has this cost, which is deducted from the later gains at `kDeferredCostRate`. So a
  /// short repetition is followed at once, but a path never leaves for a nearly identical passage.
  RULE_PARAM(double, kDeferredJumpCost, 40, 0);
  PARAM(double, kDeferredCostRate, 0.15);
  /// Players go back more often than forward, which decides between identical passages.
  RULE_PARAM(double, kForwardJumpCost, 1, 0);
  /// The cost of starting at any chord but the first, excluding the distance cost.
  PARAM(double, kLateStartCost, 3);
  /// The cost of each octave of transposition, paid at the start and at a jump that changes it.
  RULE_PARAM(double, kOctaveCost, 4, 1000);
  /// Hypotheses that cost this much more than the best one are pruned.
  PARAM(double, kBeamCost, 16);
  /// The same without restarts, where a path that has run ahead during a long rest cannot return.
  PARAM(double, kForwardBeamCost, 100);
  /// The same for a new jump. So distant jumps are tried only when a note does not fit, which saves
  /// most of the work.
  PARAM(double, kJumpBeamCost, 10);
};

}  // namespace eigennote
