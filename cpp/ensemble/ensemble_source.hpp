#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "dsp/comb_fit.hpp"
#include "music/general_midi.hpp"
#include "music/role.hpp"
#include "pet/eigeninstruments.hpp"

namespace eigennote {

inline constexpr int kMaxPitchedSourceCount = 8;
/// The source index of a note that is not assigned.
inline constexpr int kNoSource = -1;
/// The polyphony of a detected source that plays chords.
inline constexpr int kChordPolyphony = 10;

/// The groups that the mask network separates, in the order of its outputs.
enum class StemGroup : std::uint8_t { kVoice, kBass, kOther, kDrums };
inline constexpr Index kStemGroupCount = 4;

/// One instrument, voice or drum kit of a recording.
struct EnsembleSource {
  [[nodiscard]] bool isActive() const { return polyphony > 0; }
  /// A polyphony of 2 is a monophonic instrument with double stops.
  [[nodiscard]] bool playsChords() const { return polyphony > 2; }
  /// Whether its notes come from an f0 track.
  [[nodiscard]] bool isTracked() const {
    return group == StemGroup::kVoice || group == StemGroup::kBass;
  }

  bool operator==(const EnsembleSource&) const = default;

  /// As requested or inferred. Null for drums.
  const Instrument* instrument = nullptr;
  InstrumentClass instrumentClass = InstrumentClass::kMonophonic;
  /// The maximum number of simultaneous notes, or 0 if the source is absent from the recording.
  int polyphony = 1;
  std::optional<Role> role;
  StemGroup group = StemGroup::kOther;
  /// From −1 (right) to 1 (left). Tracked sources and drums are assumed to be at 0.
  float pan = 0;
};

/// The sources of a recording, and the notes of each.
struct Parts {
  /// The first `outputCount` are reported to the caller. The others are mixed into the rest stem.
  std::vector<EnsembleSource> sources;
  Index outputCount = 0;
  /// Pitched notes and drum hits, each sorted by start. `Note::source` indexes `sources`. Notes
  /// that fit no source are omitted.
  std::vector<Note> notes;
  std::vector<Note> hits;
  /// For each of `notes`, the estimated relative amplitudes of its partials.
  std::vector<PartialArray> partials;
};

}  // namespace eigennote
