#include "harmony/chords.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "harmony/params.hpp"
#include "support/viterbi.hpp"

// A decoder state is an index into `HarmonyPrediction::chords`, or `kNoChordState`.
namespace eigennote {
namespace {

constexpr int kNoChordState = kChordCount;
constexpr float kNoChordCostOnNotes = 1e3F;

/// The arguments are semitones above the root. The result has one bit for each.
constexpr unsigned makeChordMask(int third, int fifth, int seventh = 0) {
  return 1U | 1U << third | 1U << fifth | 1U << seventh;
}

/// Indexed by `ChordQuality`. A power chord has only its root, since it is not named as inverted.
constexpr std::array<unsigned, kChordQualityCount> kBassToneMasks{
    makeChordMask(4, 7),     makeChordMask(3, 7), makeChordMask(4, 7, 10), makeChordMask(4, 7, 11),
    makeChordMask(3, 7, 10), makeChordMask(3, 6), makeChordMask(3, 6, 10), makeChordMask(3, 6, 9),
    makeChordMask(4, 8),     makeChordMask(5, 7), makeChordMask(0, 0)};

std::array<float, kNoChordState + 1> computeChordCosts(const BeatChroma& beat,
                                                       const HarmonyPrediction& prediction) {
  const bool isSilent = beat.isSilent();
  std::array<float, kNoChordState + 1> costs{};
  for (int state = 0; state < kNoChordState; ++state) {
    costs[state] =
        isSilent ? ChordParams::kSilentBeatCost : -std::log(prediction.chords[state] + 1e-9F);
  }
  costs[kNoChordState] = isSilent ? 0 : kNoChordCostOnNotes;
  return costs;
}

/// Returns `state`, or its triad if it has a seventh that sounds in none of `beats`. The network
/// would otherwise infer a seventh from the chord's function alone.
int removeAbsentSeventh(int state, std::span<const BeatChroma> beats) {
  if (state == kNoChordState) return state;
  const int root = state % kPitchClassCount;
  const unsigned tones = kBassToneMasks[state / kPitchClassCount];
  const int topTone = std::bit_width(tones) - 1;
  const auto containsTopTone = [&](const BeatChroma& beat) {
    return beat.all[(root + topTone) % kPitchClassCount] > 0;
  };
  if (std::popcount(tones) < 4 || std::ranges::any_of(beats, containsTopTone)) return state;
  const auto triad =
      std::ranges::find(kBassToneMasks, tones ^ 1U << topTone) - kBassToneMasks.begin();
  return static_cast<int>(triad) * kPitchClassCount + root;
}

/// Returns the chord of `state` for the beats in [`first`, `end`), of which the first has notes.
ChordSegment createChordSegment(int state, int first, int end, std::span<const BeatChroma> beats,
                                std::span<const HarmonyPrediction> predictions) {
  std::array<float, kPitchClassCount> bassWeights{};
  float activeBeatCount = 0;
  float probabilitySum = 0;
  for (int beat = first; beat < end; ++beat) {
    if (beats[beat].isSilent()) continue;
    bassWeights[beats[beat].lowestPitch % kPitchClassCount] += beats[beat].getBassConfidence();
    probabilitySum += predictions[beat].chords[state];
    ++activeBeatCount;
  }
  const int root = state % kPitchClassCount;
  const int quality = state / kPitchClassCount;
  const auto bass = static_cast<int>(std::ranges::max_element(bassWeights) - bassWeights.begin());
  const bool isInversion =
      bassWeights[bass] >= ChordParams::kMinInversionFraction * activeBeatCount &&
      (kBassToneMasks[quality] >> (bass - root + kPitchClassCount) % kPitchClassCount & 1U) != 0;
  return {first,
          end,
          root,
          isInversion ? bass : root,
          static_cast<ChordQuality>(quality),
          probabilitySum / activeBeatCount};
}

}  // namespace

std::vector<ChordSegment> recogniseChords(const NetworkModel& harmonyNetwork,
                                          std::span<const BeatChroma> beats) {
  const std::vector<HarmonyPrediction> predictions = predictHarmony(harmonyNetwork, beats);
  ViterbiDecoder<> decoder(kNoChordState + 1);
  for (std::size_t beat = 0; beat < beats.size(); ++beat)
    decoder.addStep(computeChordCosts(beats[beat], predictions[beat]), ChordParams::kChangeCost);
  std::vector<int> states = decoder.findBestPath();
  for (std::size_t first = 0, end = 0; first < states.size(); first = end) {
    while (end < states.size() && states[end] == states[first]) ++end;
    std::ranges::fill(std::span(states).subspan(first, end - first),
                      removeAbsentSeventh(states[first], beats.subspan(first, end - first)));
  }

  std::vector<ChordSegment> chords;
  for (int first = 0, end = 0; first < std::ssize(states); first = end) {
    const int state = states[first];
    while (end < std::ssize(states) && states[end] == state) ++end;
    // A chord starts on its first beat with notes.
    while (first < end && beats[first].isSilent()) ++first;
    if (state != kNoChordState && first < end)
      chords.push_back(createChordSegment(state, first, end, beats, predictions));
  }
  return chords;
}

}  // namespace eigennote
