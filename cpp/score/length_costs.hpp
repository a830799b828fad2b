#pragma once

#include <vector>

#include "network/model.hpp"
#include "score/algorithms.hpp"
#include "score/onset_groups.hpp"
#include "score/time_map.hpp"

namespace eigennote::score {

/// The cost of each candidate end tick for the notes of one onset group: the length network's
/// output plus the readability costs in `ScoreParams`.
class LengthCosts {
 public:
  struct EndChoice {
    int endTick = 0;
    float cost = kInfiniteCost;
  };

  /// Scores `groups[groupIndex]`. Unless `allowsOverlap`, no note may last past the next group's
  /// tick.
  LengthCosts(const std::vector<OnsetGroup>& groups, int groupIndex, bool allowsOverlap,
              const TimeMap& timeMap, const NetworkModel& lengthNetwork);

  /// Returns the minimum-cost common end for the group's notes in [`firstNote`, `endNote`).
  [[nodiscard]] EndChoice findBestEnd(int firstNote, int endNote) const;

  /// Returns how many of the group's lowest notes should form a separate voice, or 0 for none.
  /// `noteCount` is the size of the group.
  [[nodiscard]] int findBestVoiceSplit(int noteCount) const;

 private:
  void overrideExactLengths(OnsetGroup group, const TimeMap& timeMap);

  std::vector<int> endTicks_;
  /// Notes × candidate ends, row-major.
  std::vector<float> logits_;
  /// One for each candidate end.
  std::vector<float> readabilityCosts_;
};

}  // namespace eigennote::score
