#include "notes/front_end.hpp"

#include <utility>

#include "dsp/live_spectrum_stream.hpp"
#include "dsp/spectrum_stream.hpp"

namespace eigennote {
namespace {

std::unique_ptr<SpectrumSource> makeSpectrumSource(Latency latency, double warmUpSeconds,
                                                   const SpectrumSource::Sink& sink) {
  if (latency == Latency::kFile) return std::make_unique<SpectrumStream>(sink, warmUpSeconds);
  return std::make_unique<LiveSpectrumStream>(latency == Latency::kLive ? 1 : kLanes, sink);
}

}  // namespace

FrontEnd::FrontEnd(AudioFormat format, Latency latency, const Dictionary& dictionary,
                   SolverSettings solver, Sink sink, double warmUpSeconds)
    : sink_(std::move(sink)),
      preprocessor_(format,
                    latency == Latency::kLive ? AudioPreprocessor::kLiveBlocksPerSecond
                                              : AudioPreprocessor::kFileBlocksPerSecond,
                    [this](std::span<const float> mono) { spectra_->push(mono); }),
      spectra_(makeSpectrumSource(latency, warmUpSeconds,
                                  [this](const SpectrumBatch& batch) { analyseBatch(batch); })),
      activations_(dictionary, solver, latency == Latency::kLive ? 1 : kLanes),
      warmUpSeconds_(warmUpSeconds) {}

void FrontEnd::flush() {
  preprocessor_.flush();
  spectra_->flush();
}

void FrontEnd::analyseBatch(const SpectrumBatch& batch) {
  const Rows& activations = activations_.solve(batch);
  const Rows& features = features_.extract(batch, activations);
  for (Index lane = batch.firstNewLane; lane < kLanes; ++lane) {
    sink_({&features(lane, 0),
           &activations(lane, 0),
           {batch.localLevel[lane], batch.overallLevel},
           batch.isHum,
           &batch.longWindow(lane, 0)});
  }
}

}  // namespace eigennote
