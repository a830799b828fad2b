#pragma once

#include "support/params.hpp"

namespace eigennote {

/// The thresholds and rules around the frame network and the bar network. Costs and bonuses are log
/// probabilities. A cost of 1e6 switches off the move that it prices.
struct RhythmParams {
  static constexpr auto kStage = "rhythm";

  // Input

  /// Extends the release of each bass note detected in audio to its end. Whether a finger or the
  /// pedal sustains it is uncertain, and it is a long note either way.
  RULE(kExtendBassReleases);
  /// A note is the bass if all lower notes end within this time after its start.
  PARAM(double, kBassOverlapToleranceSeconds, 0.1);
  /// Tracks beats outside the range of the notes if at least `kMinUnpitchedBeatFrames` frames
  /// exceed both thresholds below, which drums do and noise does not.
  RULE(kTrackUnpitchedBeats);
  PARAM(int, kMinUnpitchedBeatFrames, 8);
  PARAM(float, kMinUnpitchedBeatProbability, 0.7F);
  PARAM(float, kMinUnpitchedBeatSalience, 0.5F);
  /// With fewer tracked beats than this, the default tempo and metre are used.
  RULE_PARAM(int, kMinBeatCount, 5, 2);

  // Beat tracking

  /// The beat probability above which placing a beat on a frame raises a path's score.
  PARAM(float, kNeutralBeatProbability, 0.2F);
  /// Added to each beat probability, so that beats can continue through a rest.
  PARAM(float, kBeatProbabilityFloor, 0.01F);
  /// The weight of each frame's log period probability. It is small since frames are correlated.
  PARAM(float, kPeriodWeight, 0.03F);
  PARAM(float, kPeriodProbabilityFloor, 0.002F);
  /// The sigma, in period classes, of the Gaussian prior around a target period.
  PARAM(double, kTargetPeriodSigmaClasses, 1.4);
  /// The cost per unit of log period change, with rubato and in strict time.
  PARAM(float, kRubatoTempoChangeCost, 9);
  PARAM(float, kStrictTempoChangeCost, 35);
  /// The cost of a period change above 30%: a new tempo, or a change of metrical level.
  RULE_PARAM(float, kTempoJumpCost, 9, 1e6F);
  /// The cost of lengthening one beat to less than twice its period, after which the tempo resumes.
  RULE_PARAM(float, kRubatoPauseCost, 4, 1e6F);
  RULE_PARAM(float, kStrictPauseCost, 12, 1e6F);
  /// The bonus per beat for the path in strict time, which has fewer degrees of freedom.
  RULE_PARAM(float, kStrictTimeBonus, 0.3F, -1e6F);
  /// A period change up to this size is free, since rounding to frames alone causes it.
  RULE_PARAM(float, kFreePeriodChangeFrames, 0.75F, 0);
  /// States that score this much below the best of their frame are pruned.
  PARAM(float, kBeamCost, 8);

  // Beat times

  /// An onset within this distance of a beat is on that beat.
  PARAM(double, kOnsetToleranceSeconds, 0.045);
  /// Moves each beat to the median of its onsets.
  RULE(kSnapBeatsToOnsets);
  /// Beats with no onset and a lower probability are spaced evenly between their neighbours.
  RULE_PARAM(float, kMinAnchorProbability, 0.5F, 0);

  // Metrical level

  /// A period with less of the frame network's mean probability is not tried as a level.
  RULE_PARAM(float, kMinCandidateProbability, 0.03F, 0);
  /// The bonus for each doubling of the period. Piano scores count slower beats than the training
  /// data.
  RULE_PARAM(float, kSlowerLevelBonus, 0.6F, 0);
  /// The weight of agreement with a metre hint, which exceeds that of either network.
  RULE_PARAM(float, kMetreHintWeight, 2, 0);
  PARAM(float, kLevelProbabilityFloor, 0.02F);
  /// Two periods whose log ratio is smaller than this are at the same level.
  PARAM(double, kSameLevelLogTolerance, 0.14);
  /// The cost of a candidate's squared log ratio to a tempo hint.
  PARAM(float, kTempoHintWeight, 35);

  // Constant tempo

  /// Replaces the beats with a constant-tempo grid if they fit one.
  RULE(kSnapToConstantTempo);
  /// Beats further than this from the grid are outliers, and do not affect its fit.
  PARAM(double, kGridInlierSeconds, 0.06);
  /// A fit needs this fraction of inliers, with at most this RMS error. Playing to a click has an
  /// error of about 15 ms, and no drift.
  PARAM(double, kMinGridInlierFraction, 0.9);
  PARAM(double, kMaxGridRmsErrorSeconds, 0.02);
  /// Rounds the tempo to whole beats per minute if that moves no beat by more than this.
  RULE_PARAM(double, kMaxTempoRoundingSeconds, 0.008, -1);

  // Bars

  /// The weight and the floor of the bar network's probability of a position in the bar.
  PARAM(float, kBarPositionWeight, 0.5F);
  PARAM(float, kBarPositionProbabilityFloor, 0.05F);
  /// The weight of a harmonic change as evidence of a downbeat. It reveals a shifted bar line
  /// sooner than the bar network, which extrapolates from earlier bars.
  RULE_PARAM(float, kHarmonicChangeWeight, 12, 0);
  /// The fraction of the probability of two beats per bar that also counts for four, and vice
  /// versa.
  RULE_PARAM(float, kRelatedMetreWeight, 0.3F, 0);
  /// A metre hint with a lower mean probability is counted with no irregular bars, since the
  /// networks' downbeats do not apply to it.
  RULE_PARAM(float, kMinMetreHintProbability, 0.2F, 0);
  /// The cost of a metre change. With rubato, a missed or extra beat resembles one, so it is higher
  /// than at constant tempo.
  RULE_PARAM(float, kMetreChangeCost, 24, 1e6F);
  RULE_PARAM(float, kConstantTempoMetreChangeCost, 7, 1e6F);
  /// The cost of ending a bar early.
  RULE_PARAM(float, kShortBarCost, 16, 1e6F);
  /// Deletes a beat that only fills a fermata. The cost depends on whether it has an onset, and
  /// grows with its probability.
  RULE(kDeleteExtraBeats);
  PARAM(float, kDeleteSilentBeatCost, 1.5F);
  PARAM(float, kDeleteOnsetBeatCost, 6);
  PARAM(float, kDeleteCostPerProbability, 2);
  /// Inserts a missed beat. The discount applies in full if the gap is twice the local period.
  RULE(kInsertMissedBeats);
  PARAM(float, kInsertBeatCost, 9);
  PARAM(float, kInsertBeatGapDiscount, 6);

  // Time signatures. These are in the bar network's logits.

  /// The cost of changing between simple and compound time, so that a few bars of triplets do not.
  RULE_PARAM(float, kCompoundChangeCost, 50, 0);
  /// The mean logits above which 2/2 replaces 2/4, and 3/8 replaces 3/4.
  RULE_PARAM(float, kMinHalfNoteBeatLogit, 0.5F, 0);
  PARAM(float, kMinEighthNoteBeatLogit, 0);
};

}  // namespace eigennote
