#include "notes/note_tracker.hpp"

#include <algorithm>
#include <utility>

#include "notes/params.hpp"
#include "notes/sung_notes.hpp"

namespace eigennote {
namespace {

// These set delays and buffer sizes, so they are not in NoteParams.

/// A note ends after this many consecutive frames below the frame threshold.
constexpr int kQuietFramesToEnd = 3;
/// A note without an onset starts after this many consecutive frames above the swell threshold.
constexpr int kSwellFramesToStart = 10;
/// A pending note is emitted or dropped at this age, by which a singer has reached the pitch.
/// `PitchMeter` and `BendTracker` retain spectra for no longer.
constexpr double kMaxPendingSeconds = 0.32;

}  // namespace

NoteTracker::NoteTracker(NoteThresholds thresholds, Sensitivity sensitivity, bool isLive,
                         Sink onNoteOn, Sink onNoteOff)
    : thresholds_(thresholds),
      minConfidence_(sensitivity.getMinConfidence()),
      isLive_(isLive),
      onsetDetector_(thresholds, sensitivity, isLive),
      onNoteOn_(std::move(onNoteOn)),
      onNoteOff_(std::move(onNoteOff)),
      predictions_(kSwellFramesToStart + 2 * OnsetDetector::kPeakRadiusFrames +
                       OnsetDetector::kSlowAttackFrames,
                   {}) {}

void NoteTracker::push(const FramePrediction& prediction) {
  predictions_[frameCount_] = prediction;
  const std::int64_t frame = frameCount_++ - onsetDetector_.getLookAheadFrames();
  const FramePrediction& current = predictions_[frame];
  onsetDetector_.updateSingingLevel(current);
  for (int pitchIndex = 0; pitchIndex < kPitchCount; ++pitchIndex)
    updatePitch(pitchIndex, frame, current.onsetProbability[pitchIndex] > 0);
}

void NoteTracker::flush() {
  for (int frame = 0; frame < getDelayFrames(); ++frame) push({});
}

int NoteTracker::getDelayFrames() const {
  return onsetDetector_.getLookAheadFrames() + kQuietFramesToEnd;
}

void NoteTracker::updatePitch(int pitchIndex, std::int64_t frame, bool mayHaveOnset) {
  const PitchState& state = states_[pitchIndex];
  const std::optional<Onset> onset =
      mayHaveOnset ? onsetDetector_.detectOnset(predictions_, frame, pitchIndex,
                                                state.note && !isReplaceable(state))
                   : std::nullopt;
  if (onset) {
    startNote(pitchIndex, frame, *onset);
  } else if (state.note) {
    updateActiveNote(pitchIndex, frame);
  } else {
    detectSwell(pitchIndex, frame);
  }
}

/// Detects the key release and the end of the note at `pitchIndex`.
void NoteTracker::updateActiveNote(int pitchIndex, std::int64_t frame) {
  PitchState& state = states_[pitchIndex];
  if (!state.note) return;
  const FramePrediction& prediction = predictions_[frame];
  const float probability = prediction.frameProbability[pitchIndex];
  const double releaseSeconds =
      frameToSeconds(static_cast<double>(frame) - 0.5) - NoteParams::kDamperSeconds;
  const double ageSeconds = releaseSeconds - state.note->startSeconds;
  if (!state.isReleased && ageSeconds > kMinNoteSeconds &&
      prediction.keyDownProbability[pitchIndex] < NoteParams::kMinKeyDownRatio * probability) {
    state.isReleased = true;
    state.note->releaseSeconds = releaseSeconds;
  }
  state.familySums += probability * prediction.families.col(pitchIndex);
  const bool isSustained = state.isMostly(kSung) || state.isMostly(kSustained);
  const float threshold =
      thresholds_.frame * (isSustained ? NoteParams::kSustainedFrameThresholdScale : 1);
  const bool isQuiet = getNoteProbability(states_, pitchIndex, prediction) < threshold;
  state.quietFrameCount = isQuiet ? state.quietFrameCount + 1 : 0;
  if (state.quietFrameCount == kQuietFramesToEnd) {
    endNote(pitchIndex, frameToSeconds(static_cast<double>(frame - kQuietFramesToEnd) + 0.5));
  } else if (!state.isNoteOnEmitted) {
    updatePendingNote(pitchIndex, prediction, ageSeconds);
  }
}

/// Accumulates evidence for a pending note, and then emits it, drops it or leaves it pending.
void NoteTracker::updatePendingNote(int pitchIndex, const FramePrediction& prediction,
                                    double ageSeconds) {
  PitchState& state = states_[pitchIndex];
  if (getNoteProbability(states_, pitchIndex, prediction) > NoteParams::kConfirmProbability)
    ++state.confirmFrameCount;
  accumulatePitchWeights(states_, pitchIndex, prediction);
  const bool isTimedOut = ageSeconds > kMaxPendingSeconds;
  const bool isPitchKnown = !state.isMostly(kSung) ||
                            std::ranges::max(state.pitchWeights) > NoteParams::kMinSungPitchWeight;
  if (isConfirmed(state) && (isTimedOut || (isLive_ && isPitchKnown))) {
    emitNoteOn(finalizePitch(states_, pitchIndex));
  } else if (isTimedOut) {
    state = {};
  }
}

/// Starts a note at a pitch that fades in with no onset.
void NoteTracker::detectSwell(int pitchIndex, std::int64_t frame) {
  PitchState& state = states_[pitchIndex];
  const float probability = predictions_[frame].frameProbability[pitchIndex];
  if (!NoteParams::kDetectSwells || probability <= thresholds_.swell ||
      pitchIndex < NoteParams::kMinSwellPitchIndex) {
    state.swellFrameCount = 0;
    return;
  }
  const bool mayBePartial = NoteParams::kRejectOctaveSwells && pitchIndex >= kSemitonesPerOctave &&
                            states_[pitchIndex - kSemitonesPerOctave].note;
  const bool isDrift =
      NoteParams::kRejectSungDriftSwells &&
      (hasSungNote(states_, pitchIndex - 1) || hasSungNote(states_, pitchIndex + 1));
  const float confidence = probability * thresholds_.onset;
  const bool isRejected = mayBePartial || isDrift || confidence < minConfidence_;
  state.swellFrameCount = isRejected ? 0 : state.swellFrameCount + 1;
  if (state.swellFrameCount < kSwellFramesToStart) return;
  const std::int64_t firstFrame = frame - kSwellFramesToStart + 1;
  startNote(pitchIndex, firstFrame, {static_cast<double>(firstFrame) - 0.5, confidence});
  state.confirmFrameCount = kSwellFramesToStart;
}

/// Ends any note at `pitchIndex` and starts a new one, unless `onset` belongs to an active note.
void NoteTracker::startNote(int pitchIndex, std::int64_t frame, Onset onset) {
  PitchState& state = states_[pitchIndex];
  const FramePrediction& prediction = predictions_[frame];
  // A repeated note cannot be verified by later frames, since its pitch is already active.
  const bool needsConfirmation = onset.needsConfirmation && !state.isNoteOnEmitted;
  if (state.note && isReplaceable(state)) {
    if (onset.confidence < state.note->confidence) return;
    state = {};
  }
  double startSeconds = std::max(0.0, frameToSeconds(onset.exactFrame));
  const double minIntervalSeconds =
      state.isMostly(kSung) ? NoteParams::kMinSyllableSeconds : NoteParams::kMinRepeatSeconds;
  const auto isTooEarly = [&](double seconds) {
    return state.note && seconds - state.note->startSeconds < minIntervalSeconds;
  };
  if (isTooEarly(startSeconds)) return;

  if (PitchState* scoop = findScoop(states_, pitchIndex, startSeconds);
      scoop != nullptr && scoop->note) {
    const double scoopSeconds = scoop->note->startSeconds;
    const auto [weaker, stronger] = std::minmax({onset.confidence, scoop->note->confidence});
    if (scoop->isNoteOnEmitted) {
      // A note-on cannot be retracted, so the scoop keeps its pitch and absorbs this onset.
      if (startSeconds - scoopSeconds < NoteParams::kMinSyllableSeconds) return;
    } else if (prediction.families(kSung, pitchIndex) > 0.5F && !isTooEarly(scoopSeconds) &&
               weaker < NoteParams::kMinDistinctOnsetProbability) {
      startSeconds = scoopSeconds;
      onset.confidence = stronger;
      *scoop = {};
    }
  }

  endNote(pitchIndex, startSeconds);
  state.note = {
      .startSeconds = startSeconds,
      .endSeconds = startSeconds,
      .releaseSeconds = startSeconds,
      .pitch = kLowestPitch + pitchIndex,
      .velocity = velocityEstimator_.estimateVelocity(
          pitchIndex, startSeconds, prediction.strengthDb[pitchIndex], prediction.overallLevelDb),
      .confidence = onset.confidence};
  state.familySums = prediction.families.col(pitchIndex);
  if (!needsConfirmation && !state.isMostly(kSung)) emitNoteOn(state);
}

/// Emits the note at `pitchIndex`, unless it is pending and unconfirmed or too short, and resets
/// the pitch's state.
void NoteTracker::endNote(int pitchIndex, double endSeconds) {
  PitchState& current = states_[pitchIndex];
  const bool isAccepted =
      current.note &&
      (current.isNoteOnEmitted || (isConfirmed(current) && endSeconds - current.note->startSeconds >
                                                               NoteParams::kMaxGlideSeconds));
  PitchState& state = isAccepted ? finalizePitch(states_, pitchIndex) : current;
  if (isAccepted) emitNoteOn(state);
  if (isAccepted && state.note) {
    Note& note = *state.note;
    note.endSeconds = std::max(endSeconds, note.startSeconds + kMinNoteSeconds);
    note.releaseSeconds =
        state.isReleased ? std::min(note.releaseSeconds, note.endSeconds) : note.endSeconds;
    Families::Map(note.families.data()) = state.familySums / (state.familySums.sum() + 1e-9F);
    onNoteOff_(note);
  }
  state = {};
}

/// Does nothing if the note-on has already been emitted.
void NoteTracker::emitNoteOn(PitchState& state) {
  if (state.note && !std::exchange(state.isNoteOnEmitted, true)) onNoteOn_(*state.note);
}

/// Whether a stronger onset replaces the note, whose own onset probability may still have been
/// rising. That applies to pending live notes, except sung ones, which only the next syllable ends.
bool NoteTracker::isReplaceable(const PitchState& state) const {
  return isLive_ && state.note && !state.isNoteOnEmitted && !state.isMostly(kSung);
}

/// Whether a pending note has had enough confident frames. Only live mode requires any.
bool NoteTracker::isConfirmed(const PitchState& state) const {
  const float requiredFrames = state.isMostly(kSung) ? NoteParams::kMinSpeechConfirmFrames *
                                                           (1 - onsetDetector_.getSingingLevel())
                                                     : NoteParams::kMinConfirmFrames;
  return !isLive_ || static_cast<float>(state.confirmFrameCount) >= requiredFrames;
}

}  // namespace eigennote
