#pragma once

#include <speex_resampler.h>

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace eigennote {

/// Band-limited resampling of a mono stream, compensated for the filter's delay.
class Resampler {
 public:
  Resampler(int inputRateHz, int outputRateHz, int blockSamples);

  /// `block` has at most `blockSamples` samples. The result is valid until the next call.
  std::span<const float> process(std::span<const float> block);

  /// Returns the samples that remain in the filter.
  std::span<const float> flush();

 private:
  std::span<const float> resample(const float* input, std::uint32_t count);

  std::unique_ptr<SpeexResamplerState, decltype(&speex_resampler_destroy)> state_;
  std::vector<float> output_;
};

}  // namespace eigennote
