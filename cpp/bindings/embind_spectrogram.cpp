#include "bindings/embind_support.hpp"
#include "dsp/band_stream.hpp"

namespace eigennote {
namespace {

/// The public `Spectrogram` type.
struct SpectrogramImage {
  js::Uint8Array values{val::undefined()};
  int bandCount = kPitchBandCount;
  int bandsPerSemitone = kBandsPerSemitone;
  int lowestPitch = kLowestPitch;
  int framesPerSecond = kAnalysisRateHz / kHopSamples;
};

class JsSpectrogram {
 public:
  explicit JsSpectrogram(const AudioFormat& format)
      : stream_(format, makePitchBands(), 0.0F,
                [this](const auto& frame, float level) { appendFrame(frame, level); }) {}

  void push(const js::Channels& channels) { stream_.push(chunkBuffer_.copy(channels)); }

  SpectrogramImage flush() {
    stream_.flush();
    constexpr std::size_t kLeadInBytes = std::size_t{kLeadInFrames} * kPitchBandCount;
    return {js::Uint8Array(toTypedArray(std::span(values_).subspan(kLeadInBytes)))};
  }

 private:
  /// Appends the frame's magnitudes relative to `level`, log-compressed to one byte each.
  void appendFrame(const Eigen::Ref<const Rows>& frame, float level) {
    for (Index band = 0; band < frame.cols(); ++band) {
      values_.push_back(static_cast<std::uint8_t>(
          std::min(255.0F, 70 * std::log1p(40 * frame(0, band) / level))));
    }
  }

  BandStream stream_;
  ChunkBuffer chunkBuffer_;
  std::vector<std::uint8_t> values_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(spectrogram) {
  emscripten::value_object<SpectrogramImage>("SpectrogramImage")
      .field("values", &SpectrogramImage::values)
      .field("bandCount", &SpectrogramImage::bandCount)
      .field("bandsPerSemitone", &SpectrogramImage::bandsPerSemitone)
      .field("lowestPitch", &SpectrogramImage::lowestPitch)
      .field("framesPerSecond", &SpectrogramImage::framesPerSecond);
  emscripten::class_<JsSpectrogram>("Spectrogram")
      .constructor(&construct<JsSpectrogram, AudioFormat>)
      .function("push", &TranslateErrors<&JsSpectrogram::push>::call)
      .function("flush", &TranslateErrors<&JsSpectrogram::flush>::call);
}

}  // namespace eigennote
