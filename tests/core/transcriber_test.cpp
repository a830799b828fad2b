#include "notes/transcriber.hpp"

#include <gtest/gtest.h>

#include "models/built_in.hpp"
#include "signals.hpp"

namespace eigennote {
namespace {

std::vector<Note> transcribe(const Rows& audio, int rateHz, Index chunkSamples) {
  Transcriber transcriber({rateHz, static_cast<int>(audio.rows())}, getBuiltInDictionary(),
                          getBuiltInDecoder());
  std::vector<Note> notes;
  const auto collectNotes = [&](const auto& ended) { notes.append_range(ended); };
  for (Index first = 0; first < audio.cols(); first += chunkSamples) {
    collectNotes(
        transcriber.push(audio.middleCols(first, std::min(chunkSamples, audio.cols() - first))));
  }
  collectNotes(transcriber.flush());
  return notes;
}

TEST(Transcriber, FindsAMelody) {
  const std::vector<double> pitches{48, 60, 60, 67, 76};
  const auto notes = transcribe(synthesiseMelody(pitches), kAnalysisRateHz, 4096);
  ASSERT_EQ(notes.size(), pitches.size());
  for (std::size_t i = 0; i < notes.size(); ++i) {
    const double start = 0.25 + 0.5 * static_cast<double>(i);
    EXPECT_EQ(notes[i].pitch, pitches[i]);
    EXPECT_NEAR(notes[i].startSeconds, start, 0.02);
    EXPECT_NEAR(notes[i].endSeconds, start + 0.4, 0.1);
  }
}

TEST(Transcriber, NotesAreIndependentOfChunkSize) {
  const Rows audio = synthesiseMelody({55, 62, 59, 71, 64, 50, 57, 66}, 22050).replicate(2, 1);
  const auto expected = transcribe(audio, 22050, audio.cols());
  ASSERT_EQ(expected.size(), 8);
  for (const Index chunkSamples : {1, 1103})
    EXPECT_EQ(transcribe(audio, 22050, chunkSamples), expected);
}

TEST(Transcriber, SilenceOfAnyLengthGivesNoNotes) {
  for (const Index length : {0, 1, 100, 50000}) {
    EXPECT_TRUE(transcribe(Rows::Zero(1, length), 44100, 999).empty());
  }
}

TEST(NoteTracker, InterpolatesOnsetsAndSplitsRepeatedNotes) {
  std::vector<Note> notes;
  NoteTracker tracker(
      {0.5, 0.6, 0.5, 0.7}, Sensitivity(), false, [](const Note& /*note*/) {},
      [&](const Note& note) { notes.push_back(note); });
  for (int frame = 0; frame < 60; ++frame) {
    FramePrediction prediction;
    prediction.onsetProbability[39] = frame == 10 || frame == 11 || frame == 20 ? 0.9F : 0.0F;
    prediction.frameProbability[39] = frame >= 10 && frame < 30 && frame != 25 ? 1.0F : 0.0F;
    prediction.frameProbability[50] = frame >= 40 ? 1.0F : 0.0F;
    tracker.push(prediction);
  }
  tracker.flush();
  ASSERT_EQ(notes.size(), 3);
  EXPECT_DOUBLE_EQ(notes[0].startSeconds, frameToSeconds(10.5));
  EXPECT_DOUBLE_EQ(notes[0].endSeconds, frameToSeconds(20));
  EXPECT_DOUBLE_EQ(notes[1].endSeconds, frameToSeconds(29.5));
  EXPECT_EQ(notes[2].pitch, 71);
  EXPECT_DOUBLE_EQ(notes[2].startSeconds, frameToSeconds(39.5));
  EXPECT_DOUBLE_EQ(notes[2].endSeconds, frameToSeconds(59.5));
}

}  // namespace
}  // namespace eigennote
