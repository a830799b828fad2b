#pragma once

#include "support/params.hpp"

namespace eigennote {

/// The alignment of reference notes to a recording. A fit is the fraction of the reference notes
/// that start together with a detected note of the same pitch.
struct AlignmentParams {
  static constexpr auto kStage = "alignment";

  /// `TrackerSettings::gainScale`. The recording may have players that the reference lacks.
  PARAM(double, kGainScale, 0.6);

  PARAM(double, kOnsetToleranceSeconds, 0.08);
  /// With fewer reference notes, a fit could be due to chance, so they are accepted unchanged.
  RULE_PARAM(int, kMinNoteCount, 8, 1);
  PARAM(double, kMinUnwarpedFit, 0.25);
  /// Warping makes about a quarter of any music in the same key match, so it needs a higher fit.
  PARAM(double, kMinWarpedFit, 0.45);
  /// The same for a reference that has only drums, most of which match any similar beat.
  PARAM(double, kMinWarpedHitFit, 0.8);
  /// Notes are warped only if that multiplies the fit by this, so notes in time stay unchanged.
  RULE_PARAM(double, kMinWarpingGain, 1.4, 0);
  /// A second attempt, with `sameRoleNotes`, is a second chance of a false match. So it needs this
  /// fit to overrule a mismatch.
  RULE_PARAM(float, kMinSubsetFit, 0.6F, 0);
};

}  // namespace eigennote
