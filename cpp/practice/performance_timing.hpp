#pragma once

#include <span>
#include <vector>

#include "alignment/best_path.hpp"
#include "practice/comparison.hpp"

namespace eigennote {

/// The time at which the player's local tempo puts `anchors[index]`, from its neighbours alone.
double predictAnchorSeconds(std::span<const Anchor> anchors, int index);

/// The bars that `attempts` cover, in order. Of a repeated bar, the last attempt counts.
std::vector<PerformedBar> measureBars(std::span<const Attempt> attempts,
                                      std::span<const double> barLineSeconds);

}  // namespace eigennote
