#include "rhythm/analysis.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "rhythm/constant_tempo.hpp"
#include "rhythm/params.hpp"
#include "rhythm/segments.hpp"
#include "support/grid.hpp"

namespace eigennote {
namespace {

/// For input that is too short or too sparse for beat tracking.
constexpr double kDefaultTempoBpm = 120;
constexpr TimeSignature kDefaultMetre{4, 4};

/// The number of beats at each end whose period is extrapolated into the silence beyond.
constexpr std::size_t kExtrapolationBeatCount = 7;

/// Returns a copy of `notes` in which each bass note is released at its end.
std::vector<Note> extendBassReleases(std::span<const Note> notes) {
  std::vector<Note> extended(notes.begin(), notes.end());
  std::array<double, kMidiPitchCount> endSecondsByPitch{};
  for (Note& note : extended) {
    const bool isBass = std::all_of(
        endSecondsByPitch.begin(), endSecondsByPitch.begin() + note.pitch, [&](double endSeconds) {
          return endSeconds < note.startSeconds + RhythmParams::kBassOverlapToleranceSeconds;
        });
    if (isBass) note.releaseSeconds = note.endSeconds;
    endSecondsByPitch[note.pitch] = note.endSeconds;
  }
  return extended;
}

/// Returns two beats at the hinted or default tempo, from the hinted downbeat or the first note.
/// Fills in the downbeat and the metre of `hints` where they are absent.
std::vector<Beat> createDefaultBeats(std::span<const Note> notes, RhythmHints& hints) {
  const double startSeconds =
      hints.downbeatSeconds.value_or(notes.empty() ? 0 : notes.front().startSeconds);
  hints.downbeatSeconds = startSeconds;
  hints.metre = hints.metre.value_or(kDefaultMetre);
  return {{startSeconds}, {startSeconds + 60 / hints.tempoBpm.value_or(kDefaultTempoBpm)}};
}

/// If `targetSeconds` lies before or after `beats`, adds evenly spaced beats that end exactly on
/// it.
void extendBeatsTo(std::vector<Beat>& beats, double targetSeconds) {
  const double periodSeconds = estimatePeriodSeconds(beats);
  // Each iteration appends and then reverses, so the second extends the start and restores the
  // order.
  for (const int direction : {1, -1}) {
    const double edgeSeconds = beats.back().seconds;
    const long count = std::lround(direction * (targetSeconds - edgeSeconds) / periodSeconds);
    for (long step = 1; step <= count; ++step) {
      beats.push_back({std::lerp(edgeSeconds, targetSeconds,
                                 static_cast<double>(step) / static_cast<double>(count))});
    }
    std::ranges::reverse(beats);
  }
}

/// Replaces `beats` with a constant-tempo grid if `hints` ask for one or the beats fit one. Returns
/// whether it did.
bool applyConstantTempo(std::vector<Beat>& beats, const RhythmHints& hints) {
  ConstantTempoGrid grid = hints.isSteady && hints.tempoBpm
                               ? ConstantTempoGrid{beats.front().seconds, 60 / *hints.tempoBpm}
                               : fitConstantTempoGrid(beats);
  if (hints.isSteady && hints.downbeatSeconds) grid.originSeconds = *hints.downbeatSeconds;
  const bool isConstantTempo =
      hints.isSteady || (RhythmParams::kSnapToConstantTempo && matchesGrid(beats, grid));
  if (isConstantTempo) beats = snapToGrid(beats, grid);
  return isConstantTempo;
}

double estimateEdgePeriodSeconds(std::span<const PositionedBeat> beats, bool isAtEnd) {
  const std::size_t count = std::min(kExtrapolationBeatCount, beats.size());
  std::vector<double> beatSeconds;
  for (const PositionedBeat& positioned : isAtEnd ? beats.last(count) : beats.first(count)) {
    beatSeconds.push_back(positioned.beat.seconds);
  }
  return estimatePeriodSeconds(beatSeconds);
}

/// Extrapolates `beats` back to time zero, and forwards until they pass `durationSeconds` and
/// include a downbeat.
void extrapolateBeats(std::vector<PositionedBeat>& beats, double durationSeconds) {
  const auto createAdjacentBeat = [](const PositionedBeat& from, int direction,
                                     double periodSeconds) {
    return PositionedBeat{{from.beat.seconds + direction * periodSeconds},
                          (from.beatInBar + from.beatsPerBar + direction) % from.beatsPerBar,
                          from.beatsPerBar};
  };
  const double firstPeriodSeconds = estimateEdgePeriodSeconds(beats, false);
  const double lastPeriodSeconds = estimateEdgePeriodSeconds(beats, true);
  std::ranges::reverse(beats);
  while (beats.back().beat.seconds >= firstPeriodSeconds) {
    beats.push_back(createAdjacentBeat(beats.back(), -1, firstPeriodSeconds));
  }
  std::ranges::reverse(beats);
  bool hasDownbeat = std::ranges::contains(beats, 0, &PositionedBeat::beatInBar);
  while (!hasDownbeat || beats.back().beat.seconds <= durationSeconds) {
    beats.push_back(createAdjacentBeat(beats.back(), 1, lastPeriodSeconds));
    hasDownbeat = hasDownbeat || beats.back().beatInBar == 0;
  }
}

}  // namespace

RhythmAnalysis analyseRhythm(const RhythmModel& model, const RhythmInput& input,
                             RhythmHints hints) {
  RhythmInput beatInput = input;
  std::vector<Note> extendedNotes;
  const bool isFromAudio = !input.onsetBands.empty();
  if (RhythmParams::kExtendBassReleases && isFromAudio)
    beatInput.notes = extendedNotes = extendBassReleases(input.notes);

  std::vector<Beat> beats = detectBeats(model, beatInput, hints);
  if (std::ssize(beats) < RhythmParams::kMinBeatCount)
    beats = createDefaultBeats(input.notes, hints);
  if (hints.downbeatSeconds) extendBeatsTo(beats, *hints.downbeatSeconds);
  const bool isConstantTempo = applyConstantTempo(beats, hints);

  std::vector<PositionedBeat> positioned = assignBarPositions(beats, hints, isConstantTempo);
  RhythmAnalysis analysis{.hasSwing = detectSwing(positioned) &&
                                      !(hints.metre && hints.metre->isCompound())};
  extrapolateBeats(positioned, input.durationSeconds);
  for (auto& [beat, beatInBar, beatsPerBar] : positioned) {
    // The beat of a note at time zero can be slightly negative.
    beat.seconds = std::max(0.0, beat.seconds);
    analysis.beatSeconds.push_back(beat.seconds);
    if (beatInBar == 0) analysis.downbeatSeconds.push_back(beat.seconds);
  }
  analysis.timeSignatures = detectTimeSignatures(positioned, hints);
  analysis.keys =
      detectKeys(model.harmonyNetwork, input.notes, analysis.beatSeconds, analysis.downbeatSeconds);
  return analysis;
}

}  // namespace eigennote
