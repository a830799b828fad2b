#include <optional>

#include "bindings/embind_matrices.hpp"
#include "posters/pet_transcriber.hpp"

namespace eigennote {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(JsInstrumentIndices);

/// The arguments of `PetTranscriber`. An omitted field takes its default from `PetSettings`.
struct JsPetRequest {
  int sampleRateHz = 0;
  int channelCount = 0;
  js::Uint8Array eigeninstrumentsFile{val::undefined()};
  /// For each source, the index of its instrument in that file, or −1 if it is unknown.
  JsInstrumentIndices instrumentIndices{val::undefined()};
  std::string method;
  float threshold = 0;
  std::optional<float> alpha;
  std::optional<float> beta;
  std::optional<int> iterations;
  std::optional<std::uint32_t> seed;
  std::optional<bool> retainsJoint;
};

PetSettings toPetSettings(const JsPetRequest& request) {
  const PetSettings defaults;
  return {parsePetVariant(request.method), request.alpha.value_or(defaults.alpha),
          request.beta.value_or(defaults.beta), request.iterations.value_or(defaults.iterations),
          request.seed.value_or(defaults.seed)};
}

std::vector<const Instrument*> lookUpInstruments(const JsInstrumentIndices& indices,
                                                 const Eigeninstruments& basis) {
  std::vector<const Instrument*> instruments;
  for (const int index : emscripten::vecFromJSArray<int>(indices)) {
    instruments.push_back(index < 0 ? nullptr : &basis.instruments.at(index));
  }
  return instruments;
}

class JsPetTranscriber {
 public:
  explicit JsPetTranscriber(const JsPetRequest& request)
      : usesEigeninstruments_(parsePetVariant(request.method) != PetVariant::kNmf),
        basis_(readEigeninstruments(toBytes(request.eigeninstrumentsFile))),
        transcriber_({request.sampleRateHz, request.channelCount}, basis_,
                     lookUpInstruments(request.instrumentIndices, basis_), toPetSettings(request),
                     request.threshold, request.retainsJoint.value_or(false)) {}

  void push(const js::Channels& channels) { transcriber_.push(chunkBuffer_.copy(channels)); }
  js::NoteArray flush() { return toJs(transcriber_.flush()); }

  /// Returns the public `Joint`. It needs `retainsJoint`.
  val computeJoint() {
    const Rows& sourceWeights = transcriber_.getSourceWeights();
    val sources = val::array();
    val magnitudes = val::array();
    val weights = val::array();
    for (Index source = 0; source < sourceWeights.rows(); ++source) {
      const auto [probabilities, magnitude] = transcriber_.computeJointDistribution(source);
      sources.call<void>("push", toTypedArray(probabilities));
      magnitudes.call<void>("push", magnitude);
      weights.call<void>("push", toTypedArray(sourceWeights.row(source)));
    }
    val joint = makeObject({{"duration", val(transcriber_.getDurationSeconds())},
                            {"framesPerSecond", val(kAnalysisRateHz / kHopSamples)},
                            {"lowestPitch", val(kLowestPitch)},
                            {"pitchCount", val(kPitchCount)},
                            {"sources", sources},
                            {"magnitudes", magnitudes},
                            {"divergences", toPlainArray(transcriber_.getDivergences())}});
    if (usesEigeninstruments_) joint.set("weights", weights);
    return joint;
  }

 private:
  bool usesEigeninstruments_;
  Eigeninstruments basis_;
  PetTranscriber transcriber_;
  ChunkBuffer chunkBuffer_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(posters) {
  emscripten::register_type<JsInstrumentIndices>("number[]");
  emscripten::register_optional<bool>();
  emscripten::register_optional<int>();
  emscripten::register_optional<std::uint32_t>();
  emscripten::register_optional<float>();
  emscripten::value_object<JsPetRequest>("PetRequest")
      .field("sampleRate", &JsPetRequest::sampleRateHz)
      .field("channelCount", &JsPetRequest::channelCount)
      .field("eigeninstruments", &JsPetRequest::eigeninstrumentsFile)
      .field("instrumentIndices", &JsPetRequest::instrumentIndices)
      .field("method", &JsPetRequest::method)
      .field("threshold", &JsPetRequest::threshold)
      .field("alpha", &JsPetRequest::alpha)
      .field("beta", &JsPetRequest::beta)
      .field("iterations", &JsPetRequest::iterations)
      .field("seed", &JsPetRequest::seed)
      .field("retainsJoint", &JsPetRequest::retainsJoint);
  emscripten::class_<JsPetTranscriber>("PetTranscriber")
      .constructor(&construct<JsPetTranscriber, JsPetRequest>)
      .function("push", &TranslateErrors<&JsPetTranscriber::push>::call)
      .function("flush", &TranslateErrors<&JsPetTranscriber::flush>::call)
      .function("computeJoint", &TranslateErrors<&JsPetTranscriber::computeJoint>::call);
}

}  // namespace eigennote
