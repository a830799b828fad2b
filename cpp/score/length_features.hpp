#pragma once

#include <vector>

#include "score/feature_table.hpp"
#include "score/onset_groups.hpp"
#include "score/time_map.hpp"

// A written note ends at a later onset on its staff or on a beat: any shorter gap is articulation.
// The length network scores these candidate ends. `groups` are one staff's notes, grouped by tick.
namespace eigennote::score {

/// Returns the ticks at which the notes of `groups[groupIndex]` may end, in ascending order.
std::vector<int> findCandidateEndTicks(const std::vector<OnsetGroup>& groups, int groupIndex,
                                       const TimeMap& timeMap);

/// Returns the length network's input: for each note of `groups[groupIndex]`, a row for each of
/// `endTicks`.
FeatureTable extractLengthFeatures(const std::vector<OnsetGroup>& groups, int groupIndex,
                                   const std::vector<int>& endTicks, const TimeMap& timeMap);

}  // namespace eigennote::score
