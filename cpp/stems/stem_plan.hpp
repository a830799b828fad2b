#pragma once

#include <array>
#include <span>
#include <utility>
#include <vector>

#include "ensemble/ensemble_source.hpp"

namespace eigennote {

/// Indexed by `StemGroup`.
using GroupWeights = std::array<float, kStemGroupCount>;

/// 1 for each of `groups`, else 0. `StemGroup::kOther` is always present, since the rest is in it.
inline GroupWeights markPresentGroups(std::span<const StemGroup> groups) {
  GroupWeights presence{};
  for (const StemGroup group : groups) presence[std::to_underlying(group)] = 1;
  presence[std::to_underlying(StemGroup::kOther)] = 1;
  return presence;
}

/// The notes and sources by which a recording is separated. The spans must outlive the separation.
struct StemPlan {
  /// Whether there is a voice, a bass or drums for the mask network to separate.
  [[nodiscard]] bool needsMaskNetwork() const {
    return markPresentGroups(groups) != markPresentGroups({});
  }

  /// The pitched notes, sorted by start.
  std::span<const Note> notes;
  /// The relative partial amplitudes of each of `notes`, or empty.
  std::span<const PartialArray> partials;
  /// The drum hits, sorted by start.
  std::span<const Note> hits;
  /// One per source.
  std::vector<StemGroup> groups;
  /// The first `stemCount` sources get stems. The others go to the rest stem.
  Index stemCount;
  float tuningCents = 0;
  /// One per source, from −1 (right) to 1 (left), or empty.
  std::vector<float> pans;
};

}  // namespace eigennote
