// A look-ahead limiter for a set of stems, which preserves their sum.
//
// Where a stem exceeds full scale, every stem is blended towards a weighted copy of the mix:
//   output[stem] = stemGain * input[stem] + mixGains[stem] * mix
// The gains sum to 1, so the outputs still sum to the mix. They are computed at each block
// boundary, for the two blocks beside it. Both sets of gains are therefore valid throughout a
// block, and so is their linear interpolation.
#pragma once

#include <math.h>

enum { kBlockLength = 512, kMaxStemCount = 64 };

/// The peak of a limited stem. The margin holds the dither.
static constexpr float kCeiling = 0.999F;

/// The preferred peak of each weighted copy of the mix. Nearer to `kCeiling`, it needs more
/// blending.
static constexpr float kTargetPeak = 0.75F;

/// Keeps the weights defined when stems are silent.
static constexpr float kMinPeak = 1e-9F;

typedef struct {
  int stemCount;
  /// Samples per stem in a block: `kBlockLength` for each channel.
  int stemLength;
} BlockShape;

typedef struct {
  /// Indexed by `stem * stemLength + index`, and padded with zeros.
  float* stems;
  float* mix;
  float stemPeaks[kMaxStemCount];
  float mixPeak;
  int frameCount;
} Block;

typedef struct {
  float stemGain;
  float mixGains[kMaxStemCount];
} Gains;

/// Returns NaN or infinity if any sample is one.
static float computePeak(const float* samples, int count) {
  float peak = 0;
  bool hasNan = false;
  for (int i = 0; i < count; i++) {
    const float magnitude = fabsf(samples[i]);
    peak = magnitude > peak ? magnitude : peak;
    hasNan |= magnitude != magnitude;
  }
  return hasNan ? NAN : peak;
}

/// Computes the mix and the peaks of `block`. Returns false if a sample is not finite.
static bool measureBlock(Block* block, BlockShape shape) {
  for (int i = 0; i < shape.stemLength; i++) block->mix[i] = 0;
  for (int stem = 0; stem < shape.stemCount; stem++) {
    const float* samples = block->stems + stem * shape.stemLength;
    for (int i = 0; i < shape.stemLength; i++) block->mix[i] += samples[i];
    block->stemPeaks[stem] = computePeak(samples, shape.stemLength);
  }
  block->mixPeak = computePeak(block->mix, shape.stemLength);
  return isfinite(block->mixPeak);
}

/// Sets weights that sum to 1, in proportion to `peaks` but at most `maxWeight`. A quiet stem thus
/// gets only as much of the mix as its own signal masks, unless the others have no headroom.
static void distributeWeights(const float* peaks, int stemCount, float maxWeight, float* weights) {
  bool isAssigned[kMaxStemCount] = {};
  float remainingWeight = 1;
  for (int step = 0; step < stemCount; step++) {
    int loudest = -1;
    float peakSum = 0;
    for (int stem = 0; stem < stemCount; stem++) {
      if (isAssigned[stem]) continue;
      peakSum += peaks[stem];
      if (loudest < 0 || peaks[stem] > peaks[loudest]) loudest = stem;
    }
    weights[loudest] = fminf(maxWeight, remainingWeight * (peaks[loudest] / peakSum));
    remainingWeight -= weights[loudest];
    isAssigned[loudest] = true;
  }
}

/// Returns the minimum blend, from 0 to 1, towards `weights * mix` that keeps `block` within
/// `limit`.
static float computeBlend(const Block* block, BlockShape shape, const float* weights, float limit) {
  float blend = 0;
  for (int stem = 0; stem < shape.stemCount; stem++) {
    const float* samples = block->stems + stem * shape.stemLength;
    for (int i = 0; i < shape.stemLength; i++) {
      const float excess = fabsf(samples[i]) - limit;
      if (excess > 0)
        blend = fmaxf(blend, excess / fabsf(samples[i] - weights[stem] * block->mix[i]));
    }
  }
  return fminf(1, blend);
}

/// Returns the gains at the boundary between the blocks `before` and `after`.
static Gains computeGains(const Block* before, const Block* after, BlockShape shape) {
  Gains gains = {.stemGain = 1};
  float peaks[kMaxStemCount];
  bool exceedsFullScale = false;
  for (int stem = 0; stem < shape.stemCount; stem++) {
    peaks[stem] = fmaxf(kMinPeak, fmaxf(before->stemPeaks[stem], after->stemPeaks[stem]));
    exceedsFullScale |= peaks[stem] > 1;
  }
  if (!exceedsFullScale) return gains;

  // Only a mix beyond the range of all stems together is attenuated.
  const float mixPeak = fmaxf(kMinPeak, fmaxf(before->mixPeak, after->mixPeak));
  const float attenuation = fminf(1, (float)shape.stemCount * kCeiling / mixPeak);
  const float maxWeight = fmaxf(1 / (float)shape.stemCount, kTargetPeak / (attenuation * mixPeak));
  float weights[kMaxStemCount];
  distributeWeights(peaks, shape.stemCount, maxWeight, weights);
  const float blend = fmaxf(computeBlend(before, shape, weights, kCeiling / attenuation),
                            computeBlend(after, shape, weights, kCeiling / attenuation));
  gains.stemGain = attenuation * (1 - blend);
  for (int stem = 0; stem < shape.stemCount; stem++)
    gains.mixGains[stem] = attenuation * blend * weights[stem];
  return gains;
}

/// Modifies the stems of `block`, with gains that move from `start` to `end`.
static void applyGains(Block* block, BlockShape shape, const Gains* start, const Gains* end) {
  if (start->stemGain == 1 && end->stemGain == 1) return;
  for (int stem = 0; stem < shape.stemCount; stem++) {
    float* samples = block->stems + stem * shape.stemLength;
    for (int i = 0; i < shape.stemLength; i++) {
      const float fraction = (float)(i % kBlockLength) / kBlockLength;
      samples[i] =
          (1 - fraction) * (start->stemGain * samples[i] + start->mixGains[stem] * block->mix[i]) +
          fraction * (end->stemGain * samples[i] + end->mixGains[stem] * block->mix[i]);
    }
  }
}
