#include <optional>

#include "bindings/embind_matrices.hpp"
#include "bindings/embind_solver_request.hpp"
#include "learning/calibrator.hpp"
#include "learning/dictionary_trainer.hpp"
#include "learning/reduce_dictionary.hpp"
#include "pet/eigeninstrument_learning.hpp"

namespace eigennote {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(JsChunkArray);
EMSCRIPTEN_DECLARE_VAL_TYPE(JsPitchArray);

/// The complete recording of a single note.
struct JsNoteAudio {
  int sampleRateHz = 0;
  int channelCount = 0;
  /// Each chunk has one Float32Array per channel.
  JsChunkArray chunks{val::undefined()};
};

/// Returns `audio` as one row, mono at the analysis rate.
Rows convertToMono(const JsNoteAudio& audio) {
  std::vector<float> samples;
  AudioPreprocessor preprocessor({audio.sampleRateHz, audio.channelCount},
                                 AudioPreprocessor::kFileBlocksPerSecond,
                                 [&](auto block) { samples.append_range(block); });
  ChunkBuffer chunkBuffer;
  for (const val& chunk : audio.chunks) preprocessor.push(chunkBuffer.copy(chunk));
  preprocessor.flush();
  return Rows::Map(samples.data(), 1, std::ssize(samples));
}

/// The fields of `ReductionSettings`.
struct JsReductionSettings {
  /// A `Method` value.
  int method = 0;
  int rank = 0;
  int rowCount = 0;
  int columnCount = 0;
  bool usesLeverageSampling = false;
  std::uint32_t seed = 0;
  bool retainsLeverage = false;
};

ReductionSettings toReductionSettings(const JsReductionSettings& settings) {
  return {static_cast<Method>(settings.method),
          settings.rank,
          settings.rowCount,
          settings.columnCount,
          settings.usesLeverageSampling,
          settings.seed,
          settings.retainsLeverage};
}

/// Returns `{ bytes, leverage? }`: the dictionary's file, and the public `Leverage`.
val toTrainingResult(const Dictionary& dictionary, const std::optional<LeverageScores>& leverage) {
  val result = makeObject({{"bytes", toTypedArray(writeDictionary(dictionary))}});
  if (!leverage) return result;
  result.set("leverage", makeObject({{"singularValues", toTypedArray(leverage->singularValues)},
                                     {"bands", toJs(leverage->bands)},
                                     {"rows", toTypedArray(leverage->rowProbabilities)},
                                     {"selectedRows", toPlainArray(leverage->selectedRows)},
                                     {"pitches", toTypedArray(leverage->columnPitches)},
                                     {"columns", toTypedArray(leverage->columnProbabilities)}}));
  return result;
}

/// Reduces the dictionary `file`, or the built-in one. Returns what `toTrainingResult` does.
val reduceDictionaryFile(const JsReductionSettings& settings,
                         const std::optional<js::Uint8Array>& file) {
  const auto [dictionary, leverage] =
      reduceDictionary(readDictionaryOrBuiltIn(file), toReductionSettings(settings));
  return toTrainingResult(dictionary, leverage);
}

/// The arguments of `DictionaryTrainer`.
struct JsDictionaryTrainerRequest {
  JsReductionSettings reduction;
  bool usesLinearScale = false;
  JsPitchArray recordedPitches{val::undefined()};
  float tuningCents = 0;
};

class JsDictionaryTrainer {
 public:
  explicit JsDictionaryTrainer(const JsDictionaryTrainerRequest& request)
      : trainer_(toReductionSettings(request.reduction),
                 request.usesLinearScale ? FrequencyScale::kLinear : FrequencyScale::kPitchBands,
                 emscripten::vecFromJSArray<int>(request.recordedPitches), request.tuningCents) {}

  [[nodiscard]] int getPassCount() const { return trainer_.getPassCount(); }
  [[nodiscard]] int getColumnCount() const { return static_cast<int>(trainer_.getColumnCount()); }
  void addNote(const JsNoteAudio& audio, int pitch) {
    trainer_.addNote(convertToMono(audio), pitch);
  }

  /// Returns what `toTrainingResult` does after the last pass, and undefined before it.
  val endPass() {
    const auto dictionary = trainer_.endPass();
    return dictionary ? toTrainingResult(*dictionary, trainer_.getLeverageScores())
                      : val::undefined();
  }

 private:
  DictionaryTrainer trainer_;
};

struct JsCalibratorRequest {
  /// The dictionary to adapt. The default is the built-in one.
  std::optional<js::Uint8Array> dictionaryFile;
};

class JsCalibrator {
 public:
  explicit JsCalibrator(const JsCalibratorRequest& request)
      : calibrator_(readDictionaryOrBuiltIn(request.dictionaryFile)) {}

  void beginRecording(const AudioFormat& format, const js::NoteArray& notes) {
    calibrator_.beginRecording(format, toNotes(notes));
  }
  void push(const js::Channels& channels) { calibrator_.push(chunkBuffer_.copy(channels)); }
  void endRecording() { calibrator_.endRecording(); }

  /// Returns the dictionary file.
  js::Uint8Array fitDictionary() {
    return js::Uint8Array(toTypedArray(writeDictionary(calibrator_.fitDictionary())));
  }

 private:
  Calibrator calibrator_;
  ChunkBuffer chunkBuffer_;
};

/// The arguments of `learnEigeninstruments`.
struct JsInstrumentTrainerRequest {
  int rank = 0;
  std::uint32_t seed = 0;
};

class JsInstrumentTrainer {
 public:
  explicit JsInstrumentTrainer(const JsInstrumentTrainerRequest& request) : request_(request) {}

  void beginInstrument(const std::string& name, const InstrumentType& type) {
    models_.emplace_back(name, type);
  }

  /// Adds a note to the instrument that was begun last.
  void addNote(const JsNoteAudio& audio, int pitch) {
    models_.back().addNote(convertToMono(audio), pitch);
  }

  /// Returns the eigeninstruments file.
  js::Uint8Array fitEigeninstruments() {
    const Eigeninstruments basis = learnEigeninstruments(models_, request_.rank, request_.seed);
    return js::Uint8Array(toTypedArray(writeEigeninstruments(basis)));
  }

 private:
  JsInstrumentTrainerRequest request_;
  std::vector<InstrumentModel> models_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(learning) {
  using emscripten::class_;
  using emscripten::value_object;
  emscripten::register_type<JsChunkArray>("Float32Array[][]");
  emscripten::register_type<JsPitchArray>("number[]");
  emscripten::register_optional<js::Uint8Array>();
  value_object<JsNoteAudio>("NoteAudio")
      .field("sampleRate", &JsNoteAudio::sampleRateHz)
      .field("channelCount", &JsNoteAudio::channelCount)
      .field("chunks", &JsNoteAudio::chunks);

  value_object<JsReductionSettings>("ReductionSettings")
      .field("method", &JsReductionSettings::method)
      .field("rank", &JsReductionSettings::rank)
      .field("rowCount", &JsReductionSettings::rowCount)
      .field("columnCount", &JsReductionSettings::columnCount)
      .field("usesLeverageSampling", &JsReductionSettings::usesLeverageSampling)
      .field("seed", &JsReductionSettings::seed)
      .field("retainsLeverage", &JsReductionSettings::retainsLeverage);
  emscripten::function("reduceDictionary", &TranslateErrors<&reduceDictionaryFile>::call);

  value_object<JsDictionaryTrainerRequest>("DictionaryTrainerRequest")
      .field("reduction", &JsDictionaryTrainerRequest::reduction)
      .field("usesLinearScale", &JsDictionaryTrainerRequest::usesLinearScale)
      .field("recordedPitches", &JsDictionaryTrainerRequest::recordedPitches)
      .field("tuningCents", &JsDictionaryTrainerRequest::tuningCents);
  class_<JsDictionaryTrainer>("DictionaryTrainer")
      .constructor(&construct<JsDictionaryTrainer, JsDictionaryTrainerRequest>)
      .function("getPassCount", &JsDictionaryTrainer::getPassCount)
      .function("getColumnCount", &JsDictionaryTrainer::getColumnCount)
      .function("addNote", &TranslateErrors<&JsDictionaryTrainer::addNote>::call)
      .function("endPass", &TranslateErrors<&JsDictionaryTrainer::endPass>::call);

  value_object<JsCalibratorRequest>("CalibratorRequest")
      .field("dictionary", &JsCalibratorRequest::dictionaryFile);
  class_<JsCalibrator>("Calibrator")
      .constructor(&construct<JsCalibrator, JsCalibratorRequest>)
      .function("beginRecording", &TranslateErrors<&JsCalibrator::beginRecording>::call)
      .function("push", &TranslateErrors<&JsCalibrator::push>::call)
      .function("endRecording", &TranslateErrors<&JsCalibrator::endRecording>::call)
      .function("fitDictionary", &TranslateErrors<&JsCalibrator::fitDictionary>::call);

  value_object<JsInstrumentTrainerRequest>("InstrumentTrainerRequest")
      .field("rank", &JsInstrumentTrainerRequest::rank)
      .field("seed", &JsInstrumentTrainerRequest::seed);
  class_<JsInstrumentTrainer>("InstrumentTrainer")
      .constructor(&construct<JsInstrumentTrainer, JsInstrumentTrainerRequest>)
      .function("beginInstrument", &TranslateErrors<&JsInstrumentTrainer::beginInstrument>::call)
      .function("addNote", &TranslateErrors<&JsInstrumentTrainer::addNote>::call)
      .function("fitEigeninstruments",
                &TranslateErrors<&JsInstrumentTrainer::fitEigeninstruments>::call);
}

}  // namespace eigennote
