#include <optional>

#include "bindings/embind_support.hpp"
#include "rhythm/analysis.hpp"
#include "rhythm/pedal.hpp"

namespace eigennote {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(JsSecondsArray);
EMSCRIPTEN_DECLARE_VAL_TYPE(JsSignatureChangeArray);
EMSCRIPTEN_DECLARE_VAL_TYPE(JsKeyChangeArray);
EMSCRIPTEN_DECLARE_VAL_TYPE(JsPedalPressArray);

/// The fields of `RhythmInput` and `RhythmHints`.
struct JsRhythmRequest {
  js::NoteArray notes{val::undefined()};
  js::NoteArray drumHits{val::undefined()};
  js::Uint8Array onsetBands{val::undefined()};
  double durationSeconds = 0;
  std::optional<double> tempoBpm;
  std::optional<TimeSignature> metre;
  std::optional<double> downbeatSeconds;
  std::optional<bool> isSteady;
};

/// The fields of `RhythmAnalysis`, and the pedal.
struct JsRhythmResult {
  JsSecondsArray beatSeconds{val::undefined()};
  JsSecondsArray downbeatSeconds{val::undefined()};
  JsSignatureChangeArray timeSignatures{val::undefined()};
  JsKeyChangeArray keys{val::undefined()};
  bool hasSwing = false;
  JsPedalPressArray pedalPresses{val::undefined()};
};

JsRhythmResult analyseRhythmRequest(const JsRhythmRequest& request) {
  return translateErrors([&] {
    const std::vector<Note> notes = toNotes(request.notes);
    const std::vector<Note> drumHits = toNotes(request.drumHits);
    const std::vector<std::uint8_t> onsetBytes = toBytes(request.onsetBands);
    const RhythmAnalysis analysis =
        analyseRhythm(getBuiltInRhythmModel(),
                      {notes, drumHits, asOnsetBands(onsetBytes), request.durationSeconds},
                      {request.tempoBpm, request.metre, request.downbeatSeconds,
                       request.isSteady.value_or(false)});
    return JsRhythmResult{
        .beatSeconds = JsSecondsArray(toTypedArray(analysis.beatSeconds)),
        .downbeatSeconds = JsSecondsArray(toTypedArray(analysis.downbeatSeconds)),
        .timeSignatures = JsSignatureChangeArray(val::array(analysis.timeSignatures)),
        .keys = JsKeyChangeArray(val::array(analysis.keys)),
        .hasSwing = analysis.hasSwing,
        .pedalPresses = JsPedalPressArray(val::array(inferPedalPresses(notes)))};
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(rhythm) {
  using emscripten::register_optional;
  using emscripten::register_type;
  using emscripten::value_object;
  register_type<JsSecondsArray>("Float64Array");
  register_type<JsSignatureChangeArray>("TimeSignatureChange[]");
  register_type<JsKeyChangeArray>("KeyChange[]");
  register_type<JsPedalPressArray>("PedalPress[]");
  register_optional<bool>();
  register_optional<double>();
  register_optional<TimeSignature>();

  value_object<TimeSignature>("TimeSignature")
      .field("numerator", &TimeSignature::numerator)
      .field("denominator", &TimeSignature::denominator);
  value_object<TimeSignatureChange>("TimeSignatureChange")
      .field("time", &TimeSignatureChange::seconds)
      .field("value", &TimeSignatureChange::signature);
  value_object<Key>("Key").field("tonic", &Key::tonic).field("minor", &Key::isMinor);
  value_object<KeyChange>("KeyChange")
      .field("time", &KeyChange::seconds)
      .field("value", &KeyChange::key);
  value_object<PedalPress>("PedalPress")
      .field("start", &PedalPress::downSeconds)
      .field("end", &PedalPress::upSeconds);
  value_object<JsRhythmRequest>("RhythmRequest")
      .field("notes", &JsRhythmRequest::notes)
      .field("drumHits", &JsRhythmRequest::drumHits)
      .field("onsetBands", &JsRhythmRequest::onsetBands)
      .field("durationSeconds", &JsRhythmRequest::durationSeconds)
      .field("tempoBpm", &JsRhythmRequest::tempoBpm)
      .field("metre", &JsRhythmRequest::metre)
      .field("downbeatSeconds", &JsRhythmRequest::downbeatSeconds)
      .field("isSteady", &JsRhythmRequest::isSteady);
  value_object<JsRhythmResult>("RhythmResult")
      .field("beatSeconds", &JsRhythmResult::beatSeconds)
      .field("downbeatSeconds", &JsRhythmResult::downbeatSeconds)
      .field("timeSignatures", &JsRhythmResult::timeSignatures)
      .field("keys", &JsRhythmResult::keys)
      .field("hasSwing", &JsRhythmResult::hasSwing)
      .field("pedalPresses", &JsRhythmResult::pedalPresses);
  emscripten::function("analyseRhythm", &analyseRhythmRequest);
}

}  // namespace eigennote
