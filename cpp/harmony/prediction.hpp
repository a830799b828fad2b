#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "harmony/beat_chroma.hpp"
#include "network/model.hpp"

namespace eigennote {

/// In the order of the harmony network's outputs.
enum class ChordQuality : std::uint8_t {
  kMajor,
  kMinor,
  kDominantSeventh,
  kMajorSeventh,
  kMinorSeventh,
  kDiminished,
  kHalfDiminished,
  kDiminishedSeventh,
  kAugmented,
  kSuspendedFourth,
  kPower
};
inline constexpr int kChordQualityCount = 11;
inline constexpr int kChordCount = kChordQualityCount * kPitchClassCount;

/// The harmony network's two probability distributions for one beat.
struct HarmonyPrediction {
  /// Indexed by 12 × quality + root.
  std::array<float, kChordCount> chords;
  /// The major keys by tonic, and then the minor keys.
  std::array<float, std::size_t{2} * kPitchClassCount> keys;
};

/// Runs `harmonyNetwork` once for each root, and returns an element for each of `beats`.
std::vector<HarmonyPrediction> predictHarmony(const NetworkModel& harmonyNetwork,
                                              std::span<const BeatChroma> beats);

}  // namespace eigennote
