// The posters' matrices as plain data. js/inspection/types.ts documents each returned object.

#include <array>
#include <optional>

#include "bindings/embind_matrices.hpp"
#include "bindings/embind_solver_request.hpp"
#include "learning/note_columns.hpp"
#include "pet/eigeninstruments.hpp"
#include "posters/decomposer.hpp"
#include "posters/piano_roll.hpp"

namespace eigennote {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(JsNoteLists);

/// One gigabyte of floats, which 12 hours of activations by pitch do not reach.
constexpr int kMaxValueCount = 1 << 28;

/// Throws if a result of `valueCount` floats, which `subject` names, would exceed the limit.
void checkValueCount(double valueCount, const char* code, const std::string& subject) {
  if (valueCount <= kMaxValueCount) return;
  throw Error(code, subject + " would have " + std::to_string(std::llround(valueCount)) +
                        " values; the limit is " + std::to_string(kMaxValueCount) + ".");
}

/// An omitted field takes its default from `SolverSettings`.
struct DecomposerRequest {
  AudioFormat format;
  /// The expected length of the audio, for the check of the result's size.
  double durationSeconds = 0;
  /// Whether to return X, DW and W by atom too.
  bool retainsFactors = false;
  std::optional<js::Uint8Array> dictionary;
  std::optional<int> iterations;
  std::optional<float> tolerance;
  std::optional<bool> randomStart;
  std::optional<std::uint32_t> seed;
};

class JsDecomposer {
 public:
  explicit JsDecomposer(const DecomposerRequest& request)
      : retainsFactors_(request.retainsFactors),
        dictionary_(readDictionaryOrBuiltIn(request.dictionary)),
        decomposer_(request.format, dictionary_, toSolverSettings(request),
                    [this](const DecomposedBatch& batch) { appendBatch(batch); }) {
    if (!retainsFactors_) return;
    const auto valuesPerFrame = 2 * dictionary_.bands.size() + dictionary_.pitches.size();
    checkValueCount(request.durationSeconds / kFrameSeconds * static_cast<double>(valuesPerFrame),
                    "BAD_AUDIO", "X, DW and W of this recording");
  }

  void push(const js::Channels& channels) { decomposer_.push(chunkBuffer_.copy(channels)); }

  /// Returns the public `Activations`, or `Decomposition` with `retainsFactors`.
  val flush() {
    decomposer_.flush();
    val result = makeObject({{"duration", val(decomposer_.getDurationSeconds())},
                             {"framesPerSecond", val(kAnalysisRateHz / kHopSamples)},
                             {"lowestPitch", val(kLowestPitch)},
                             {"pitchCount", val(kPitchCount)},
                             {"values", values_.build()},
                             {"noise", noise_.build()},
                             {"levels", localLevels_.build()},
                             {"overallLevels", overallLevels_.build()},
                             {"divergences", toPlainArray(decomposer_.getDivergences())}});
    if (retainsFactors_) {
      result.set("bands", toJs(dictionary_.bands));
      result.set("atomPitches", toTypedArray(dictionary_.pitches));
      result.set("spectra", spectra_.build());
      result.set("reconstruction", reconstruction_.build());
      result.set("atomWeights", atomWeights_.build());
    }
    return result;
  }

 private:
  void appendBatch(const DecomposedBatch& batch) {
    values_.append(batch.activations.leftCols(kPitchCount));
    noise_.append(batch.activations.rightCols(1));
    localLevels_.append(Rows::Map(batch.localLevels.data(), 1, kLanes));
    overallLevels_.append(Rows::Constant(1, kLanes, batch.overallLevel));
    if (!retainsFactors_) return;
    spectra_.append(batch.spectra);
    reconstruction_.append(batch.reconstruction);
    atomWeights_.append(batch.atomWeights);
  }

  bool retainsFactors_;
  Dictionary dictionary_;
  Decomposer decomposer_;
  ChunkBuffer chunkBuffer_;
  Float32ArrayBuilder values_;
  Float32ArrayBuilder noise_;
  Float32ArrayBuilder localLevels_;
  Float32ArrayBuilder overallLevels_;
  Float32ArrayBuilder spectra_;
  Float32ArrayBuilder reconstruction_;
  Float32ArrayBuilder atomWeights_;
};

/// Returns the public `DictionaryContents`.
val inspectDictionary(const std::optional<js::Uint8Array>& file) {
  constexpr std::array kMethodNames{"full", "svd", "cur", "columns", "skeleton"};
  const Dictionary dictionary = readDictionaryOrBuiltIn(file);
  val result = makeObject({{"method", val(kMethodNames.at(std::to_underlying(dictionary.method)))},
                           {"tuningCents", val(dictionary.tuningCents)},
                           {"bands", toJs(dictionary.bands)},
                           {"pitches", toTypedArray(dictionary.pitches)}});
  if (!dictionary.isFactored()) {
    result.set("atoms", toTypedArray(dictionary.atoms));
    return result;
  }
  checkValueCount(static_cast<double>(dictionary.pitches.size() * dictionary.bands.size()),
                  "BAD_MODEL", "The dictionary's atoms");
  result.set("atoms", toTypedArray(multiply(dictionary.atoms, dictionary.basis)));
  result.set("factors", makeObject({{"rank", val(dictionary.basis.rows())},
                                    {"basis", toTypedArray(dictionary.basis)},
                                    {"coefficients", toTypedArray(dictionary.atoms)}}));
  return result;
}

/// Returns the public `EigeninstrumentContents`.
val inspectEigeninstruments(const js::Uint8Array& file) {
  const Eigeninstruments basis = readEigeninstruments(toBytes(file));
  val spectra = val::array();
  for (Index index = 0; index < basis.getRank(); ++index) {
    Float32ArrayBuilder builder;
    for (const Rows& pitchSpectra : basis.spectra) builder.append(pitchSpectra.row(index));
    spectra.call<void>("push", builder.build());
  }
  val instruments = val::array();
  for (const auto& [name, type, weights] : basis.instruments) {
    instruments.call<void>("push", makeObject({{"name", val(name)},
                                               {"program", val(type.program)},
                                               {"lowestPitch", val(type.lowestPitch)},
                                               {"highestPitch", val(type.highestPitch)},
                                               {"weights", toTypedArray(weights)}}));
  }
  return makeObject({{"lowestPitch", val(kLowestPitch)},
                     {"pitchCount", val(kPitchCount)},
                     {"bands", toJs(createDictionaryBands(FrequencyScale::kPitchBands))},
                     {"spectra", spectra},
                     {"instruments", instruments}});
}

/// Copies the caller's `array` as rows of `columnCount` values. Throws BAD_NOTES unless it has
/// `rowCount` of them, or any number if that is omitted, and all values are finite.
Rows readRows(const val& array, const std::string& name, Index columnCount,
              std::optional<Index> rowCount = {}) {
  const bool isArray = array.isArray() || val::global("ArrayBuffer").call<bool>("isView", array);
  const Index length = isArray ? array["length"].as<int>() : 0;
  Rows rows(rowCount.value_or(length / columnCount), columnCount);
  if (!isArray || length != rows.size()) {
    throw Error("BAD_NOTES", '"' + name + "\" has " + std::to_string(length) +
                                 " values, expected an array of " + std::to_string(columnCount) +
                                 " for each frame or source.");
  }
  val(emscripten::typed_memory_view(length, rows.data())).call<void>("set", array);
  if (!rows.allFinite())
    throw Error("BAD_NOTES", '"' + name + "\" has a value that is not a finite number.");
  return rows;
}

/// Returns the notes at each of `thresholds`. `data` is the public `Activations` or `Joint`.
JsNoteLists sweepThreshold(const val& data, const val& thresholdArray) {
  const auto thresholds = emscripten::convertJSArrayToNumberVector<float>(thresholdArray);
  const auto durationSeconds = data["duration"].as<double>();
  std::vector<std::vector<Note>> noteLists(thresholds.size());
  if (const val sources = data["sources"]; sources.isArray()) {
    const auto sourceCount = sources["length"].as<int>();
    const Rows magnitudes = readRows(data["magnitudes"], "magnitudes", 1, sourceCount);
    for (int source = 0; source < sourceCount; ++source) {
      Rows activations = readRows(sources[source], "sources", kPitchCount);
      activations *= magnitudes(source);
      for (std::size_t index = 0; index < thresholds.size(); ++index) {
        noteLists[index].append_range(
            thresholdJoint(activations, source, durationSeconds, thresholds[index]));
      }
    }
  } else {
    const Rows activations = readRows(data["values"], "values", kPitchCount);
    Rows levels(activations.rows(), 2);
    levels.col(0) = readRows(data["levels"], "levels", 1, levels.rows());
    levels.col(1) = readRows(data["overallLevels"], "overallLevels", 1, levels.rows());
    for (std::size_t index = 0; index < thresholds.size(); ++index)
      noteLists[index] =
          thresholdActivations(activations, levels, durationSeconds, thresholds[index]);
  }
  val result = val::array();
  for (const std::vector<Note>& notes : noteLists) result.call<void>("push", toJs(notes));
  return JsNoteLists(result);
}

}  // namespace

EMSCRIPTEN_BINDINGS(inspection) {
  emscripten::register_type<JsNoteLists>("Note[][]");
  emscripten::register_optional<bool>();
  emscripten::register_optional<int>();
  emscripten::register_optional<std::uint32_t>();
  emscripten::register_optional<float>();
  emscripten::register_optional<js::Uint8Array>();
  emscripten::value_object<DecomposerRequest>("DecomposerRequest")
      .field("format", &DecomposerRequest::format)
      .field("durationSeconds", &DecomposerRequest::durationSeconds)
      .field("retainsFactors", &DecomposerRequest::retainsFactors)
      .field("dictionary", &DecomposerRequest::dictionary)
      .field("iterations", &DecomposerRequest::iterations)
      .field("tolerance", &DecomposerRequest::tolerance)
      .field("randomStart", &DecomposerRequest::randomStart)
      .field("seed", &DecomposerRequest::seed);
  emscripten::class_<JsDecomposer>("Decomposer")
      .constructor(&construct<JsDecomposer, DecomposerRequest>)
      .function("push", &TranslateErrors<&JsDecomposer::push>::call)
      .function("flush", &TranslateErrors<&JsDecomposer::flush>::call);
  emscripten::function("inspectDictionary", &TranslateErrors<&inspectDictionary>::call);
  emscripten::function("inspectEigeninstruments", &TranslateErrors<&inspectEigeninstruments>::call);
  emscripten::function("sweepThreshold", &TranslateErrors<&sweepThreshold>::call);
}

}  // namespace eigennote
