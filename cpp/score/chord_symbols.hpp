#pragma once

#include "harmony/chords.hpp"

namespace eigennote::score {

/// A spelt chord. `root` and `bass` are positions on the line of fifths.
struct ChordSymbol {
  int root = 0;
  int bass = 0;
  /// An index into `QUALITIES` in js/score/chords.ts, whose first entries are `ChordQuality`. Any
  /// greater value identifies a suffix, or a name without a root, that the user wrote.
  int quality = 0;

  auto operator<=>(const ChordSymbol&) const = default;
};

/// Spells a detected chord in the key whose signature is `keyFifths`.
ChordSymbol spellChord(const ChordSegment& chord, int keyFifths);

/// Moves a chord's root or bass by `shiftFifths`, and respells a double sharp or flat.
int shiftChordNote(int fifths, int shiftFifths);

/// Returns the shift on the line of fifths that transposes the signature `keyFifths` by
/// `semitones`.
int computeKeyShift(int keyFifths, int semitones);

}  // namespace eigennote::score
