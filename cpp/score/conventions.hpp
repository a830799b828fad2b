#pragma once

#include <vector>

#include "score/clefs.hpp"
#include "score/quantiser.hpp"

namespace eigennote::score {

/// How a source's part is conventionally written.
struct NotationConvention {
  /// For each staff from the top, the clefs that it may use. The first is its default.
  std::vector<std::vector<ClefOption>> clefsByStaff;
  /// The sounding pitch minus the written pitch.
  int transpositionSemitones = 0;
  int maxVoicesPerStaff = 1;
  TimingPrecision precision{};
};

/// Chooses by the source's role, strings, program and family, and otherwise by its notes' range.
/// `isInChoir` states that the score has several sung sources.
NotationConvention selectConvention(const ScoreSource& source, bool isInChoir = false);

/// Returns the one clef of a vocal line or lead sheet: treble, an octave down if `notes` lie low.
std::vector<ClefOption> selectVocalClef(const ScoreNotes& notes);

}  // namespace eigennote::score
