#include "notes/transcriber.hpp"

namespace eigennote {
namespace {

/// Enough for a typical `push`, so that the live path never allocates.
constexpr std::size_t kReservedFrameCount = 1024;

}  // namespace

Transcriber::Transcriber(AudioFormat format, const Dictionary& dictionary,
                         const DecoderModel& decoder, TranscriberSettings settings)
    : frontEnd_(
          format, settings.latency, dictionary, settings.solver,
          [this](const AnalysedFrame& frame) { decodeFrame(frame); }, settings.warmUpSeconds),
      decoder_(decoder,
               [this](const FramePrediction& prediction) { handlePrediction(prediction); }),
      postprocessor_(decoder.thresholds, settings.selection, settings.latency != Latency::kFile,
                     decoder_.getDelayFrames(), frontEnd_.getTuningMeter()),
      retainsEvidence_(settings.retainsEvidence) {
  if (settings.activationThreshold > 0) thresholdDecoder_.emplace(settings.activationThreshold);
  onsetBands_.reserve(kReservedFrameCount);
}

const std::vector<Note>& Transcriber::push(const Eigen::Ref<const Rows>& chunk) {
  clearOutputs();
  frontEnd_.push(chunk);
  return getEvents().endedNotes;
}

const std::vector<Note>& Transcriber::flush() {
  clearOutputs();
  frontEnd_.flush();
  decoder_.flush();
  postprocessor_.flush(getDurationSeconds());
  return getEvents().endedNotes;
}

void Transcriber::decodeFrame(const AnalysedFrame& frame) {
  postprocessor_.pushSpectra(frame);
  if (frameCount_++ >= kLeadInFrames) onsetBands_.push_back(measureOnsetBands(frame.features));
  if (retainsEvidence_)
    activationEvidence_.addFrame(FramePrediction::PitchArray::Map(frame.activations));
  if (thresholdDecoder_) {
    handlePrediction(frame.isHum ? FramePrediction{}
                                 : thresholdDecoder_->predict(frame.activations, frame.level));
  } else {
    decoder_.push(frame.isHum ? nullptr : frame.features, frame.level);
  }
}

void Transcriber::handlePrediction(const FramePrediction& prediction) {
  if (retainsEvidence_)
    probabilityEvidence_.addFrame(prediction.onsetProbability.max(prediction.frameProbability));
  postprocessor_.pushPrediction(prediction);
}

void Transcriber::clearOutputs() {
  activationEvidence_.clear();
  probabilityEvidence_.clear();
  postprocessor_.clearEvents();
  onsetBands_.clear();
}

}  // namespace eigennote
