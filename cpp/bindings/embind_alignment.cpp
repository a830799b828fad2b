// The binding for js/sources/align.ts.

#include "alignment/alignment.hpp"
#include "bindings/embind_support.hpp"

namespace eigennote {
namespace js {
EMSCRIPTEN_DECLARE_VAL_TYPE(Float64Array);
}  // namespace js
namespace {

struct JsEvents {
  js::NoteArray notes{val::undefined()};
  js::NoteArray hits{val::undefined()};
};

struct JsAlignmentRequest {
  JsEvents reference;
  JsEvents detected;
  js::NoteArray sameRoleNotes{val::undefined()};
  bool hasSungSource = false;
};

struct JsScoreAlignment {
  bool isMatch = false;
  bool isConclusive = false;
  float fit = 0;
  js::Float64Array timeMap{val::undefined()};
  double stepSeconds = kTimeMapStepSeconds;
};

JsScoreAlignment alignJsScore(const JsAlignmentRequest& request) {
  const Alignment alignment =
      alignNotes({toNotes(request.reference.notes), toNotes(request.reference.hits)},
                 {toNotes(request.detected.notes), toNotes(request.detected.hits)},
                 {toNotes(request.sameRoleNotes), request.hasSungSource});
  return JsScoreAlignment{alignment.isMatch, alignment.isConclusive, alignment.fit,
                          js::Float64Array(toTypedArray(alignment.timeMap))};
}

}  // namespace

EMSCRIPTEN_BINDINGS(alignment) {
  using emscripten::value_object;
  emscripten::register_type<js::Float64Array>("Float64Array");
  value_object<JsEvents>("NotesAndHits")
      .field("notes", &JsEvents::notes)
      .field("hits", &JsEvents::hits);
  value_object<JsAlignmentRequest>("AlignmentRequest")
      .field("reference", &JsAlignmentRequest::reference)
      .field("detected", &JsAlignmentRequest::detected)
      .field("sameRoleNotes", &JsAlignmentRequest::sameRoleNotes)
      .field("hasSungSource", &JsAlignmentRequest::hasSungSource);
  value_object<JsScoreAlignment>("ScoreAlignment")
      .field("isMatch", &JsScoreAlignment::isMatch)
      .field("isConclusive", &JsScoreAlignment::isConclusive)
      .field("fit", &JsScoreAlignment::fit)
      .field("timeMap", &JsScoreAlignment::timeMap)
      .field("stepSeconds", &JsScoreAlignment::stepSeconds);
  emscripten::function("alignScore", &TranslateErrors<&alignJsScore>::call);
}

}  // namespace eigennote
