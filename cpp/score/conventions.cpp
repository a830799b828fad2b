#include "score/conventions.hpp"

#include <algorithm>
#include <array>

#include "music/general_midi.hpp"
#include "score/algorithms.hpp"
#include "score/fretboard.hpp"
#include "score/onset_groups.hpp"
#include "score/params.hpp"

namespace eigennote::score {
namespace {

using enum Clef;

/// Struck notes have the sharpest onsets. Strums spread, and bowed, blown and sung notes have slow
/// attacks.
constexpr TimingPrecision kStruckPrecision{0.02, 0.04, 0.045};
constexpr TimingPrecision kDrumPrecision{0.02, 0.015, 0.07};
constexpr TimingPrecision kPluckedPrecision{0.028, 0.04, 0.08, 0.25};
/// A bass's detected onsets have more outliers than a guitar's, which would read as tuplets.
constexpr TimingPrecision kBassPrecision{0.028, 0.04, 0.08, 1.2};
constexpr TimingPrecision kSustainedPrecision{0.04, 0.06, 0.085, 0.3};
constexpr TimingPrecision kSungPrecision{0.05, 0.06, 0.11, 0.6};

struct InstrumentNotation {
  std::int16_t program;
  std::int16_t transpositionSemitones;
  /// The default first. An instrument with fewer than three repeats its last.
  std::array<Clef, 3> clefs;
};

constexpr std::array kOrchestralNotation = std::to_array<InstrumentNotation>({
    {gm_program::kViolin, 0, {kTreble, kTreble, kTreble}},
    {gm_program::kViola, 0, {kAlto, kTreble, kTreble}},
    {gm_program::kCello, 0, {kBass, kTenor, kTreble}},
    {gm_program::kDoubleBass, -12, {kBass, kTenor, kTreble}},
    {gm_program::kTrumpet, -2, {kTreble, kTreble, kTreble}},
    {gm_program::kTrombone, 0, {kBass, kTenor, kTenor}},
    {gm_program::kTuba, 0, {kBass, kBass, kBass}},
    {gm_program::kMutedTrumpet, -2, {kTreble, kTreble, kTreble}},
    {gm_program::kHorn, -7, {kTreble, kBass, kBass}},
    {gm_program::kSopranoSaxophone, -2, {kTreble, kTreble, kTreble}},
    {gm_program::kAltoSaxophone, -9, {kTreble, kTreble, kTreble}},
    {gm_program::kTenorSaxophone, -14, {kTreble, kTreble, kTreble}},
    {gm_program::kBaritoneSaxophone, -21, {kTreble, kTreble, kTreble}},
    {gm_program::kOboe, 0, {kTreble, kTreble, kTreble}},
    {gm_program::kEnglishHorn, -7, {kTreble, kTreble, kTreble}},
    {gm_program::kBassoon, 0, {kBass, kTenor, kTenor}},
    {gm_program::kClarinet, -2, {kTreble, kTreble, kTreble}},
    {gm_program::kPiccolo, 12, {kTreble, kTreble, kTreble}},
    {gm_program::kFlute, 0, {kTreble, kTreble, kTreble}},
    {gm_program::kFiddle, 0, {kTreble, kTreble, kTreble}},
});

/// Returns the fraction of `notes` that start before the midpoint of the previous note.
double computeOverlapFraction(const ScoreNotes& notes) {
  int overlapCount = 0;
  for (int index = 1; index < getCount(notes); ++index) {
    const ScoreNote& previous = notes[index - 1];
    overlapCount += static_cast<int>(2 * notes[index].startSeconds <
                                     previous.startSeconds + previous.releaseSeconds);
  }
  return overlapCount / (getCount(notes) + 1.0);
}

/// Whether the pitch range, without outliers, is wide and extends to both sides of middle C.
bool needsTwoStaves(const ScoreNotes& notes) {
  constexpr double kOutlierFraction = 0.05;
  constexpr int kMaxSingleStaffSemitones = 21;
  const double lowPitch = computePitchQuantile(notes, kOutlierFraction);
  const double highPitch = computePitchQuantile(notes, 1 - kOutlierFraction);
  return lowPitch < kMiddleC - 4 && highPitch > kMiddleC + 4 &&
         highPitch - lowPitch > kMaxSingleStaffSemitones;
}

/// Whether a sung `source` is a bass by its role, or in a choir by a median pitch below a tenor's.
bool isBassVoice(const ScoreSource& source, bool isInChoir) {
  constexpr int kMinTenorMedianPitch = 54;
  return source.role == Role::kBass ||
         (isInChoir && !source.notes.empty() &&
          computePitchQuantile(source.notes, 0.5) < kMinTenorMedianPitch);
}

TimingPrecision selectPrecision(const ScoreSource& source) {
  // Notes that were read from sheet music or entered in an editor have no slow attacks.
  if (2 * std::ranges::count(source.notes, true, &ScoreNote::isLengthExact) >
      getCount(source.notes))
    return kStruckPrecision;
  if (!source.openStrings.empty())
    return isBassTuning(source.openStrings) ? kBassPrecision : kPluckedPrecision;
  if (source.family == SourceFamily::kSung) return kSungPrecision;
  if (source.family == SourceFamily::kSustained) return kSustainedPrecision;
  std::vector<double> durations;
  for (const ScoreNote& note : source.notes)
    durations.push_back(note.releaseSeconds - note.startSeconds);
  const bool isSustained = source.family == SourceFamily::kMixed &&
                           computeQuantile(durations, 0.2) > ScoreParams::kMinSustainedNoteSeconds;
  return isSustained ? kSustainedPrecision : kStruckPrecision;
}

}  // namespace

std::vector<ClefOption> selectVocalClef(const ScoreNotes& notes) {
  // Below A3 the treble staff needs over two ledger lines, and so does the lower one above C5.
  constexpr int kA3 = 57;
  constexpr int kC5 = 72;
  const bool hasLowRange =
      computePitchQuantile(notes, 0.1) < kA3 && computePitchQuantile(notes, 0.9) <= kC5;
  const bool isLow =
      !notes.empty() && (computePitchQuantile(notes, 0.5) < kMiddleC + 1 || hasLowRange);
  return {{isLow ? kTrebleOctaveDown : kTreble}};
}

NotationConvention selectConvention(const ScoreSource& source, bool isInChoir) {
  constexpr double kMinPolyphonicFraction = 0.2;
  if (source.role == Role::kDrums) return {{{{kPercussion}}}, 0, 2, kDrumPrecision};
  if (!source.openStrings.empty()) {
    const bool isBass = isBassTuning(source.openStrings);
    return {{{{isBass ? kBassOctaveDown : kTrebleOctaveDown}}}, 0, 1, selectPrecision(source)};
  }

  NotationConvention convention{.precision = selectPrecision(source)};
  for (const InstrumentNotation& notation : kOrchestralNotation) {
    if (notation.program != source.program) continue;
    convention.transpositionSemitones = notation.transpositionSemitones;
    convention.clefsByStaff.emplace_back();
    for (const Clef clef : notation.clefs) convention.clefsByStaff[0].push_back({clef});
    return convention;
  }

  const bool isPolyphonic = computeOverlapFraction(source.notes) > kMinPolyphonicFraction;
  const bool isLow =
      !source.notes.empty() && computePitchQuantile(source.notes, 0.5) < kMiddleC - 1;
  convention.maxVoicesPerStaff = isPolyphonic || source.isPiano() ? 2 : 1;
  if (source.family == SourceFamily::kSung && !isPolyphonic) {
    convention.clefsByStaff.push_back(isBassVoice(source, isInChoir)
                                          ? std::vector<ClefOption>{{kBass}}
                                          : selectVocalClef(source.notes));
  } else if (source.isPiano() || needsTwoStaves(source.notes)) {
    convention.maxVoicesPerStaff = 2;
    convention.clefsByStaff.push_back({{kTreble}, {kBass}, {kTreble, 1}});
    convention.clefsByStaff.push_back({{kBass}, {kTreble}, {kBass, -1}});
  } else {
    convention.clefsByStaff.push_back({{isLow ? kBass : kTreble}, {isLow ? kTreble : kBass}});
  }
  return convention;
}

}  // namespace eigennote::score
