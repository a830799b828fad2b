#pragma once

#include "score/algorithms.hpp"

// A spelling is a position on the line of fifths: F is −1, C is 0, G is 1 and F sharp is 6. A key
// signature is the position of its major tonic, which equals its number of sharps.
namespace eigennote::score {

/// The range of a key's diatonic notes, relative to its signature.
inline constexpr int kMinDiatonicFifths = -1;
inline constexpr int kMaxDiatonicFifths = 5;

/// Returns the spelling of MIDI `pitch` relative to the signature `keyFifths`, from −1 to 10. A
/// chromatic note is spelt as a sharp.
constexpr int getRelativeSharpSpelling(int pitch, int keyFifths) {
  return floorMod(7 * pitch - keyFifths - kMinDiatonicFifths, 12) + kMinDiatonicFifths;
}

/// Returns the signature `keyFifths` transposed by `semitones`, from five flats to six sharps. A
/// transposition by whole octaves keeps the signature, even outside that range.
constexpr int transposeKeySignature(int keyFifths, int semitones) {
  if (semitones % 12 == 0) return keyFifths;
  return floorMod(keyFifths + 7 * semitones + 5, 12) - 5;
}

/// Returns the number of sharps in the spelling `fifths`, or of flats if negative.
constexpr int getAlteration(int fifths) { return (fifths + 1 - floorMod(fifths + 1, 7)) / 7; }

/// Returns the number of staff lines and spaces from MIDI pitch 0 up to `pitch`, spelt as `fifths`.
constexpr int getStaffStep(int pitch, int fifths) {
  const int naturalPitch = pitch - getAlteration(fifths);
  return 7 * (naturalPitch / 12) + floorMod(4 * fifths, 7);
}

}  // namespace eigennote::score
