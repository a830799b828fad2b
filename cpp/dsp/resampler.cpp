#include "dsp/resampler.hpp"

#include <algorithm>
#include <new>

namespace eigennote {
namespace {

/// Speex's setting for an 80 dB stop band from the Nyquist frequency up.
constexpr int kQuality = 3;

}  // namespace

Resampler::Resampler(int inputRateHz, int outputRateHz, int blockSamples)
    : state_(speex_resampler_init(1, inputRateHz, outputRateHz, kQuality, nullptr),
             speex_resampler_destroy) {
  if (!state_) throw std::bad_alloc();
  speex_resampler_skip_zeros(state_.get());
  const std::int64_t maxInputSamples =
      std::max(blockSamples, speex_resampler_get_input_latency(state_.get()));
  output_.resize(static_cast<std::size_t>(maxInputSamples * outputRateHz / inputRateHz + 2));
}

std::span<const float> Resampler::process(std::span<const float> block) {
  return resample(block.data(), static_cast<std::uint32_t>(block.size()));
}

std::span<const float> Resampler::flush() {
  // Speex reads a null input as silence.
  return resample(nullptr, speex_resampler_get_input_latency(state_.get()));
}

std::span<const float> Resampler::resample(const float* input, std::uint32_t count) {
  auto written = static_cast<std::uint32_t>(output_.size());
  speex_resampler_process_float(state_.get(), 0, input, &count, output_.data(), &written);
  return {output_.data(), written};
}

}  // namespace eigennote
