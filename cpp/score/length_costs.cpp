#include "score/length_costs.hpp"

#include <algorithm>
#include <cmath>

#include "score/length_features.hpp"
#include "score/model.hpp"
#include "score/params.hpp"

namespace eigennote::score {
namespace {

/// The cost of deviating from a length that the user set. It outweighs every readability cost.
constexpr float kExactLengthCostPerBeat = 200;

}  // namespace

LengthCosts::LengthCosts(const std::vector<OnsetGroup>& groups, int groupIndex, bool allowsOverlap,
                         const TimeMap& timeMap, const NetworkModel& lengthNetwork)
    : endTicks_(findCandidateEndTicks(groups, groupIndex, timeMap)),
      logits_(predictLogits(lengthNetwork,
                            extractLengthFeatures(groups, groupIndex, endTicks_, timeMap))) {
  const OnsetGroup group = groups[groupIndex];
  const int tick = group.front().tick;
  const int nextTick = groupIndex + 1 < getCount(groups) ? groups[groupIndex + 1].front().tick
                                                         : endTicks_.back() + 1;
  const Bar& bar = timeMap.getBarAtTick(tick);
  const int beatTicks = bar.getBeatTicks();
  const int offsetInBeat = (tick - bar.startTick) % beatTicks;
  const double releaseBeat = timeMap.secondsToBeat(group.back().releaseSeconds);
  for (const int endTick : endTicks_) {
    const bool endsOnBeat = (endTick - bar.startTick) % beatTicks == 0;
    const bool needsTie = endTick > bar.getEndTick() ||
                          (endTick - tick > beatTicks - offsetInBeat && offsetInBeat > 0);
    const double earlyBeats =
        releaseBeat - timeMap.tickToBeat(endTick) - ScoreParams::kEarlyRestToleranceBeats;
    float cost = needsTie && endTick != nextTick ? ScoreParams::kTieCost : 0;
    if (endTick < nextTick)
      cost += ScoreParams::kEarlyRestCostPerBeat * static_cast<float>(std::max(0.0, earlyBeats));
    if (endTick > nextTick) {
      cost += allowsOverlap ? ScoreParams::kHeldNoteCost : kInfiniteCost;
      if (needsTie && !endsOnBeat) cost += 2 * ScoreParams::kTieCost;
      if (endTick - tick < std::min(beatTicks, kQuarterTicks))
        cost += ScoreParams::kShortHeldNoteCost;
    }
    readabilityCosts_.push_back(cost);
  }
  overrideExactLengths(group, timeMap);
}

LengthCosts::EndChoice LengthCosts::findBestEnd(int firstNote, int endNote) const {
  EndChoice best;
  for (int i = 0; i < getCount(endTicks_); ++i) {
    float cost = readabilityCosts_[i];
    for (int note = firstNote; note < endNote; ++note)
      cost -= logits_[note * getCount(endTicks_) + i];
    if (cost < best.cost) best = {endTicks_[i], cost};
  }
  return best;
}

int LengthCosts::findBestVoiceSplit(int noteCount) const {
  int bestSplit = 0;
  float minCost = findBestEnd(0, noteCount).cost - ScoreParams::kVoiceSplitCost;
  for (int split = 1; split < noteCount; ++split) {
    const float cost = findBestEnd(0, split).cost + findBestEnd(split, noteCount).cost;
    if (cost >= minCost) continue;
    minCost = cost;
    bestSplit = split;
  }
  return bestSplit;
}

/// Replaces the logits of each note with `isLengthExact` by a penalty on the distance to its
/// release.
void LengthCosts::overrideExactLengths(OnsetGroup group, const TimeMap& timeMap) {
  float* logit = logits_.data();
  for (const ScoreNote& note : group) {
    for (const int endTick : endTicks_) {
      const double errorBeats =
          timeMap.tickToBeat(endTick) - timeMap.secondsToBeat(note.releaseSeconds);
      if (note.isLengthExact)
        *logit = -kExactLengthCostPerBeat * static_cast<float>(std::abs(errorBeats));
      ++logit;
    }
  }
}

}  // namespace eigennote::score
