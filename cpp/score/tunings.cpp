#include "score/tunings.hpp"

#include <algorithm>
#include <ranges>

#include "music/general_midi.hpp"
#include "score/algorithms.hpp"
#include "score/fretboard.hpp"
#include "score/params.hpp"

namespace eigennote::score {
namespace {

constexpr std::array kStandardBassTuning = {43, 38, 33, 28};
constexpr int kTypicalFretCount = 20;

/// How far the lowest pitch of drop D, and of an extra low B string, lie below standard tuning.
constexpr int kDropSemitones = 2;
constexpr int kExtraStringSemitones = 5;

bool fitsPitchRange(const ScoreNotes& notes, int minPitch, int maxPitch = 127) {
  const auto outlierCount = std::ranges::count_if(
      notes, [&](const ScoreNote& note) { return note.pitch < minPitch || note.pitch > maxPitch; });
  return static_cast<double>(outlierCount) <= ScoreParams::kMaxOutOfRangeFraction * getCount(notes);
}

/// Decides by program, or by pitch range for a plucked source of no known instrument. The result
/// is empty if `source` is neither a guitar nor a bass.
std::span<const int> inferStandardTuning(const ScoreSource& source) {
  const bool isUnidentified =
      source.family == SourceFamily::kPlucked && !source.hasInstrumentName && source.program == 0;
  const auto matches = [&](std::span<const int> tuning, int firstProgram) {
    return isUnidentified ? fitsPitchRange(source.notes, tuning.back() - kDropSemitones,
                                           tuning.front() + kTypicalFretCount)
                          : source.program / kProgramsPerGroup == firstProgram / kProgramsPerGroup;
  };
  if (matches(kStandardGuitarTuning, gm_program::kNylonGuitar)) return kStandardGuitarTuning;
  if (matches(kStandardBassTuning, gm_program::kAcousticBass)) return kStandardBassTuning;
  return {};
}

/// Returns the first of standard tuning, drop D and an extra low string that reaches the notes.
std::vector<int> inferTuning(const ScoreSource& source) {
  const std::span<const int> standard = inferStandardTuning(source);
  std::vector<int> tuning(standard.begin(), standard.end());
  if (tuning.empty() || fitsPitchRange(source.notes, standard.back())) return tuning;
  if (fitsPitchRange(source.notes, standard.back() - kDropSemitones))
    tuning.back() -= kDropSemitones;
  else if (fitsPitchRange(source.notes, standard.back() - kExtraStringSemitones))
    tuning.push_back(standard.back() - kExtraStringSemitones);
  return tuning;
}

void selectTuning(ScoreSource& source, const ScoreInput& input) {
  std::vector<int>& strings = source.openStrings;
  const bool isSolo = input.sources.size() == 1;
  const bool hasCapoOption = input.capoOption != kNoFret;
  if (strings.empty()) strings = inferTuning(source);
  if (!input.tuningOption.empty() &&
      (isSolo || (!strings.empty() && isBassTuning(strings) == isBassTuning(input.tuningOption))))
    strings = input.tuningOption;
  if (strings.empty() && isSolo && hasCapoOption)
    strings.assign(kStandardGuitarTuning.begin(), kStandardGuitarTuning.end());
  if (!strings.empty() && hasCapoOption && (isSolo || !isBassTuning(strings)))
    source.capo = input.capoOption;
  for (int& pitch : strings) pitch += source.capo;
}

}  // namespace

std::vector<int> removeCapo(std::span<const int> openStrings, int capo) {
  std::vector<int> tuning;
  for (const int pitch : std::views::reverse(openStrings)) tuning.push_back(pitch - capo);
  return tuning;
}

void selectTunings(ScoreInput& input) {
  for (ScoreSource& source : input.sources) {
    if (source.role != Role::kDrums) selectTuning(source, input);
    for (ScoreNote& note : source.notes) {
      const bool isConsistent = note.fret == kNoFret ||
                                (note.string >= 1 && note.string <= getCount(source.openStrings) &&
                                 source.openStrings[note.string - 1] + note.fret == note.pitch);
      if (!isConsistent) note.string = 0;
      note.fret = 0;
    }
  }
}

}  // namespace eigennote::score
