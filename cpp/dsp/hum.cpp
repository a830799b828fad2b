#include "dsp/hum.hpp"

#include <cmath>

#include "support/arrays.hpp"
#include "support/grid.hpp"

namespace eigennote {
namespace {

/// Five cycles of 50 Hz, and six of 60 Hz.
constexpr Index kCommonPeriodSamples = kAnalysisRateHz / 10;
constexpr Index kMinOverlapSamples = kAnalysisRateHz / 25;

constexpr Index kBassLagSamples = 12;

auto asArray(std::span<const float> audio) {
  return Eigen::ArrayXf::Map(audio.data(), std::ssize(audio));
}

float computeAutocorrelation(std::span<const float> audio, Index lag) {
  const auto earlier = asArray(audio).head(std::ssize(audio) - lag);
  const auto later = asArray(audio).tail(std::ssize(audio) - lag);
  return 2 * (earlier * later).sum() / (earlier.square().sum() + later.square().sum() + 1e-30F);
}

/// The zero padding around a stream would lower every autocorrelation.
std::span<const float> trimZeros(std::span<const float> audio) {
  while (!audio.empty() && audio.front() == 0) audio = audio.subspan(1);
  while (!audio.empty() && audio.back() == 0) audio = audio.first(audio.size() - 1);
  return audio;
}

}  // namespace

bool mayBeHum(std::span<const float> audio) {
  audio = trimZeros(audio);
  return HumParams::kMuteHumFrames && std::ssize(audio) > kBassLagSamples &&
         asArray(audio).square().mean() < HumParams::kMaxRms * HumParams::kMaxRms &&
         computeAutocorrelation(audio, kBassLagSamples) > HumParams::kMinBassCorrelation;
}

bool isOnlyHum(std::span<const float> audio) {
  audio = trimZeros(audio);
  if (std::ssize(audio) < kCommonPeriodSamples + kMinOverlapSamples || !mayBeHum(audio))
    return false;
  const auto isPeriodicAt = [&](double hz) {
    return computeAutocorrelation(audio, std::lround(kAnalysisRateHz / hz)) >
           HumParams::kMinPeriodicCorrelation;
  };
  return computeAutocorrelation(audio, kCommonPeriodSamples) > HumParams::kMinPeriodicCorrelation &&
         (isPeriodicAt(50) || isPeriodicAt(60));
}

}  // namespace eigennote
