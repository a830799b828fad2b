#include "notes/sung_pitch_merger.hpp"

#include <algorithm>

#include "notes/params.hpp"

namespace eigennote {

SungPitchMerger::SungPitchMerger(int delayFrames)
    : delayFrames_(delayFrames), frames_(delayFrames + 1, {}) {}

const FramePrediction* SungPitchMerger::process(const FramePrediction& newest) {
  frames_[frameCount_++] = newest;
  if (frameCount_ <= delayFrames_) return nullptr;
  const FramePrediction& original = frames_[frameCount_ - 1 - delayFrames_];
  if (!NoteParams::kMergeSungSemitones) return &original;
  FramePrediction::PitchArray meanProbability = FramePrediction::PitchArray::Zero();
  for (int age = 0; age <= delayFrames_; ++age)
    meanProbability += frames_[frameCount_ - 1 - age].frameProbability;
  meanProbability /= static_cast<float>(delayFrames_ + 1);

  merged_ = original;
  for (int lower = 0; lower + 1 < kPitchCount; ++lower) {
    const int stronger = meanProbability[lower + 1] > meanProbability[lower] ? lower + 1 : lower;
    const int weaker = 2 * lower + 1 - stronger;
    if (meanProbability[weaker] == 0 ||
        meanProbability[weaker] > NoteParams::kSecondSingerProbability)
      continue;
    const float movedOnset = original.families(kSung, weaker) * original.onsetProbability[weaker];
    merged_.onsetProbability[weaker] -= movedOnset;
    merged_.onsetProbability[stronger] += movedOnset;
    merged_.frameProbability[stronger] +=
        original.families(kSung, stronger) *
        std::min(original.frameProbability[weaker],
                 NoteParams::kMaxMergeRatio * original.frameProbability[stronger]);
  }
  merged_.onsetProbability = merged_.onsetProbability.max(0.0F).min(1.0F);
  merged_.frameProbability = merged_.frameProbability.min(1.0F);
  return &merged_;
}

}  // namespace eigennote
