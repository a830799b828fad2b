#include "score/rhythm_costs.hpp"

#include <cmath>
#include <utility>

#include "score/params.hpp"

namespace eigennote::score {
namespace {

/// Calls `visit` with each matrix entry whose probability is a factor of the transition's.
template <class Priors, class Visit>
void forEachTransitionEntry(Priors& priors, const GridPosition& from, const GridPosition& to,
                            const Visit& visit) {
  auto& toSlots = priors[to.isCompound].slotTransitions[to.subdivisionIndex];
  if (from.beat == to.beat) {
    visit(toSlots.values[(from.slot + 1) * toSlots.stateCount + to.slot]);
    return;
  }
  // From the start of the new beat to its first occupied slot.
  visit(toSlots.values[to.slot]);
  if (from.beat >= 0) {
    // From the last occupied slot of the previous beat to its end.
    auto& fromSlots = priors[from.isCompound].slotTransitions[from.subdivisionIndex];
    visit(fromSlots.values[(from.slot + 2) * fromSlots.stateCount - 1]);
  }
  auto& subdivisions = priors[to.isCompound].subdivisionTransitions;
  const int fromIndex = from.isCompound == to.isCompound ? from.subdivisionIndex : 0;
  visit(subdivisions.values[fromIndex * subdivisions.stateCount + to.subdivisionIndex]);
}

/// Normalises each row of weights, and replaces them with their negative logarithms.
void convertWeightsToCosts(TransitionMatrix& matrix) {
  for (std::size_t offset = 0; offset < matrix.values.size(); offset += matrix.stateCount) {
    const std::span row = std::span(matrix.values).subspan(offset, matrix.stateCount);
    float sum = 0;
    for (const float weight : row) sum += weight;
    for (float& weight : row) weight = std::log(sum / weight);
  }
}

}  // namespace

RhythmCosts::RhythmCosts(RhythmPriors priors, std::span<const GridPosition> observedPath)
    : costs_(std::move(priors)) {
  GridPosition from;
  for (const GridPosition& to : observedPath) {
    if (to.beat != from.beat || to.slot != from.slot)
      forEachTransitionEntry(costs_, from, to,
                             [](float& weight) { weight += ScoreParams::kPriorAdaptationWeight; });
    from = to;
  }
  for (RhythmPrior& prior : costs_) {
    convertWeightsToCosts(prior.subdivisionTransitions);
    for (TransitionMatrix& matrix : prior.slotTransitions) convertWeightsToCosts(matrix);
  }
}

float RhythmCosts::getTransitionCost(const GridPosition& from, const GridPosition& to) const {
  float sum = 0;
  forEachTransitionEntry(costs_, from, to, [&](float cost) { sum += cost; });
  return sum;
}

}  // namespace eigennote::score
