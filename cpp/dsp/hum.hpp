#pragma once

#include <span>

#include "support/params.hpp"

namespace eigennote {

/// The detector of audio that contains only mains hum.
struct HumParams {
  static constexpr auto kStage = "hum";
  /// Frames that contain only hum yield no notes, and do not affect the tuning estimate.
  RULE(kMuteHumFrames);
  /// Louder audio is never hum.
  PARAM(float, kMaxRms, 0.02F);
  /// Of the normalised autocorrelation at the mains period.
  PARAM(float, kMinPeriodicCorrelation, 0.75F);
  /// Of the normalised autocorrelation at 0.75 ms, which is high only for sound below about 220 Hz.
  PARAM(float, kMinBassCorrelation, 0.5F);
};

/// Whether `audio`, at the analysis rate, is quiet and low in frequency, as hum is.
bool mayBeHum(std::span<const float> audio);

/// Whether `audio` is quiet mains hum and little else. After level normalisation the decoder would
/// take hum for a sustained bass note. Only its exact frequency distinguishes it, since 50 and 60
/// Hz lie between semitones. Returns false for less than 0.14 s of audio.
bool isOnlyHum(std::span<const float> audio);

}  // namespace eigennote
