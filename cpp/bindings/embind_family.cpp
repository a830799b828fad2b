// The binding for js/notes/family-job.ts.

#include "bindings/embind_support.hpp"
#include "music/source_family.hpp"

namespace eigennote {
namespace {

FamilyEstimate estimateJsFamily(const js::Float32Array& probabilities) {
  return estimateFamily(emscripten::convertJSArrayToNumberVector<float>(probabilities));
}

}  // namespace

EMSCRIPTEN_BINDINGS(family) {
  emscripten::value_object<FamilyEstimate>("FamilyEstimate")
      .field("family", &FamilyEstimate::family)
      .field("hasPiano", &FamilyEstimate::hasPiano);
  emscripten::function("estimateFamily", &TranslateErrors<&estimateJsFamily>::call);
}

}  // namespace eigennote
