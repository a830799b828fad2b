#include "harmony/prediction.hpp"

#include <algorithm>

#include "harmony/features.hpp"
#include "network/sequence.hpp"
#include "support/softmax.hpp"

namespace eigennote {
namespace {

/// Long input is run in chunks, which bounds the memory of the features. The overlap on each side
/// exceeds the network's receptive field.
constexpr Index kChunkBeats = 1024;
constexpr Index kChunkOverlapBeats = 128;

}  // namespace

std::vector<HarmonyPrediction> predictHarmony(const NetworkModel& harmonyNetwork,
                                              std::span<const BeatChroma> beats) {
  const Index beatCount = std::ssize(beats);
  std::vector<HarmonyPrediction> predictions(beatCount);
  for (Index first = 0; first < beatCount; first += kChunkBeats) {
    const Index end = std::min(beatCount, first + kChunkBeats);
    const Index origin = std::max<Index>(0, first - kChunkOverlapBeats);
    Rows features = extractHarmonyFeatures(
        beats.subspan(origin, std::min(beatCount, end + kChunkOverlapBeats) - origin));
    for (int root = 0; root < kPitchClassCount; ++root, advanceRoot(features)) {
      const Rows logits = runSequence(harmonyNetwork, features);
      for (Index beat = first; beat < end; ++beat) {
        const float* next = &logits(beat - origin, 0);
        auto& [chords, keys] = predictions[beat];
        for (int chord = root; chord < kChordCount; chord += kPitchClassCount)
          chords[chord] = *next++;
        for (const int key : {root, root + kPitchClassCount}) keys[key] = *next++;
      }
    }
  }
  for (auto& [chords, keys] : predictions) {
    applySoftmax(chords);
    applySoftmax(keys);
  }
  return predictions;
}

}  // namespace eigennote
