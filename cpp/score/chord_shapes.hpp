#pragma once

#include <array>
#include <optional>

// Guitar chord shapes in standard tuning. `quality` is as in `ChordSymbol`.
namespace eigennote::score {

inline constexpr int kMutedString = -1;

/// The fret of each string from the lowest: 0 is open.
using ChordShape = std::array<int, 6>;

/// Returns the open shape of a chord in root position, or else its lowest movable shape. Returns
/// nothing for a quality that the user wrote.
std::optional<ChordShape> findChordShape(int rootFifths, int quality);

/// Returns 0 for an open shape, and at least 1 for a barre. An unknown quality counts as major.
double computeShapeCost(int rootFifths, int quality);

}  // namespace eigennote::score
