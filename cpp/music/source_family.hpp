#pragma once

#include <span>

#include "support/params.hpp"

namespace eigennote {

struct FamilyParams {
  static constexpr auto kStage = "family";

  /// The decoder misclassifies a few notes, so a source has the family whose mean probability
  /// exceeds this.
  PARAM(double, kMinFamilyProbability, 0.7);
};

/// The family of `FamilyEstimate` when no family is dominant.
inline constexpr int kMixedFamily = -1;

struct FamilyEstimate {
  /// A `Family`, or `kMixedFamily`.
  int family = kMixedFamily;
  /// Whether too many of the notes are a piano's to be misclassifications.
  bool hasPiano = false;
};

/// Estimates the family of one source. `probabilities` is the concatenated `Note::families` of its
/// notes.
FamilyEstimate estimateFamily(std::span<const float> probabilities);

}  // namespace eigennote
