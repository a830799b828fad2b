#include "f0/f0_notes.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

#include "f0/f0_params.hpp"

namespace eigennote {
namespace {

/// For a track on which the note decoder detected nothing.
constexpr int kDefaultTrackVelocity = 80;
constexpr float kTrackCentsPerSemitone = 100;

/// The first step whose centre is at or after `seconds`, in [0, track.size()].
Index secondsToStep(double seconds, const F0Track& track) {
  const double step = std::ceil((seconds - f0StepToSeconds(0)) / kF0StepSeconds);
  return std::clamp<Index>(static_cast<Index>(step), 0, std::ssize(track));
}

double getStepStartSeconds(Index step) {
  return std::max(0.0, f0StepToSeconds(static_cast<double>(step) - 0.5));
}

float getFractionalPitch(const Note& note) {
  return static_cast<float>(note.pitch) + note.cents / kTrackCentsPerSemitone;
}

bool isNearPitch(const F0Point& point, float pitch, float toleranceSemitones) {
  return std::abs(point.pitch - pitch) < toleranceSemitones;
}

void eraseShortNotes(std::vector<Note>& notes) {
  std::erase_if(notes, [](const Note& note) {
    return note.endSeconds - note.startSeconds < kMinNoteSeconds;
  });
}

/// Ends each note where the next starts, or where `track` last has its pitch.
void trimNotes(std::vector<Note>& notes, const F0Track& track) {
  for (std::size_t index = 0; index < notes.size(); ++index) {
    Note& note = notes[index];
    if (index + 1 < notes.size())
      note.endSeconds = std::min(note.endSeconds, notes[index + 1].startSeconds);
    if (!F0Params::kTrimNotesToTrack) continue;
    const Index first = secondsToStep(note.startSeconds, track);
    Index end = secondsToStep(note.endSeconds, track);
    while (end > first + 1 && !isNearPitch(track[end - 1], static_cast<float>(note.pitch),
                                           F0Params::kSlideSemitones)) {
      note.endSeconds = getStepStartSeconds(--end);
    }
  }
  eraseShortNotes(notes);
}

/// The steps [firstStep, endStep) of a track, which have about the same pitch.
struct PitchRun {
  [[nodiscard]] bool isShort() const { return endStep - firstStep < F0Params::kMinNoteSteps; }

  Index firstStep;
  Index endStep;
  float meanPitch;
  float meanProbability;
};

/// The runs of `track` outside `notes`. A run ends when two consecutive steps leave its mean pitch.
std::vector<PitchRun> findUncoveredRuns(std::span<const Note> notes, const F0Track& track) {
  F0Track uncovered = track;
  for (const Note& note : notes) {
    std::fill(uncovered.begin() + secondsToStep(note.startSeconds, track),
              uncovered.begin() + secondsToStep(note.endSeconds, track), F0Point{});
  }
  std::vector<PitchRun> runs;
  for (Index step = 0; step < std::ssize(track); ++step) {
    const F0Point& point = uncovered[step];
    if (!point.isVoiced()) continue;
    const F0Point& next = uncovered[std::min(step + 1, std::ssize(track) - 1)];
    const auto continuesRun = [&](const PitchRun& run) {
      return run.endStep == step && isNearPitch(point, run.meanPitch, F0Params::kSlideSemitones) &&
             (isNearPitch(point, run.meanPitch, F0Params::kSamePitchSemitones) ||
              isNearPitch(next, run.meanPitch, F0Params::kSamePitchSemitones));
    };
    if (runs.empty() || !continuesRun(runs.back())) runs.push_back({step, step, 0, 0});
    PitchRun& run = runs.back();
    const auto stepCount = static_cast<float>(++run.endStep - run.firstStep);
    run.meanPitch += (point.pitch - run.meanPitch) / stepCount;
    run.meanProbability += (point.probability - run.meanProbability) / stepCount;
  }
  return runs;
}

Note convertRunToNote(const PitchRun& run, F0Target target, int velocity, float tuningCents) {
  Note note{.startSeconds = getStepStartSeconds(run.firstStep),
            .endSeconds = getStepStartSeconds(run.endStep),
            .pitch = static_cast<int>(std::lround(run.meanPitch)),
            .velocity = velocity,
            .confidence = run.meanProbability,
            .tuningCents = tuningCents};
  note.cents = kTrackCentsPerSemitone * (run.meanPitch - static_cast<float>(note.pitch));
  note.families[target == kVoiceF0 ? kSung : kPlucked] = 1;
  return note;
}

/// Whether `run` directly follows `note` at its pitch. A voice's short run may also slide away.
bool isTailOfNote(const PitchRun& run, const Note& note, F0Target target) {
  const bool maySlide = run.isShort() && target == kVoiceF0;
  const float tolerance = maySlide ? F0Params::kSlideSemitones : F0Params::kSamePitchSemitones;
  return std::abs(run.meanPitch - static_cast<float>(note.pitch)) < tolerance &&
         note.endSeconds > getStepStartSeconds(run.firstStep) - kF0StepSeconds;
}

/// Resamples `track` into `note.bendCents`. Where the track is far from the note, the last value
/// is held.
void copyBendFromTrack(Note& note, const F0Track& track) {
  const auto pitch = static_cast<float>(note.pitch);
  const float tolerance = F0Params::kSlideSemitones + F0Params::kSamePitchSemitones;
  const int frameCount =
      static_cast<int>((note.endSeconds - note.startSeconds) / kFrameSeconds) + 1;
  note.bendCents.clear();
  float cents = note.cents;
  for (int frame = 0; frame < frameCount; ++frame) {
    const double seconds = note.startSeconds + frame * kFrameSeconds;
    const Index step = std::clamp<Index>(secondsToStep(seconds, track), 1, std::ssize(track) - 1);
    const auto fraction = static_cast<float>(
        (seconds - f0StepToSeconds(static_cast<double>(step - 1))) / kF0StepSeconds);
    float weightedSum = 0;
    float weightSum = 0;
    for (const auto& [point, weight] :
         {std::pair(track[step - 1], 1 - fraction), {track[step], fraction}}) {
      if (!isNearPitch(point, pitch, tolerance)) continue;
      weightedSum += weight * (point.pitch - pitch);
      weightSum += weight;
    }
    if (weightSum > 0) cents = kTrackCentsPerSemitone * weightedSum / weightSum;
    note.bendCents.push_back(cents);
  }
}

}  // namespace

float computeTrackAgreement(const Note& note, const F0Track& track) {
  const Index first = secondsToStep(note.startSeconds, track);
  const Index end =
      std::min(std::max(secondsToStep(note.endSeconds, track), first + 1), std::ssize(track));
  const auto matchCount =
      std::count_if(track.begin() + first, track.begin() + end, [&](const F0Point& point) {
        return isNearPitch(point, getFractionalPitch(note), F0Params::kSamePitchSemitones);
      });
  return static_cast<float>(matchCount) / static_cast<float>(std::max<Index>(1, end - first));
}

double computeTrackCoverage(const F0Track& track, std::span<const Note> notes) {
  double coveredSeconds = 0;
  for (const Note& note : notes)
    coveredSeconds += computeTrackAgreement(note, track) * (note.endSeconds - note.startSeconds);
  const auto voicedCount = std::ranges::count_if(track, &F0Point::isVoiced);
  return coveredSeconds / (kF0StepSeconds * static_cast<double>(voicedCount + 1));
}

void fillUnvoicedSteps(F0Track& track, const Note& note) {
  const Index end = secondsToStep(note.endSeconds, track);
  for (Index step = secondsToStep(note.startSeconds, track); step < end; ++step) {
    if (!track[step].isVoiced()) track[step] = {getFractionalPitch(note), note.confidence};
  }
}

std::vector<Note> convertTrackToNotes(F0Target target, const F0Track& track,
                                      std::vector<Note> detectedNotes, float tuningCents,
                                      double durationSeconds) {
  trimNotes(detectedNotes, track);
  const int firstVelocity =
      detectedNotes.empty() ? kDefaultTrackVelocity : detectedNotes.front().velocity;
  std::vector<Note> notes;
  auto next = detectedNotes.begin();
  for (const PitchRun& run : findUncoveredRuns(detectedNotes, track)) {
    while (next != detectedNotes.end() && secondsToStep(next->startSeconds, track) < run.endStep)
      notes.push_back(*next++);
    if (F0Params::kMergeTails && !notes.empty() && isTailOfNote(run, notes.back(), target)) {
      notes.back().endSeconds = getStepStartSeconds(run.endStep);
    } else if (!run.isShort()) {
      const int velocity = notes.empty() ? firstVelocity : notes.back().velocity;
      notes.push_back(convertRunToNote(run, target, velocity, tuningCents));
    }
  }
  notes.insert(notes.end(), next, detectedNotes.end());

  double maxEndSeconds = durationSeconds;
  for (Note& note : std::views::reverse(notes)) {
    note.releaseSeconds = note.endSeconds = std::min(note.endSeconds, maxEndSeconds);
    if (target == kVoiceF0) copyBendFromTrack(note, track);
    maxEndSeconds = std::min(maxEndSeconds, note.startSeconds);
  }
  eraseShortNotes(notes);
  return notes;
}

}  // namespace eigennote
