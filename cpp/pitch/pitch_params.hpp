#pragma once

#include "support/grid.hpp"
#include "support/params.hpp"

namespace eigennote {

inline constexpr int kPitchHopSamples = 160;
inline constexpr double kPitchHopSeconds = static_cast<double>(kPitchHopSamples) / kAnalysisRateHz;

/// The number of bins, from 0 Hz, that the pitch tracker uses of each spectrum.
inline constexpr int kPitchBinCount = 512;

/// The monophonic pitch tracker. Costs are in units of salience, whose maximum is about 0.85.
struct PitchParams {
  static constexpr auto kStage = "pitch";

  /// The maximum half-width of a kernel's lobe is this, plus this fraction of its frequency.
  PARAM(float, kLobeRadiusHz, 40);
  PARAM(float, kLobeRadiusFraction, 0.03F);
  /// The salience comes from the long window below the first pitch, and from the short window above
  /// the second. Between them the two are crossfaded.
  PARAM(float, kMaxLongWindowPitch, 35);
  PARAM(float, kMinShortWindowPitch, 45);
  /// Subtracted from the salience for each semitone below `kMinShortWindowPitch`, against rumble.
  RULE_PARAM(float, kBassCostPerSemitone, 0.006F, 0);

  /// The salience of the unvoiced state, and the cost of entering or leaving it.
  PARAM(float, kUnvoicedSalience, 0.16F);
  PARAM(float, kVoicingChangeCost, 0.5F);
  RULE_PARAM(float, kLeapCostPerSemitone, 0.08F, 0);
  PARAM(float, kMaxLeapCost, 0.8F);
  /// The salience that is reported as a confidence of 1.
  PARAM(float, kFullConfidenceSalience, 0.8F);

  /// A frame is silent below this fraction of the peak level, which decays by `kPeakDecayPerFrame`.
  RULE_PARAM(float, kMinRelativeLevel, 0.003F, 0);
  PARAM(float, kPeakDecayPerFrame, 0.997F);
  /// Live input is also silent below this amplitude, which is above typical mains hum.
  RULE_PARAM(float, kMinLiveLevel, 0.0012F, 0);

  /// The number of partials from which the pitch is refined.
  PARAM(int, kRefinedPartialCount, 6);
  /// A partial's frequency is the centroid of the power within this fraction of the fundamental.
  PARAM(float, kCentroidRadiusFraction, 0.25F);
  /// The amplitude of the noise that is assumed at every partial, relative to the strongest.
  PARAM(float, kRelativePartialNoise, 0.02F);

  /// An onset is a frame in which this fraction of the energy is new. At 1 nothing is masked.
  RULE_PARAM(float, kMinOnsetEnergyFraction, 0.02F, 1);
  /// A partial that moves by less than this fraction of its frequency is not new.
  PARAM(float, kPartialDriftFraction, 0.02F);
  /// The sound before an onset is masked only if it was this steady, as a cosine similarity.
  PARAM(float, kMinRingingSimilarity, 0.97F);
  /// A partial belongs to the newest note once it has grown by this factor since before the onset.
  PARAM(float, kMinPartialGrowth, 1.6F);
  /// The earlier notes still ring if they retain this fraction of their energy after the onset.
  PARAM(float, kMinRetainedEnergyFraction, 0.25F);
  /// The mask ends when the masked or the unmasked partials fall below this fraction of the energy.
  PARAM(float, kMinMaskEnergyFraction, 0.002F);
  /// The weight of the unmasked salience, which finds a repeated note whose fundamental is masked.
  RULE_PARAM(float, kUnmaskedWeight, 0.15F, 0);
};

}  // namespace eigennote
