#include "harmony/features.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

// Changing one of these constants requires retraining the harmony network.
namespace eigennote {
namespace {

constexpr Index kChromaVectorCount = 10;
constexpr Index kScalarFeatureCount = 4;

/// The length of the windows before and after a beat that show the key.
constexpr Index kKeyWindowBeats = 24;

/// Two beats are repeats if the beats within this distance of them match in pairs.
constexpr Index kRepeatRadiusBeats = 4;
constexpr Index kMinRepeatLagBeats = 4;
constexpr Index kMaxRepeatLagBeats = 192;
/// A repeat's weight rises from 0 at this mean cosine similarity.
constexpr float kMinRepeatSimilarity = 0.55F;

Chroma sumChromas(std::span<const BeatChroma> beats, Index first, Index end,
                  Chroma BeatChroma::* field = &BeatChroma::all) {
  Chroma sum = Chroma::Zero();
  for (Index beat = std::max<Index>(0, first); beat < std::min(end, std::ssize(beats)); ++beat)
    sum += beats[beat].*field;
  return sum;
}

/// Returns, for each beat, the weighted sum of the chroma of the beats that repeat it. A tone that
/// is masked in one verse is often audible in another.
std::vector<Chroma> poolRepeats(std::span<const BeatChroma> beats) {
  const Index beatCount = std::ssize(beats);
  std::vector<Chroma> pooled(beatCount, Chroma::Zero());
  std::vector<float> prefixSums(beatCount + 1);
  for (Index lag = kMinRepeatLagBeats; lag <= kMaxRepeatLagBeats; ++lag) {
    const Index pairCount = beatCount - lag;
    for (Index beat = 0; beat < pairCount; ++beat) {
      prefixSums[beat + 1] =
          prefixSums[beat] + computeCosineSimilarity(beats[beat].all, beats[beat + lag].all);
    }
    for (Index beat = 0; beat < pairCount; ++beat) {
      const float similarity = (prefixSums[std::min(pairCount, beat + kRepeatRadiusBeats + 1)] -
                                prefixSums[std::max<Index>(0, beat - kRepeatRadiusBeats)]) /
                               (2 * kRepeatRadiusBeats + 1);
      const float excess = (similarity - kMinRepeatSimilarity) / (1 - kMinRepeatSimilarity);
      if (excess <= 0) continue;
      pooled[beat] += excess * excess * excess * beats[beat + lag].all;
      pooled[beat + lag] += excess * excess * excess * beats[beat].all;
    }
  }
  return pooled;
}

}  // namespace

Rows extractHarmonyFeatures(std::span<const BeatChroma> beats) {
  const Index beatCount = std::ssize(beats);
  const std::vector<Chroma> repeats = poolRepeats(beats);
  Rows features(beatCount, kChromaVectorCount * kPitchClassCount + kScalarFeatureCount);
  for (Index index = 0, barStart = 0, barEnd = 0; index < beatCount; ++index) {
    if (index == barEnd) {
      barStart = barEnd++;
      while (barEnd < beatCount && !beats[barEnd].isDownbeat) ++barEnd;
    }
    const BeatChroma& beat = beats[index];
    Chroma lowest = Chroma::Zero();
    lowest[beat.lowestPitch % kPitchClassCount] = beat.getBassConfidence() / 4;
    float* next = &features(index, 0);
    for (const Chroma& chroma :
         {beat.all, beat.low, beat.high, beat.onsets, lowest, repeats[index],
          sumChromas(beats, barStart, barEnd), sumChromas(beats, index - kKeyWindowBeats, index),
          sumChromas(beats, index, index + kKeyWindowBeats),
          sumChromas(beats, index - kKeyWindowBeats, index + kKeyWindowBeats, &BeatChroma::low)}) {
      // The square root emphasises whether a pitch class occurs at all over how long it lasts.
      const float total = chroma.sum() + 0.5F;
      for (const float weight : chroma) *next++ = 2 * std::sqrt(weight / total);
    }
    *next++ = static_cast<float>(beat.isDownbeat);
    *next++ = static_cast<float>(2 * index == barStart + barEnd);
    *next++ = std::min(2.0F, beat.durationSeconds);
    *next = std::log1p(beat.onsets.sum()) / 2;
  }
  return features;
}

void advanceRoot(Rows& features) {
  for (Index beat = 0; beat < features.rows(); ++beat) {
    for (Index vector = 0; vector < kChromaVectorCount; ++vector) {
      float* chroma = &features(beat, vector * kPitchClassCount);
      std::rotate(chroma, chroma + 1, chroma + kPitchClassCount);
    }
  }
}

}  // namespace eigennote
