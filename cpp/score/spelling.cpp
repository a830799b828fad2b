#include "score/spelling.hpp"

#include <cstdlib>

#include "score/line_of_fifths.hpp"
#include "score/model.hpp"
#include "score/params.hpp"
#include "score/spelling_features.hpp"

namespace eigennote::score {
namespace {

float getAccidentalCost(int fifths) {
  return std::abs(getAlteration(fifths)) > 1 ? ScoreParams::kDoubleAccidentalCost : 0;
}

}  // namespace

void spellNotes(ScoreNotes& notes, std::span<const int> keyFifths,
                const NetworkModel& spellingNetwork) {
  // One for each chromatic note.
  const std::vector<float> sharpLogits =
      predictLogits(spellingNetwork, extractSpellingFeatures(notes, keyFifths));
  const float* nextLogit = sharpLogits.data();
  for (int index = 0; index < getCount(notes); ++index) {
    const int relativeFifths = getRelativeSharpSpelling(notes[index].pitch, keyFifths[index]);
    const int sharpFifths = keyFifths[index] + relativeFifths;
    const int flatFifths = sharpFifths - 12;
    const bool isDiatonic = relativeFifths <= kMaxDiatonicFifths;
    notes[index].fifths =
        isDiatonic || *nextLogit++ > getAccidentalCost(sharpFifths) - getAccidentalCost(flatFifths)
            ? sharpFifths
            : flatFifths;
  }
}

}  // namespace eigennote::score
