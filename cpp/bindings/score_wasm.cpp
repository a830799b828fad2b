// The entry points of score.wasm. A call that allocates runs in a fresh instance, so nothing is
// freed.
#include <array>

#include "score/chord_shapes.hpp"
#include "score/engraver.hpp"
#include "score/json.hpp"
#include "score/tunings.hpp"

namespace {

namespace score = eigennote::score;

constexpr auto kScoreModelFile = std::to_array<std::uint8_t>({
#embed "../models/score.bin"
});

}  // namespace

extern "C" {

/// `packedInput` is read by `unpackScoreInput`, and the other parameters are `EngravingOptions`.
/// `chordSymbols` is 0, 1, or -1 for the default. Returns the score as null-terminated JSON.
const char* engrave(const double* packedInput, bool leadSheet, bool tablature, bool concertPitch,
                    int transposeSemitones, int minSlotTicks, bool tuplets, bool ornaments,
                    int chordSymbols) {
  score::EngravingOptions options{
      leadSheet, tablature, concertPitch, transposeSemitones, {minSlotTicks, tuplets}, ornaments};
  if (chordSymbols >= 0) options.chordSymbols = chordSymbols > 0;
  score::ScoreInput input = score::unpackScoreInput(packedInput);
  score::selectTunings(input);
  const score::Score result =
      score::engraveScore(std::move(input), options, score::readScoreModel(kScoreModelFile));
  return (new std::string(score::serializeScore(result)))->c_str();
}

/// `packedInput` is read by `unpackChartInput`. Returns the chart as null-terminated JSON.
const char* arrangeChart(const double* packedInput) {
  const score::ChordChart chart = score::arrangeChordChart(score::unpackChartInput(packedInput));
  return (new std::string(score::serializeChordChart(chart)))->c_str();
}

int computeKeyShift(int keyFifths, int semitones) {
  return score::computeKeyShift(keyFifths, semitones);
}

int shiftChordNote(int fifths, int shiftFifths) {
  return score::shiftChordNote(fifths, shiftFifths);
}

/// Returns the frets of a `ChordShape`, which the next call overwrites, or null if there is none.
const int* findChordShape(int rootFifths, int quality) {
  static std::optional<score::ChordShape> shape;
  shape = score::findChordShape(rootFifths, quality);
  return shape ? shape->data() : nullptr;
}

}  // extern "C"
