// The binding for js/practice/compare-job.ts.

#include <array>
#include <utility>

#include "bindings/embind_support.hpp"
#include "practice/comparison.hpp"

namespace eigennote {
namespace js {
EMSCRIPTEN_DECLARE_VAL_TYPE(MatchStatusName);
EMSCRIPTEN_DECLARE_VAL_TYPE(NoteMatchArray);
EMSCRIPTEN_DECLARE_VAL_TYPE(AlignmentPointArray);
EMSCRIPTEN_DECLARE_VAL_TYPE(PerformedBarArray);
EMSCRIPTEN_DECLARE_VAL_TYPE(NumberList);
}  // namespace js
namespace {

/// Indexed by `MatchStatus`.
constexpr std::array kStatusNames{"correct", "wrong", "missed", "uncertain", "skipped"};

/// See `compareNotes` and `PerformedNotes`.
struct JsComparisonRequest {
  js::NoteArray reference{val::undefined()};
  js::NumberList barLines{val::undefined()};
  js::NoteArray notes{val::undefined()};
  js::NoteArray lowConfidenceNotes{val::undefined()};
  js::Uint8Array probabilities{val::undefined()};
  js::Uint8Array activations{val::undefined()};
};

struct JsNoteMatch {
  js::MatchStatusName status{val::undefined()};
  int noteIndex = -1;
  double timingErrorSeconds = 0;
  float cents = 0;
};

struct JsComparison {
  bool isMatch = false;
  int transposition = 0;
  js::NoteMatchArray matches{val::undefined()};
  js::NumberList extraNoteIndices{val::undefined()};
  js::AlignmentPointArray alignment{val::undefined()};
  js::NumberList causalReferenceTimes{val::undefined()};
  js::PerformedBarArray bars{val::undefined()};
};

JsComparison compareJsNotes(const JsComparisonRequest& request) {
  const Comparison comparison =
      compareNotes(toNotes(request.reference),
                   emscripten::convertJSArrayToNumberVector<double>(request.barLines),
                   {toNotes(request.notes), toNotes(request.lowConfidenceNotes),
                    toBytes(request.probabilities), toBytes(request.activations)});
  val matches = val::array();
  for (const NoteMatch& match : comparison.matches) {
    const js::MatchStatusName status{val(kStatusNames[std::to_underlying(match.status)])};
    matches.call<void>("push",
                       JsNoteMatch{status, match.noteIndex, match.timingErrorSeconds, match.cents});
  }
  return JsComparison{comparison.isMatch,
                      comparison.transposition,
                      js::NoteMatchArray(matches),
                      js::NumberList(val::array(comparison.extraNoteIndices)),
                      js::AlignmentPointArray(val::array(comparison.alignment)),
                      js::NumberList(val::array(comparison.causalReferenceSeconds)),
                      js::PerformedBarArray(val::array(comparison.bars))};
}

}  // namespace

EMSCRIPTEN_BINDINGS(practice) {
  using emscripten::register_type;
  using emscripten::value_object;
  register_type<js::MatchStatusName>("'correct' | 'wrong' | 'missed' | 'uncertain' | 'skipped'");
  register_type<js::NoteMatchArray>("NoteMatch[]");
  register_type<js::AlignmentPointArray>("AlignmentPoint[]");
  register_type<js::PerformedBarArray>("PerformedBar[]");
  register_type<js::NumberList>("number[]");
  value_object<JsComparisonRequest>("ComparisonRequest")
      .field("reference", &JsComparisonRequest::reference)
      .field("barLines", &JsComparisonRequest::barLines)
      .field("notes", &JsComparisonRequest::notes)
      .field("lowConfidenceNotes", &JsComparisonRequest::lowConfidenceNotes)
      .field("probabilities", &JsComparisonRequest::probabilities)
      .field("activations", &JsComparisonRequest::activations);
  value_object<JsNoteMatch>("NoteMatch")
      .field("status", &JsNoteMatch::status)
      .field("noteIndex", &JsNoteMatch::noteIndex)
      .field("timingErrorSeconds", &JsNoteMatch::timingErrorSeconds)
      .field("cents", &JsNoteMatch::cents);
  value_object<AlignmentPoint>("AlignmentPoint")
      .field("time", &AlignmentPoint::seconds)
      .field("referenceTime", &AlignmentPoint::referenceSeconds);
  value_object<PerformedBar>("PerformedBar")
      .field("index", &PerformedBar::index)
      .field("start", &PerformedBar::startSeconds)
      .field("end", &PerformedBar::endSeconds)
      .field("tempoRatio", &PerformedBar::tempoRatio);
  value_object<JsComparison>("Comparison")
      .field("isMatch", &JsComparison::isMatch)
      .field("transposition", &JsComparison::transposition)
      .field("matches", &JsComparison::matches)
      .field("extraNoteIndices", &JsComparison::extraNoteIndices)
      .field("alignment", &JsComparison::alignment)
      .field("causalReferenceTimes", &JsComparison::causalReferenceTimes)
      .field("bars", &JsComparison::bars);
  emscripten::function("compareNotes", &TranslateErrors<&compareJsNotes>::call);
}

}  // namespace eigennote
