#include "score/chord_symbols.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "score/line_of_fifths.hpp"

namespace eigennote::score {
namespace {

/// Limits of the spelling centre, on the line of fifths. Roots are rarely beyond G flat or A sharp.
constexpr double kMinChordCentreFifths = -2.6;
constexpr double kMaxChordCentreFifths = 4.6;

/// F flat and B sharp, the last spellings with a single accidental.
constexpr int kMinChordNoteFifths = -8;
constexpr int kMaxChordNoteFifths = 12;

/// A bass note's spelling relative to the root, indexed by semitones above the root.
constexpr std::array kBassOffsetFifths = {0, -5, 2, -3, 4, -1, -6, 1, 8, 3, -2, 5};

/// Returns the expected spelling of a root relative to the key signature. Chromatic major chords
/// are mostly on flattened degrees, and diminished ones on leading notes.
double getRootBiasFifths(ChordQuality quality) {
  using enum ChordQuality;
  if (quality == kDiminished || quality == kHalfDiminished || quality == kDiminishedSeventh)
    return 4.4;
  return quality == kMinor || quality == kMinorSeventh ? 2.4 : 0.6;
}

}  // namespace

ChordSymbol spellChord(const ChordSegment& chord, int keyFifths) {
  const double centreFifths = std::clamp(keyFifths + getRootBiasFifths(chord.quality),
                                         kMinChordCentreFifths, kMaxChordCentreFifths);
  const int sharpFifths = 7 * chord.root % 12;
  const int root =
      sharpFifths + 12 * static_cast<int>(std::rint((centreFifths - sharpFifths) / 12));
  return {root, shiftChordNote(root, kBassOffsetFifths[floorMod(chord.bass - chord.root, 12)]),
          static_cast<int>(chord.quality)};
}

int shiftChordNote(int fifths, int shiftFifths) {
  const int shifted = fifths + shiftFifths;
  if (shifted > kMaxChordNoteFifths) return shifted - 12;
  return shifted < kMinChordNoteFifths ? shifted + 12 : shifted;
}

int computeKeyShift(int keyFifths, int semitones) {
  return transposeKeySignature(keyFifths, semitones) - keyFifths;
}

}  // namespace eigennote::score
