#pragma once

#include <array>
#include <cstdint>

#include "network/model.hpp"

namespace eigennote {

/// The columns of the frame network's logits.
namespace frame_output {
enum Column : std::uint8_t {
  kBeat,
  kDownbeat,
  /// A beat, or a half or a third of one.
  kSubdivision,
  kCompound,
  kTripleMetre,
  /// The first of `kPeriodClassCount` columns.
  kFirstPeriodClass
};
}  // namespace frame_output

/// The numbers of beats per bar that the bar network can predict.
inline constexpr std::array kBeatsPerBarOptions{2, 3, 4, 5, 7};
/// The sum of `kBeatsPerBarOptions`.
inline constexpr int kBarPositionCount = 21;

/// The columns of the bar network's logits, which have a row for each beat.
namespace bar_output {
enum Column : std::uint8_t {
  /// The input beats are at the metrical level that a score would count.
  kCorrectLevel,
  kCompound,
  kSwing,
  kHalfNoteBeat,
  kEighthNoteBeat,
  /// The first of `kBarPositionCount` columns: each beat of each of `kBeatsPerBarOptions`.
  kFirstBarPosition,
  kColumnCount = kFirstBarPosition + kBarPositionCount
};
}  // namespace bar_output

struct RhythmModel {
  NetworkModel frameNetwork;
  NetworkModel barNetwork;
  NetworkModel harmonyNetwork;
};

RhythmModel readRhythmModel(Bytes file);

}  // namespace eigennote
