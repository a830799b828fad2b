#pragma once

#include <span>
#include <vector>

#include "support/arrays.hpp"

namespace eigennote {

/// Returns the ascending beat frames that maximise the sum of the beats' scores and every frame's
/// period score, minus the costs of tempo changes. `beatScores` has a log score for each frame, and
/// `periodScores` is frames × period classes.
std::vector<Index> decodeBeatFrames(std::span<const float> beatScores, const Rows& periodScores);

}  // namespace eigennote
