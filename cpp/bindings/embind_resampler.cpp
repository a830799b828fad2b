#include "bindings/embind_support.hpp"
#include "dsp/resampler.hpp"

namespace eigennote {
namespace {

struct ResamplerRates {
  int inputRateHz;
  int outputRateHz;
};

/// Resamples one channel of a file whose sample rate changes mid-stream.
class JsResampler {
 public:
  explicit JsResampler(const ResamplerRates& rates)
      : resampler_(validateRate(rates.inputRateHz), validateRate(rates.outputRateHz),
                   kBlockSamples) {}

  js::Float32Array push(const js::Float32Array& samples) {
    const auto input = emscripten::convertJSArrayToNumberVector<float>(samples);
    std::vector<float> output;
    for (std::span<const float> remaining = input; !remaining.empty();) {
      const auto block = remaining.first(std::min<std::size_t>(remaining.size(), kBlockSamples));
      output.append_range(resampler_.process(block));
      remaining = remaining.subspan(block.size());
    }
    return js::Float32Array(toTypedArray(output));
  }

  js::Float32Array flush() { return js::Float32Array(toTypedArray(resampler_.flush())); }

 private:
  static constexpr int kBlockSamples = 4096;

  static int validateRate(int rateHz) {
    return validateFormat({.sampleRateHz = rateHz, .channelCount = 1}).sampleRateHz;
  }

  Resampler resampler_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(resampler) {
  emscripten::value_object<ResamplerRates>("ResamplerRates")
      .field("from", &ResamplerRates::inputRateHz)
      .field("to", &ResamplerRates::outputRateHz);
  emscripten::class_<JsResampler>("Resampler")
      .constructor(&construct<JsResampler, ResamplerRates>)
      .function("push", &TranslateErrors<&JsResampler::push>::call)
      .function("flush", &TranslateErrors<&JsResampler::flush>::call);
}

}  // namespace eigennote
