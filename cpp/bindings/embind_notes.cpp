#include <optional>

#include "bindings/embind_solver_request.hpp"
#include "dsp/level.hpp"
#include "notes/recording_tuning.hpp"
#include "notes/sung_notes.hpp"
#include "notes/transcriber.hpp"

namespace eigennote {
namespace {

/// An omitted field takes its default from `TranscriberSettings`.
struct TranscriberRequest {
  AudioFormat format;
  /// A dictionary file, in place of the built-in one.
  std::optional<js::Uint8Array> dictionary;
  /// A decoder file for live mode, which its presence selects.
  std::optional<js::Uint8Array> liveDecoder;
  std::optional<int> iterations;
  std::optional<float> tolerance;
  std::optional<bool> randomStart;
  std::optional<std::uint32_t> seed;
  std::optional<float> threshold;
  std::optional<double> warmUpSeconds;
  std::optional<bool> detectsLowConfidenceNotes;
  std::optional<bool> retainsEvidence;
  std::optional<float> sensitivity;
  std::optional<int> lowestPitch;
  std::optional<int> highestPitch;
};

TranscriberSettings toTranscriberSettings(const TranscriberRequest& request) {
  const NoteSelection selection;
  return {
      .latency = request.liveDecoder ? Latency::kLive : Latency::kFile,
      .solver = toSolverSettings(request),
      .activationThreshold = request.threshold.value_or(0),
      .warmUpSeconds = request.warmUpSeconds.value_or(0),
      .selection = {.sensitivity = request.sensitivity.value_or(selection.sensitivity),
                    .minPitch = request.lowestPitch.value_or(selection.minPitch),
                    .maxPitch = request.highestPitch.value_or(selection.maxPitch),
                    .detectsLowConfidenceNotes = request.detectsLowConfidenceNotes.value_or(false)},
      .retainsEvidence = request.retainsEvidence.value_or(false)};
}

/// Throws BAD_AUDIO if the sample rate or channel count is out of range.
void checkFormat(AudioFormat format) {
  translateErrors([&] { return validateFormat(format); });
}

float estimateTuningCents(const js::Float32Array& noteTuningsCents) {
  return estimateRecordingTuning(emscripten::convertJSArrayToNumberVector<float>(noteTuningsCents));
}

class JsTranscriber {
 public:
  explicit JsTranscriber(const TranscriberRequest& request)
      : dictionary_(readDictionaryOrBuiltIn(request.dictionary)),
        liveDecoder_(request.liveDecoder.transform(
            [](const val& file) { return readDecoderModel(toBytes(file)); })),
        transcriber_(request.format, dictionary_,
                     liveDecoder_ ? *liveDecoder_ : getBuiltInDecoder(),
                     toTranscriberSettings(request)) {}

  /// Returns the notes that ended.
  js::NoteArray push(const js::Channels& channels) {
    const auto chunk = chunkBuffer_.copy(channels);
    hasLoudChunk_ = hasLoudChunk_ || isLoud(chunk);
    return toJs(transcriber_.push(chunk));
  }
  js::NoteArray flush() { return toJs(transcriber_.flush()); }

  [[nodiscard]] js::NoteArray getStartedNotes() const {
    return toJs(transcriber_.getEvents().startedNotes);
  }
  [[nodiscard]] js::NoteArray getLowConfidenceNotes() const {
    return toJs(transcriber_.getEvents().lowConfidenceNotes);
  }
  /// The `OnsetBands` of each frame of the last `push` or `flush`, concatenated.
  [[nodiscard]] js::Uint8Array getOnsetBands() const {
    const auto bytes = std::as_bytes(std::span(transcriber_.getOnsetBands()));
    return js::Uint8Array(
        toTypedArray(std::span(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size())));
  }
  [[nodiscard]] js::Uint8Array getActivationEvidence() const {
    return js::Uint8Array(toTypedArray(transcriber_.getActivationEvidence()));
  }
  [[nodiscard]] js::Uint8Array getProbabilityEvidence() const {
    return js::Uint8Array(toTypedArray(transcriber_.getProbabilityEvidence()));
  }
  [[nodiscard]] float measureLatestCents(int pitch) const {
    return transcriber_.measureLatestCents(pitch);
  }
  [[nodiscard]] double getDurationSeconds() const { return transcriber_.getDurationSeconds(); }
  [[nodiscard]] double getDecoderDelaySeconds() const {
    return transcriber_.getDecoderDelaySeconds();
  }
  /// Whether any pushed chunk passed `isLoud`, in which case a result with no notes gets a warning.
  [[nodiscard]] bool hasLoudChunk() const { return hasLoudChunk_; }

  /// Returns an ended `note`, with `snapSungPitch` applied if there is a live decoder.
  [[nodiscard]] Note finalizeNote(Note note) const {
    if (liveDecoder_) snapSungPitch(note);
    return note;
  }

 private:
  Dictionary dictionary_;
  std::optional<DecoderModel> liveDecoder_;
  Transcriber transcriber_;
  ChunkBuffer chunkBuffer_;
  bool hasLoudChunk_ = false;
};

}  // namespace

EMSCRIPTEN_BINDINGS(notes) {
  emscripten::register_optional<bool>();
  emscripten::register_optional<int>();
  emscripten::register_optional<std::uint32_t>();
  emscripten::register_optional<float>();
  emscripten::register_optional<double>();
  emscripten::register_optional<js::Uint8Array>();
  emscripten::value_object<TranscriberRequest>("TranscriberRequest")
      .field("format", &TranscriberRequest::format)
      .field("dictionary", &TranscriberRequest::dictionary)
      .field("liveDecoder", &TranscriberRequest::liveDecoder)
      .field("iterations", &TranscriberRequest::iterations)
      .field("tolerance", &TranscriberRequest::tolerance)
      .field("randomStart", &TranscriberRequest::randomStart)
      .field("seed", &TranscriberRequest::seed)
      .field("threshold", &TranscriberRequest::threshold)
      .field("warmUpSeconds", &TranscriberRequest::warmUpSeconds)
      .field("detectsLowConfidenceNotes", &TranscriberRequest::detectsLowConfidenceNotes)
      .field("retainsEvidence", &TranscriberRequest::retainsEvidence)
      .field("sensitivity", &TranscriberRequest::sensitivity)
      .field("lowestPitch", &TranscriberRequest::lowestPitch)
      .field("highestPitch", &TranscriberRequest::highestPitch);
  emscripten::function("checkFormat", &checkFormat);
  emscripten::function("estimateTuningCents", &estimateTuningCents);
  emscripten::class_<JsTranscriber>("Transcriber")
      .constructor(&construct<JsTranscriber, TranscriberRequest>)
      .function("push", &TranslateErrors<&JsTranscriber::push>::call)
      .function("flush", &TranslateErrors<&JsTranscriber::flush>::call)
      .function("getStartedNotes", &JsTranscriber::getStartedNotes)
      .function("getLowConfidenceNotes", &JsTranscriber::getLowConfidenceNotes)
      .function("getOnsetBands", &JsTranscriber::getOnsetBands)
      .function("getActivationEvidence", &JsTranscriber::getActivationEvidence)
      .function("getProbabilityEvidence", &JsTranscriber::getProbabilityEvidence)
      .function("measureLatestCents", &JsTranscriber::measureLatestCents)
      .function("getDurationSeconds", &JsTranscriber::getDurationSeconds)
      .function("finalizeNote", &JsTranscriber::finalizeNote)
      .function("getDecoderDelaySeconds", &JsTranscriber::getDecoderDelaySeconds)
      .function("hasLoudChunk", &JsTranscriber::hasLoudChunk);
}

}  // namespace eigennote
