#include "dsp/band_stream.hpp"

#include <utility>

namespace eigennote {

BandStream::BandStream(AudioFormat format, std::vector<Band> bands,
                       std::optional<float> bandTuningCents, Sink sink)
    : bandTuningCents_(bandTuningCents),
      sink_(std::move(sink)),
      preprocessor_(format, AudioPreprocessor::kFileBlocksPerSecond,
                    [this](std::span<const float> mono) { spectra_.push(mono); }),
      spectra_([this](const SpectrumBatch& batch) { emitFrames(batch); }),
      filterbank_(std::move(bands), kLongWindowSamples),
      frames_(kLanes, filterbank_.size()) {}

void BandStream::flush() {
  preprocessor_.flush();
  spectra_.flush();
}

void BandStream::emitFrames(const SpectrumBatch& batch) {
  if (bandTuningCents_) filterbank_.setTuning(batch.tuningCents - *bandTuningCents_);
  filterbank_.apply(batch.longWindow, frames_);
  for (Index lane = 0; lane < kLanes; ++lane) sink_(frames_.row(lane), batch.localLevel[lane]);
}

Rows computeBandSpectra(const Eigen::Ref<const Rows>& audio, int sampleRateHz,
                        const std::vector<Band>& bands) {
  RowList frames(std::ssize(bands));
  BandStream stream({sampleRateHz, 1}, bands, std::nullopt,
                    [&](const auto& frame, float /*level*/) { frames.append(frame); });
  stream.push(audio);
  stream.flush();
  return frames.rows();
}

}  // namespace eigennote
