#pragma once

#include "support/params.hpp"

namespace eigennote {

/// The post-processing of the f0 network. Costs are negative log-probabilities.
struct F0Params {
  static constexpr auto kStage = "f0";

  // The probability of the unvoiced state at every step. It is below 0.5 because the network is
  // less confident on real recordings than on its training data.
  RULE_PARAM(float, kVoiceUnvoicedProbability, 0.3F, 0.5F);
  RULE_PARAM(float, kBassUnvoicedProbability, 0.35F, 0.5F);
  /// The cost of a pitch change beyond `kFreeLeapSemitones`, capped at `kMaxLeapCost`.
  RULE_PARAM(float, kLeapCostPerSemitone, 0.35F, 0);
  PARAM(float, kFreeLeapSemitones, 0.7F);
  PARAM(float, kMaxLeapCost, 2);

  /// A track within this distance of a note has that note's pitch.
  PARAM(float, kSamePitchSemitones, 0.75F);
  /// A track within this distance of a note is sliding into or out of it.
  PARAM(float, kSlideSemitones, 2);
  /// A shorter run of the track does not become a note.
  RULE_PARAM(int, kMinNoteSteps, 3, 1);
  /// Ends a detected note where the track has left its pitch for the last time.
  RULE(kTrimNotesToTrack);
  /// Lengthens a note by an adjacent run of the track that is its tail.
  RULE(kMergeTails);
};

}  // namespace eigennote
