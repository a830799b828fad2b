#include "notes/postprocessor.hpp"

#include <algorithm>
#include <utility>

#include "notes/params.hpp"

namespace eigennote {
namespace {

/// In a file, the semitone on which a singer settles is chosen with this much look-ahead.
constexpr int kMergeLookAheadFrames = 6;

}  // namespace

NotePostprocessor::NotePostprocessor(NoteThresholds thresholds, NoteSelection selection,
                                     bool isLive, int decoderDelayFrames,
                                     const TuningMeter& tuningMeter)
    : selection_(selection),
      isLive_(isLive),
      tuningMeter_(tuningMeter),
      sungPitchMerger_(isLive ? 0 : kMergeLookAheadFrames),
      tracker_(
          thresholds, Sensitivity(selection.sensitivity), isLive,
          [this](const Note& note) { handleNoteOn(note); },
          [this](const Note& note) { handleNoteOff(note); }),
      totalDelayFrames_(decoderDelayFrames + sungPitchMerger_.getDelayFrames() +
                        tracker_.getDelayFrames()),
      pitchMeter_(totalDelayFrames_, isLive) {
  if (!isLive) bendTracker_.emplace(totalDelayFrames_);
  if (selection.detectsLowConfidenceNotes) {
    const NoteThresholds lowConfidenceThresholds{
        .onset = Sensitivity::kLowConfidenceOnsetThreshold,
        .repeat = Sensitivity::kLowConfidenceOnsetThreshold,
        .frame = thresholds.frame,
        .swell = 1};
    lowConfidenceTracker_.emplace(
        lowConfidenceThresholds, Sensitivity(), isLive, [](const Note& /*note*/) {},
        [this](Note note) {
          note.tuningCents = tuningMeter_.getLatestCents();
          events_.lowConfidenceNotes.push_back(std::move(note));
        });
  }
  events_.startedNotes.reserve(kPitchCount);
  events_.endedNotes.reserve(kPitchCount);
}

void NotePostprocessor::pushSpectra(const AnalysedFrame& frame) {
  pitchMeter_.addFrame(frame.magnitudes);
  if (bendTracker_) bendTracker_->addFrame(frame.features);
}

void NotePostprocessor::pushPrediction(const FramePrediction& newest) {
  const FramePrediction* merged = sungPitchMerger_.process(newest);
  if (merged == nullptr) return;
  FramePrediction prediction = *merged;
  if (NoteParams::kHoldLoneLowTone && !isLive_) holdLoneLowTone(*merged, prediction);
  ++trackedFrameCount_;
  tracker_.push(prediction);
  if (lowConfidenceTracker_) lowConfidenceTracker_->push(prediction);
}

void NotePostprocessor::flush(double durationSeconds) {
  for (int frame = 0; frame < sungPitchMerger_.getDelayFrames(); ++frame) pushPrediction({});
  tracker_.flush();
  if (lowConfidenceTracker_) lowConfidenceTracker_->flush();

  // The last frames extend past the audio.
  for (Note& note : events_.endedNotes) {
    note.endSeconds = std::min(note.endSeconds, durationSeconds);
    note.releaseSeconds = std::min(note.releaseSeconds, durationSeconds);
  }
  const double minSeconds = NoteParams::kDropTruncatedNotes ? kMinNoteSeconds : 1e-3;
  const auto isTruncated = [&](const Note& note) {
    return durationSeconds - note.startSeconds < minSeconds;
  };
  std::erase_if(events_.startedNotes, isTruncated);
  std::erase_if(events_.endedNotes, isTruncated);
  std::erase_if(events_.lowConfidenceNotes, isTruncated);
}

void NotePostprocessor::clearEvents() {
  events_.startedNotes.clear();
  events_.endedNotes.clear();
  events_.lowConfidenceNotes.clear();
}

/// Sets the probabilities of an active low note to 1 while its power is steady and no other pitch
/// is active.
void NotePostprocessor::holdLoneLowTone(const FramePrediction& original,
                                        FramePrediction& modified) const {
  for (int pitchIndex = 0; pitchIndex < NoteParams::kLoneLowTonePitchIndexEnd; ++pitchIndex) {
    if (pitchMeter_.hasSteadyPower(kLowestPitch + pitchIndex, trackedFrameCount_) &&
        original.frameProbability.sum() - original.frameProbability[pitchIndex] < 1)
      modified.frameProbability[pitchIndex] = modified.keyDownProbability[pitchIndex] = 1;
  }
}

void NotePostprocessor::handleNoteOn(Note note) {
  if (note.pitch < selection_.minPitch || note.pitch > selection_.maxPitch) return;
  note.tuningCents = tuningMeter_.getLatestCents();
  pitchMeter_.startNote(note);
  const bool isAboveRange =
      note.pitch == kLowestPitch + kPitchCount - 1 && note.cents > NoteParams::kMaxTopPitchCents;
  if (isAboveRange || (NoteParams::kRejectMainsHum && pitchMeter_.isMainsHum(note))) {
    pitchMeter_.endNote(note);
    return;
  }
  startTuningCents_[note.pitch - kLowestPitch] = note.tuningCents;
  if (bendTracker_) bendTracker_->startNote(note);
  events_.startedNotes.push_back(std::move(note));
}

void NotePostprocessor::handleNoteOff(Note note) {
  const auto tuningCents =
      std::exchange(startTuningCents_[note.pitch - kLowestPitch], std::nullopt);
  if (!tuningCents) return;
  note.tuningCents = *tuningCents;
  pitchMeter_.endNote(note);
  if (bendTracker_) bendTracker_->endNote(note);
  events_.endedNotes.push_back(std::move(note));
}

}  // namespace eigennote
