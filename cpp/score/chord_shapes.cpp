#include "score/chord_shapes.hpp"

#include <algorithm>
#include <string_view>

#include "score/algorithms.hpp"
#include "score/params.hpp"
#include "score/tunings.hpp"

namespace eigennote::score {
namespace {

/// Each list has shapes such as `x32010`, separated by spaces. The lowest sounding string of a
/// shape has the root.
struct QualityShapes {
  /// Shapes that can be shifted along the neck.
  std::string_view movable;
  /// Preferred shapes that need their open strings.
  std::string_view open;
};

/// Indexed by quality.
constexpr auto kShapesByQuality = std::to_array<QualityShapes>({
    {"022100 x02220", "x32010 xx0232 320003"},                // major
    {"022000 x02210", "xx0231"},                              // m
    {"020100 x02020", "x32310 xx0212 320001 x21202"},         // 7
    {"0x110x x02120", "x32000 xx0222 021100 xx3210 320002"},  // maj7
    {"020000 x02010", "xx0211 x20202"},                       // m7
    {"x0121x xx0131"},                                        // dim
    {"x0101x xx0111"},                                        // m7b5
    {"x1202x xx0101"},                                        // dim7
    {"x3211x xx3221"},                                        // aug
    {"022200 x02230", "x33011 xx0233 3x0013"},                // sus4
    {"022xxx x022xx"},                                        // 5
    {"x02200 xx0230", "x30013"},                              // sus2
    {"x02222 xx0202", "x32210 022120 320000"},                // 6
    {"022020 xx0201"},                                        // m6
    {"020102 x1011x"},                                        // 9
    {"x1021x"},                                               // maj9
    {"020002 x2022x"},                                        // m9
});

int findLowestFret(const ChordShape& shape) {
  int lowestFret = std::numeric_limits<int>::max();
  for (const int fret : shape) {
    if (fret != kMutedString) lowestFret = std::min(lowestFret, fret);
  }
  return lowestFret;
}

/// Shifts each of `shapes` up the neck to the root `rootFifths`, and returns the one in the lowest
/// position. Shapes that need more than `maxShiftFrets` are skipped.
std::optional<ChordShape> findLowestShape(std::string_view shapes, int rootFifths,
                                          int maxShiftFrets) {
  std::optional<ChordShape> lowest;
  for (ChordShape shape{}; shapes.size() >= shape.size();
       shapes.remove_prefix(std::min(shapes.size(), shape.size() + 1))) {
    const std::size_t rootString = shapes.find_first_not_of('x');
    const int rootPitch =
        kStandardGuitarTuning[shape.size() - 1 - rootString] + shapes[rootString] - '0';
    const int shiftFrets = floorMod(7 * rootFifths - rootPitch, 12);
    for (std::size_t string = 0; string < shape.size(); ++string)
      shape[string] = shapes[string] == 'x' ? kMutedString : shapes[string] - '0' + shiftFrets;
    if (shiftFrets <= maxShiftFrets && (!lowest || findLowestFret(shape) < findLowestFret(*lowest)))
      lowest = shape;
  }
  return lowest;
}

}  // namespace

std::optional<ChordShape> findChordShape(int rootFifths, int quality) {
  if (quality >= getCount(kShapesByQuality)) return std::nullopt;
  const auto& [movable, open] = kShapesByQuality[quality];
  const std::optional<ChordShape> openShape = findLowestShape(open, rootFifths, 0);
  return openShape ? openShape : findLowestShape(movable, rootFifths, 11);
}

double computeShapeCost(int rootFifths, int quality) {
  const int knownQuality = quality < getCount(kShapesByQuality) ? quality : 0;
  const int lowestFret =
      findLowestFret(findChordShape(rootFifths, knownQuality).value_or(ChordShape{}));
  return lowestFret == 0 ? 0 : 1 + ScoreParams::kBarreCostPerFret * lowestFret;
}

}  // namespace eigennote::score
