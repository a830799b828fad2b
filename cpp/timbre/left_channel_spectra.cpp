#include "timbre/left_channel_spectra.hpp"

#include <algorithm>
#include <cmath>

namespace eigennote {

LeftChannelSpectra::LeftChannelSpectra(int sampleRateHz, double warmUpSeconds)
    : preprocessor_({sampleRateHz, 1}, AudioPreprocessor::kFileBlocksPerSecond,
                    [this](std::span<const float> samples) { appendSamples(samples); }),
      samples_(kLeadInFrames * kHopSamples + kLongWindowSamples / 2),
      samplesToDiscard_(std::lround(warmUpSeconds * kAnalysisRateHz)) {}

void LeftChannelSpectra::appendSamples(std::span<const float> samples) {
  samples_.append_range(samples);
  const Index discardCount = std::min(samplesToDiscard_, std::ssize(samples_));
  samples_.erase(samples_.begin(), samples_.begin() + discardCount);
  samplesToDiscard_ -= discardCount;
}

const Lanes& LeftChannelSpectra::computeNextBatch() {
  constexpr Index kSamplesPerBatch = Index{kLanes} * kHopSamples;
  // Pads with zeros where the last windows extend past the end of the audio.
  samples_.resize(std::max<Index>(std::ssize(samples_), kSamplesPerBatch + kLongWindowSamples));
  stft_.transform(&samples_[kLongWindowSamples / 2], kHopSamples, spectra_);
  samples_.erase(samples_.begin(), samples_.begin() + kSamplesPerBatch);
  return spectra_.magnitudes;
}

}  // namespace eigennote
