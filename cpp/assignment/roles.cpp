#include "assignment/roles.hpp"

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

#include "assignment/voice_leading.hpp"
#include "ensemble/source_params.hpp"
#include "support/grid.hpp"

namespace eigennote {
namespace {

/// Weighted by duration. Empty for a source with no notes.
std::optional<double> computeMeanPitch(const Parts& parts, int sourceIndex) {
  double weightedSum = 0;
  double seconds = 0;
  for (const Note& note : parts.notes) {
    if (note.source != sourceIndex) continue;
    weightedSum += note.pitch * (note.endSeconds - note.startSeconds);
    seconds += note.endSeconds - note.startSeconds;
  }
  return seconds > 0 ? std::optional(weightedSum / seconds) : std::nullopt;
}

/// For each note, whether it is the highest (`direction` 1) or lowest (−1) active note at its
/// start.
std::vector<bool> markOutermostNotes(std::span<const Note> notes, int direction) {
  std::vector<bool> isOutermost(notes.size(), true);
  for (std::size_t first = 0; first < notes.size(); ++first) {
    const Note& note = notes[first];
    const double chordEndSeconds = note.startSeconds + SourceParams::kChordSeconds;
    const double endSeconds =
        std::max(chordEndSeconds, note.releaseSeconds - SourceParams::kReleaseMarginSeconds);
    for (auto second = first + 1; second < notes.size() && notes[second].startSeconds < endSeconds;
         ++second) {
      const int interval = direction * (notes[second].pitch - note.pitch);
      if (interval < 0) isOutermost[second] = false;
      if (interval > 0 && notes[second].startSeconds < chordEndSeconds) isOutermost[first] = false;
    }
  }
  return isOutermost;
}

}  // namespace

void assignRoles(Parts& parts) {
  EnsembleSource* highest = nullptr;
  EnsembleSource* lowest = nullptr;
  double highestPitch = SourceParams::kMinMelodyPitch;
  double lowestPitch = SourceParams::kMaxBassPitch;
  int nonEmptyCount = 0;
  for (int index = 0; EnsembleSource& source : parts.sources) {
    const std::optional<double> meanPitch = computeMeanPitch(parts, index++);
    source.role = source.group == StemGroup::kDrums ? Role::kDrums : Role::kHarmony;
    if (!meanPitch) continue;
    ++nonEmptyCount;
    if (source.playsChords()) continue;
    double pitch = *meanPitch;
    if (SourceParams::kAssignRolesByClass) {
      if (source.instrumentClass == InstrumentClass::kVoice) pitch += kMidiPitchCount;
      if (source.instrumentClass == InstrumentClass::kBass) pitch -= kMidiPitchCount;
    }
    if (pitch > highestPitch) std::tie(highest, highestPitch) = std::pair(&source, pitch);
    if (pitch <= lowestPitch) std::tie(lowest, lowestPitch) = std::pair(&source, pitch);
  }
  if (lowest != nullptr) lowest->role = Role::kBass;
  if (highest != nullptr && (highest != lowest || nonEmptyCount == 1))
    highest->role = Role::kMelody;
}

void extractOuterVoice(Parts& parts, Role role, int targetIndex, int firstDonorIndex) {
  const bool isBass = role == Role::kBass;
  const std::vector<bool> isOutermost = markOutermostNotes(parts.notes, isBass ? -1 : 1);
  std::vector<int> donatedCounts(parts.sources.size());
  Note* lastNote = nullptr;
  for (std::size_t index = 0; index < isOutermost.size(); ++index) {
    Note& note = parts.notes[index];
    const bool isLow = note.pitch <= SourceParams::kOuterVoiceSplitPitch;
    if (!isOutermost[index] || note.source < firstDonorIndex || isLow != isBass) continue;
    ++donatedCounts[std::exchange(note.source, targetIndex)];
    Note* previous = std::exchange(lastNote, &note);
    if (previous != nullptr && note.startSeconds > previous->startSeconds + kMinNoteSeconds)
      truncateNote(*previous, note);
  }
  const EnsembleSource& donor =
      parts.sources[std::ranges::max_element(donatedCounts) - donatedCounts.begin()];
  parts.sources[targetIndex] = {
      .instrument = donor.instrument, .instrumentClass = donor.instrumentClass, .role = role};
}

}  // namespace eigennote
