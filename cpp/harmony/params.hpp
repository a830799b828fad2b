#pragma once

#include "support/params.hpp"

namespace eigennote {

/// The decoding of the harmony network's key probabilities. Costs are negative log probabilities
/// multiplied by seconds.
struct KeyParams {
  static constexpr auto kStage = "keys";

  /// The cost of a change of key signature. Music modulates briefly without one, so a change needs
  /// many bars of evidence.
  RULE_PARAM(float, kSignatureChangeCost, 70, 0);
  /// The cost of a change up by a semitone or a tone, as in a song's last chorus.
  RULE_PARAM(float, kStepUpChangeCost, 20, 70);
  /// Added to each signature's probability, so that a few chromatic bars cannot exclude it.
  RULE_PARAM(float, kProbabilityFloor, 0.03F, 1e-9F);
  /// The fraction of a signature's probability that is also credited to the signature a fifth
  /// below, since most modulations are to the dominant.
  RULE_PARAM(float, kDominantWeight, 0.35F, 0);
  /// The extra weight of the first bars, since a piece starts in its main key. It decays
  /// exponentially with the time constant `kInitialWeightDecaySeconds`.
  RULE_PARAM(float, kInitialWeightGain, 6, 0);
  PARAM(float, kInitialWeightDecaySeconds, 6);
};

/// The decoding of the harmony network's chord probabilities. Costs are negative log probabilities.
struct ChordParams {
  static constexpr auto kStage = "chords";

  RULE_PARAM(float, kChangeCost, 2.5F, 0);
  /// The cost of a chord on a silent beat. It lets a chord continue through a bar or two of rest.
  PARAM(float, kSilentBeatCost, 0.5F);
  /// An inversion is reported if its bass note lasts for this fraction of the chord.
  RULE_PARAM(float, kMinInversionFraction, 0.7F, 2);
};

}  // namespace eigennote
