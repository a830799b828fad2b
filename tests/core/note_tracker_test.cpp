#include "notes/note_tracker.hpp"

#include <gtest/gtest.h>

#include "notes/sung_notes.hpp"

namespace eigennote {
namespace {

/// The prediction for one pitch in the frames [`firstFrame`, `endFrame`).
struct PredictedSpan {
  int pitch;
  int firstFrame;
  int endFrame;
  float onset;
  Family family = kSung;
  float frameProbability = 1;
};

struct TrackerOutput {
  std::vector<Note> notes;
  std::vector<int> pitches;
  std::vector<int> noteOnFrames;
};

TrackerOutput runTracker(const std::vector<PredictedSpan>& spans, bool isLive,
                         float sensitivity = Sensitivity::kDefault) {
  TrackerOutput output;
  int frame = 0;
  NoteTracker tracker(
      {0.6F, 0.7F, 0.3F, 0.8F}, Sensitivity(sensitivity), isLive,
      [&](const Note& note) {
        output.pitches.push_back(note.pitch);
        output.noteOnFrames.push_back(frame);
      },
      [&](const Note& note) { output.notes.push_back(note); });
  for (; frame < 200; ++frame) {
    FramePrediction prediction;
    for (const PredictedSpan& span : spans) {
      if (frame < span.firstFrame || frame >= span.endFrame) continue;
      const int pitchIndex = span.pitch - kLowestPitch;
      prediction.onsetProbability[pitchIndex] = frame == span.firstFrame ? span.onset : 0;
      prediction.frameProbability[pitchIndex] = prediction.keyDownProbability[pitchIndex] =
          span.frameProbability;
      prediction.families(span.family, pitchIndex) = 1;
    }
    tracker.push(prediction);
  }
  tracker.flush();
  EXPECT_EQ(output.notes.size(), output.pitches.size());
  return output;
}

/// Raises the singing level to 1.
constexpr PredictedSpan kLongNote{55, 30, 90, 0.9F};

TEST(NoteTracker, MergesAScoopIntoItsTargetNote) {
  const TrackerOutput output =
      runTracker({kLongNote, {59, 100, 107, 0.4F}, {60, 107, 140, 0.8F}}, false);
  ASSERT_EQ(output.pitches, std::vector({55, 60}));
  EXPECT_NEAR(output.notes[1].startSeconds, frameToSeconds(100), 1e-3);
}

TEST(NoteTracker, KeepsTwoConfidentOnsetsASemitoneApart) {
  EXPECT_EQ(runTracker({kLongNote, {59, 100, 107, 0.9F}, {60, 107, 140, 0.9F}}, false).pitches,
            std::vector({55, 59, 60}));
}

TEST(NoteTracker, AssignsASungNoteToItsMostProbableSemitone) {
  for (const bool isLive : {false, true}) {
    const TrackerOutput output =
        runTracker({kLongNote, {59, 100, 103, 0.9F, kSung, 0.4F}, {60, 102, 140, 0}}, isLive);
    ASSERT_EQ(output.pitches, std::vector({55, 60}));
    EXPECT_EQ(output.notes[1].pitch, 60);
  }
}

TEST(NoteTracker, LiveModeKeepsAShortSyllableOnlyDuringSinging) {
  const PredictedSpan syllable{60, 100, 107, 0.9F};
  EXPECT_TRUE(runTracker({syllable}, true).pitches.empty());
  EXPECT_EQ(runTracker({kLongNote, syllable}, true).pitches, std::vector({55, 60}));
}

TEST(NoteTracker, LiveModeDelaysAWeakOnsetUntilItIsConfirmed) {
  const TrackerOutput output = runTracker(
      {{60, 30, 60, 0.7F, kPiano}, {64, 70, 99, 0.4F, kPiano}, {67, 110, 140, 0.4F, kPiano, 0.5F}},
      true);
  EXPECT_EQ(output.pitches, std::vector({60, 64}));
  EXPECT_EQ(output.noteOnFrames, std::vector({30, 73}));
}

TEST(NoteTracker, SensitivityLimitsTheConfidenceOfNotes) {
  const std::vector<PredictedSpan> spans{{60, 10, 30, 0.99F, kPiano, 0.7F},
                                         {62, 40, 60, 0.7F, kPiano, 0.7F},
                                         {64, 70, 90, 0.4F, kPiano, 0.7F},
                                         {65, 100, 120, 0.1F, kPiano, 0.7F}};
  EXPECT_EQ(runTracker(spans, false, 0).pitches, std::vector({60}));
  EXPECT_EQ(runTracker(spans, false, 0.5F).pitches, std::vector({60, 62}));
  EXPECT_EQ(runTracker(spans, false, 0.75F).pitches, std::vector({60, 62, 64}));
  EXPECT_EQ(runTracker(spans, false, 1).pitches, std::vector({60, 62, 64, 65}));
}

TEST(SnapSungPitch, MovesOnlyASungNoteToTheNearestSemitone) {
  Note note{.pitch = 60, .cents = -70};
  snapSungPitch(note);
  EXPECT_EQ(note.pitch, 60);
  note.families[kSung] = 1;
  snapSungPitch(note);
  EXPECT_EQ(note.pitch, 59);
  EXPECT_EQ(note.cents, 30);
}

}  // namespace
}  // namespace eigennote
