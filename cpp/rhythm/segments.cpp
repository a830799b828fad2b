#include "rhythm/segments.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "rhythm/metrical_level.hpp"
#include "support/grid.hpp"

namespace eigennote {
namespace {

/// Long enough for nearly every song to be a single segment.
constexpr double kMaxSegmentSeconds = 480;

/// The context that is added on each side of a segment. It must be a whole number of frames.
constexpr double kSegmentOverlapSeconds = 12;

/// The decoder frames at the start of the sound whose flux depends on what precedes it.
constexpr Index kInitialTransientFrames = 8;

/// The minimum gap between one segment's last beat and the next one's first, in periods.
constexpr double kMinJoinGapPeriods = 0.6;

/// Returns the notes that start in [`startSeconds`, `endSeconds`), with times relative to
/// `startSeconds`. Only the fields that the rhythm features read are copied.
std::vector<Note> sliceNotes(std::span<const Note> notes, double startSeconds, double endSeconds) {
  std::vector<Note> slice;
  for (auto note = std::ranges::lower_bound(notes, startSeconds, {}, &Note::startSeconds);
       note != notes.end() && note->startSeconds < endSeconds; ++note) {
    slice.push_back({.startSeconds = note->startSeconds - startSeconds,
                     .endSeconds = note->endSeconds - startSeconds,
                     .releaseSeconds = note->releaseSeconds - startSeconds,
                     .pitch = note->pitch,
                     .velocity = note->velocity});
  }
  return slice;
}

/// Returns a delay of less than one rhythm frame that aligns `input` with the frames. It depends on
/// the music and not on time zero, so a lead-in changes neither the features nor a close decision.
double computeAlignmentDelaySeconds(const RhythmInput& input) {
  if (input.onsetBands.empty()) {
    const std::span<const Note> events = input.notes.empty() ? input.drumHits : input.notes;
    const double frames = events.empty() ? 0 : events.front().startSeconds / kRhythmFrameSeconds;
    return (std::ceil(frames) - frames) * kRhythmFrameSeconds;
  }
  // A rhythm frame is centred on an odd decoder frame, so those should have the more flux energy.
  std::array<double, 2> energyByParity{};
  const auto firstSound = std::ranges::find_if(
      input.onsetBands, [](const OnsetBands& bands) { return bands != OnsetBands{}; });
  for (Index frame = firstSound - input.onsetBands.begin() + kInitialTransientFrames;
       frame < std::ssize(input.onsetBands); ++frame) {
    for (const double flux : input.onsetBands[frame]) energyByParity[frame % 2] += flux * flux;
  }
  return energyByParity[0] > energyByParity[1] ? kFrameSeconds : 0;
}

/// Returns the beats of one interval of `input`, with times relative to the start of `input`.
/// `startSeconds` may be negative.
std::vector<Beat> detectBeatsInInterval(const RhythmModel& model, const RhythmInput& input,
                                        RhythmHints hints, double startSeconds, double endSeconds) {
  const std::vector<Note> notes = sliceNotes(input.notes, startSeconds, endSeconds);
  const std::vector<Note> drumHits = sliceNotes(input.drumHits, startSeconds, endSeconds);
  std::vector<OnsetBands> onsetBands;
  const Index endFrame =
      std::min(std::ssize(input.onsetBands), std::lround(endSeconds / kFrameSeconds));
  for (Index frame = std::lround(startSeconds / kFrameSeconds); frame < endFrame; ++frame)
    onsetBands.push_back(frame < 0 ? OnsetBands{} : input.onsetBands[frame]);
  if (notes.empty() && drumHits.empty() && onsetBands.empty()) return {};
  if (hints.downbeatSeconds) *hints.downbeatSeconds -= startSeconds;
  std::vector<Beat> beats =
      detectSegmentBeats(model, {notes, drumHits, onsetBands, endSeconds - startSeconds}, hints);
  for (Beat& beat : beats) beat.seconds += startSeconds;
  return beats;
}

}  // namespace

std::vector<Beat> detectBeats(const RhythmModel& model, const RhythmInput& input,
                              const RhythmHints& hints) {
  const auto segmentCount = static_cast<int>(input.durationSeconds / kMaxSegmentSeconds) + 1;
  const double segmentSeconds = std::ceil(input.durationSeconds / segmentCount);
  const double delaySeconds = computeAlignmentDelaySeconds(input);
  std::vector<Beat> allBeats;
  for (int segment = 0; segment < segmentCount; ++segment) {
    const double startSeconds = segment * segmentSeconds;
    const double endSeconds = startSeconds + segmentSeconds;
    const std::vector<Beat> beats = detectBeatsInInterval(
        model, input, hints, std::max(0.0, startSeconds - kSegmentOverlapSeconds) - delaySeconds,
        std::min(input.durationSeconds, endSeconds + kSegmentOverlapSeconds));
    if (beats.empty()) continue;
    const double minSeconds =
        allBeats.empty()
            ? -1
            : allBeats.back().seconds + kMinJoinGapPeriods * estimatePeriodSeconds(beats);
    const bool isLastSegment = segment + 1 == segmentCount;
    for (const Beat& beat : beats) {
      if (beat.seconds > minSeconds && (beat.seconds < endSeconds || isLastSegment))
        allBeats.push_back(beat);
    }
  }
  return allBeats;
}

}  // namespace eigennote
