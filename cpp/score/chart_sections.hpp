#pragma once

#include "score/chord_chart.hpp"

namespace eigennote::score {

/// Splits `bars` into sections, by exact repetition of 4, 8, 12 or 16 bars.
std::vector<ChartSection> splitIntoSections(const std::vector<ChartBar>& bars);

}  // namespace eigennote::score
