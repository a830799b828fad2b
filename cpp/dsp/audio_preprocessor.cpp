#include "dsp/audio_preprocessor.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "support/error.hpp"
#include "support/grid.hpp"

namespace eigennote {
namespace {

constexpr int kMinRateHz = 4000;
constexpr int kMaxRateHz = 768000;
constexpr int kMaxChannelCount = 64;
constexpr int kDownmixHistorySeconds = 4;

/// Admits floats that were scaled like 32-bit integers, and is still far from overflow.
constexpr float kMaxSampleMagnitude = 1e10F;

const char* describeInvalidSample(float sample) {
  if (std::isnan(sample)) return "NaN";
  return std::isinf(sample) ? "infinite" : "too large to be audio";
}

}  // namespace

AudioFormat validateFormat(AudioFormat format) {
  using std::to_string;
  if (format.sampleRateHz < kMinRateHz || format.sampleRateHz > kMaxRateHz) {
    throw Error("BAD_AUDIO", "The sample rate is " + to_string(format.sampleRateHz) +
                                 " Hz; it must be from " + to_string(kMinRateHz) + " to " +
                                 to_string(kMaxRateHz) + " Hz.");
  }
  if (format.channelCount < 1 || format.channelCount > kMaxChannelCount) {
    throw Error("BAD_AUDIO", "The audio has " + to_string(format.channelCount) +
                                 " channels; it must have from 1 to " +
                                 to_string(kMaxChannelCount) + ".");
  }
  return format;
}

AudioPreprocessor::AudioPreprocessor(AudioFormat format, int blocksPerSecond, Sink sink)
    : format_(validateFormat(format)),
      sink_(std::move(sink)),
      block_(format.channelCount, format.sampleRateHz / blocksPerSecond),
      mono_(block_.cols()),
      downmix_(format.channelCount, static_cast<int>(block_.cols()),
               kDownmixHistorySeconds * blocksPerSecond),
      resampler_(format.sampleRateHz, kAnalysisRateHz, static_cast<int>(block_.cols())) {}

void AudioPreprocessor::push(const Eigen::Ref<const Rows>& chunk) {
  validateSamples(chunk);
  for (Index offset = 0; offset < chunk.cols();) {
    const Index count = std::min(chunk.cols() - offset, block_.cols() - bufferedSamples_);
    block_.middleCols(bufferedSamples_, count) = chunk.middleCols(offset, count);
    offset += count;
    bufferedSamples_ += count;
    if (bufferedSamples_ == block_.cols()) emitBlock();
  }
  samplesPushed_ += chunk.cols();
}

void AudioPreprocessor::flush() {
  if (bufferedSamples_ > 0) emitBlock();
  sink_(resampler_.flush());
}

double AudioPreprocessor::getDurationSeconds() const {
  return static_cast<double>(samplesPushed_) / format_.sampleRateHz;
}

void AudioPreprocessor::validateSamples(const Eigen::Ref<const Rows>& chunk) const {
  for (Index channel = 0; channel < chunk.rows(); ++channel) {
    // Fast path: one vectorised sum validates nearly every chunk. NaN also fails the comparison.
    if (chunk.row(channel).abs().sum() <= kMaxSampleMagnitude) continue;
    for (Index i = 0; i < chunk.cols(); ++i) {
      if (std::abs(chunk(channel, i)) <= kMaxSampleMagnitude) continue;
      throw Error("BAD_AUDIO", "Sample " + std::to_string(samplesPushed_ + i) + " of channel " +
                                   std::to_string(channel + 1) + " is " +
                                   describeInvalidSample(chunk(channel, i)) + ".");
    }
  }
}

void AudioPreprocessor::emitBlock() {
  downmix_.process(block_.leftCols(bufferedSamples_), mono_.head(bufferedSamples_));
  sink_(resampler_.process({mono_.data(), static_cast<std::size_t>(bufferedSamples_)}));
  bufferedSamples_ = 0;
}

}  // namespace eigennote
