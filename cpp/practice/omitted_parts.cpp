#include "practice/omitted_parts.hpp"

#include <algorithm>
#include <cmath>

#include "practice/practice_params.hpp"

namespace eigennote {
namespace {

/// A note is judged by this many notes on each side.
constexpr std::size_t kContextRadiusNotes = 40;
/// Fewer omitted notes than this are mistakes, and not an omitted part.
constexpr int kMinOmittedCount = 6;
/// The performed hand's register is that of its nearest notes, this many on each side.
constexpr int kRegisterRadiusNotes = 2;

bool isPerformed(const ExpectedNote& note) { return note.match.status == MatchStatus::kCorrect; }

struct PitchTally {
  [[nodiscard]] double getMeanPitch() const { return pitchSum / std::max(1, count); }

  int count = 0;
  double pitchSum = 0;
};

/// Whether less than `maxFraction` of the notes in `context` that satisfy `isSelected` were
/// performed.
bool isMostlyOmitted(std::span<const ExpectedNote> context, double maxFraction,
                     const auto& isSelected) {
  int noteCount = 0;
  int performedCount = 0;
  for (const ExpectedNote& note : context) {
    if (!isSelected(note)) continue;
    ++noteCount;
    if (isPerformed(note)) ++performedCount;
  }
  return noteCount - performedCount >= kMinOmittedCount && performedCount < maxFraction * noteCount;
}

/// Returns 1 if the upper hand is left out in `context`, -1 if the lower one is, and otherwise 0.
int findOmittedSide(std::span<const ExpectedNote> context) {
  PitchTally performed;
  PitchTally omitted;
  for (const ExpectedNote& note : context) {
    PitchTally& tally = isPerformed(note) ? performed : omitted;
    ++tally.count;
    tally.pitchSum += note.pitch;
  }
  const double offset = omitted.getMeanPitch() - performed.getMeanPitch();
  const double minCount =
      PracticeParams::kMinOmittedHandFraction * static_cast<double>(context.size());
  if (omitted.count < std::max<double>(kMinOmittedCount, minCount) ||
      std::abs(offset) < PracticeParams::kMinHandSemitones)
    return 0;
  // Soft notes that go undetected also lie on one side, but among notes that are detected.
  const auto isOuter = [&](const ExpectedNote& note) {
    return offset * (note.pitch - omitted.getMeanPitch()) >= 0;
  };
  if (!isMostlyOmitted(context, PracticeParams::kMaxHandFraction, isOuter)) return 0;
  return offset > 0 ? 1 : -1;
}

/// The mean pitch of the performed notes that are nearest to `notes[index]`, within the context.
double computePerformedRegister(std::span<const ExpectedNote> context, std::ptrdiff_t index) {
  PitchTally tally;
  for (const int step : {-1, 1}) {
    const int maxCount = tally.count + kRegisterRadiusNotes;
    for (auto other = index; other >= 0 && other < std::ssize(context) && tally.count < maxCount;
         other += step) {
      if (!isPerformed(context[other])) continue;
      ++tally.count;
      tally.pitchSum += context[other].pitch;
    }
  }
  return tally.getMeanPitch();
}

}  // namespace

void skipOmittedParts(std::span<ExpectedNote> notes) {
  for (std::size_t index = 0; index < notes.size(); ++index) {
    ExpectedNote& note = notes[index];
    if (isPerformed(note)) continue;
    const std::size_t first = index - std::min(index, kContextRadiusNotes);
    const auto context =
        notes.subspan(first, std::min(notes.size(), index + kContextRadiusNotes + 1) - first);
    const int side = findOmittedSide(context);
    const double offset =
        note.pitch - computePerformedRegister(context, static_cast<std::ptrdiff_t>(index - first));
    const auto isSameSource = [&](const ExpectedNote& other) {
      return other.source == note.source;
    };
    // With no omitted side, the player may have taken one inner voice of a source.
    const double maxFraction =
        side == 0 ? PracticeParams::kMaxHandFraction : PracticeParams::kMaxSourceFraction;
    if (side * offset > 0 || isMostlyOmitted(context, maxFraction, isSameSource))
      note.match.status = MatchStatus::kSkipped;
  }
}

}  // namespace eigennote
