#pragma once

#include "support/params.hpp"

namespace eigennote {

/// The comparison of a performance with a reference, once they are aligned.
struct PracticeParams {
  static constexpr auto kStage = "practice";

  /// A performance is of the reference's piece if `BestPath::relativeGain` reaches this, or exceeds
  /// that for the reversed reference by the margin. Singers who are out of tune need the latter.
  PARAM(double, kMinRelativeGain, 0.5);
  RULE_PARAM(double, kMinGainMargin, 0.2, 1);

  /// The maximum distance between a note's expected and performed onsets. Notes within the narrow
  /// tolerance are matched first, so that a repeated note does not take its neighbour's onset.
  PARAM(double, kNarrowToleranceSeconds, 0.06);
  PARAM(double, kMatchToleranceSeconds, 0.3);
  /// A note may be this late, as long as it precedes the next chord.
  RULE_PARAM(double, kMaxLateSeconds, 2, 0);
  /// The tolerance for a wrong note, a low-confidence note, and the lower note of a harmonic.
  PARAM(double, kSimultaneousSeconds, 0.13);

  /// A note that is this far from its semitone also counts as the neighbouring one.
  RULE_PARAM(float, kMinAmbiguousCents, 30, 1000);
  /// A note of the low-threshold tracker confirms an expected note.
  RULE(kUsesLowConfidenceNotes);
  /// An undetected note is uncertain if the network's onset or frame probability reaches this, plus
  /// the fraction that leaks from a neighbouring semitone.
  RULE_PARAM(float, kMinProbability, 0.002F, 2);
  RULE_PARAM(float, kLeakageFraction, 0.012F, 0);
  /// An undetected note is uncertain if the solver's mean activation, relative to the local level,
  /// reaches this.
  RULE_PARAM(float, kMinActivation, 0.4F, 1000);

  /// A detected note needs this confidence to be reported as an extra note, or as a wrong note.
  RULE_PARAM(float, kMinExtraConfidence, 0.8F, 0);
  RULE_PARAM(float, kMinWrongConfidence, 0.6F, 0);
  /// It needs this confidence if it could be a harmonic or a continuation of a correct note.
  RULE_PARAM(float, kMinMaskedConfidence, 0.9F, 0);

  /// A hand was left out where this fraction of the nearby notes was not performed, and their mean
  /// pitch is `kMinHandSemitones` from that of the performed ones.
  RULE_PARAM(double, kMinOmittedHandFraction, 0.1, 2);
  PARAM(double, kMinHandSemitones, 3);
  /// Less than these fractions were performed of an omitted hand's outer half, and of an omitted
  /// source. They are not zero, since the other part doubles some notes.
  RULE_PARAM(double, kMaxHandFraction, 0.35, 0);
  RULE_PARAM(double, kMaxSourceFraction, 0.1, 0);
};

}  // namespace eigennote
