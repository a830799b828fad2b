#pragma once

#include <cstdint>

// The General MIDI programs and percussion notes that the core refers to, and their classes.
namespace eigennote {

inline constexpr int kProgramCount = 128;
/// General MIDI groups its programs in runs of 8 related instruments.
inline constexpr int kProgramsPerGroup = 8;

/// Program numbers, counted from 0.
namespace gm_program {
inline constexpr int kGrandPiano = 0;
inline constexpr int kNylonGuitar = 24;
inline constexpr int kSteelGuitar = 25;
inline constexpr int kCleanElectricGuitar = 27;
inline constexpr int kAcousticBass = 32;
inline constexpr int kFingeredElectricBass = 33;
inline constexpr int kViolin = 40;
inline constexpr int kViola = 41;
inline constexpr int kCello = 42;
inline constexpr int kDoubleBass = 43;
inline constexpr int kVoice = 53;
inline constexpr int kTrumpet = 56;
inline constexpr int kTrombone = 57;
inline constexpr int kTuba = 58;
inline constexpr int kMutedTrumpet = 59;
inline constexpr int kHorn = 60;
inline constexpr int kSopranoSaxophone = 64;
inline constexpr int kAltoSaxophone = 65;
inline constexpr int kTenorSaxophone = 66;
inline constexpr int kBaritoneSaxophone = 67;
inline constexpr int kOboe = 68;
inline constexpr int kEnglishHorn = 69;
inline constexpr int kBassoon = 70;
inline constexpr int kClarinet = 71;
inline constexpr int kPiccolo = 72;
inline constexpr int kFlute = 73;
inline constexpr int kFiddle = 110;
}  // namespace gm_program

/// Groups of programs that can be told apart by timbre alone.
enum class InstrumentClass : std::uint8_t {
  /// Keyboards that decay, and mallets.
  kKeyboard,
  /// Everything plucked, except basses.
  kGuitar,
  kBass,
  /// Sustains chords: organs, string sections, choirs and synthesizer pads.
  kPad,
  /// Bowed or blown, one note at a time.
  kMonophonic,
  kVoice,
};
inline constexpr int kInstrumentClassCount = 6;

/// `program` is in [0, kProgramCount).
InstrumentClass getInstrumentClass(int program);

/// Note numbers of the percussion channel.
namespace gm_drum {
/// The first note of the percussion map.
inline constexpr int kAcousticKick = 35;
inline constexpr int kKick = 36;
inline constexpr int kSnare = 38;
inline constexpr int kElectricSnare = 40;
inline constexpr int kClosedHiHat = 42;
inline constexpr int kPedalHiHat = 44;
inline constexpr int kLowTom = 45;
inline constexpr int kOpenHiHat = 46;
inline constexpr int kCrash = 49;
inline constexpr int kHighTom = 50;
inline constexpr int kRide = 51;
}  // namespace gm_drum

/// In the order of the drum network's outputs.
enum class DrumClass : std::uint8_t { kKick, kSnare, kHiHat, kTom, kCymbal };
inline constexpr int kDrumClassCount = 5;

/// Accepts any MIDI note. Shakers and other small percussion are classed as cymbals.
constexpr DrumClass getDrumClass(int drumNote) {
  using namespace gm_drum;
  if (drumNote <= kKick) return DrumClass::kKick;
  if (drumNote <= kElectricSnare) return DrumClass::kSnare;
  if (drumNote == kClosedHiHat || drumNote == kPedalHiHat || drumNote == kOpenHiHat)
    return DrumClass::kHiHat;
  return drumNote <= kHighTom && drumNote != kCrash ? DrumClass::kTom : DrumClass::kCymbal;
}

/// A coarser classification, by spectrum: kicks; snares and toms; hi-hats and cymbals.
enum class DrumRegister : std::uint8_t { kLow, kMiddle, kHigh };
inline constexpr int kDrumRegisterCount = 3;

constexpr DrumRegister getDrumRegister(int drumNote) {
  const DrumClass drumClass = getDrumClass(drumNote);
  if (drumClass == DrumClass::kKick) return DrumRegister::kLow;
  const bool isMiddle = drumClass == DrumClass::kSnare || drumClass == DrumClass::kTom;
  return isMiddle ? DrumRegister::kMiddle : DrumRegister::kHigh;
}

}  // namespace eigennote
