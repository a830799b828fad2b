#pragma once

#include <string>

#include "score/chord_chart.hpp"
#include "score/score.hpp"

namespace eigennote::score {

/// Serialises `score` as `EngraverOutput` in js/score/engrave.ts. False flags and optional fields
/// with their default value are omitted.
std::string serializeScore(const Score& score);

/// Serialises `chart` as `ArrangedChart` in js/score/chart-bars.ts.
std::string serializeChordChart(const ChordChart& chart);

}  // namespace eigennote::score
