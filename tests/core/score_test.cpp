#include <gtest/gtest.h>

#include <fstream>
#include <iterator>
#include <random>
#include <set>

#include "models/built_in.hpp"
#include "score/chord_chart.hpp"
#include "score/chord_shapes.hpp"
#include "score/engraver.hpp"
#include "score/source_chords.hpp"
#include "score/tunings.hpp"
#include "support/viterbi.hpp"

namespace eigennote::score {
namespace {

ScoreModel loadScoreModel() {
  std::ifstream file(MODELS_DIR "/score.bin", std::ios::binary);
  return readScoreModel(std::vector<std::uint8_t>(std::istreambuf_iterator<char>(file), {}));
}

/// Returns notes with random pitches and times for a piano, a guitar and drums.
ScoreInput createRandomInput(unsigned seed, BarSignature bar) {
  constexpr int kBarCount = 8;
  constexpr int kNotesPerSource = 40;
  std::mt19937 random(seed);
  ScoreInput input{.sources = {{.family = SourceFamily::kPiano},
                               {.openStrings = {64, 59, 55, 50, 45, 40}},
                               {.role = Role::kDrums}},
                   .bars = std::vector(kBarCount, bar),
                   .firstCompleteBar = 1,
                   .hasSwing = seed % 2 == 0,
                   .pedalIntervals = {{0.3, 2}},
                   .chordIntervals = {{0, 1}, {1, 99}}};
  for (int beat = 0; beat <= kBarCount * bar.beatCount; ++beat)
    input.beatSeconds.push_back(0.6 * beat);
  const auto sampleSeconds = [&](unsigned maxCentiseconds) {
    return 0.01 * static_cast<double>(random() % maxCentiseconds);
  };
  int index = 0;
  for (ScoreSource& source : input.sources) {
    double start = sampleSeconds(100);
    for (int note = 0; note < kNotesPerSource; ++note) {
      start += sampleSeconds(15);
      const double end = start + sampleSeconds(100);
      source.notes.push_back({index++, start, end, end, static_cast<int>(random() % 128), 80});
    }
  }
  return input;
}

TEST(ViterbiChangeCost, ChangesStateOnlyWhenTheSavingExceedsIt) {
  ViterbiDecoder<> decoder(2);
  for (const float secondStateCost : {1.0F, -1.0F, 1.0F, 1.0F, -1.0F, -1.0F})
    decoder.addStep(std::array{0.0F, secondStateCost}, 1.5F);
  EXPECT_EQ(decoder.findBestPath(), (std::vector{0, 0, 0, 0, 1, 1}));
}

TEST(ViterbiDistanceCost, PrefersANearerState) {
  ViterbiDecoder<> decoder(5);
  decoder.addStep(std::array{0.0F, 9.0F, 9.0F, 9.0F, 9.0F}, 1, 1);
  decoder.addStep(std::array{9.0F, 2.0F, 9.0F, 9.0F, 0.0F}, 1, 1);
  EXPECT_EQ(decoder.findBestPath(), (std::vector{0, 1}));
}

/// Expects every voice to fill its measure. Returns the indices of the notes with a notehead.
std::set<int> expectCompleteMeasures(const Score& score, const Staff& staff) {
  std::set<int> written;
  for (std::size_t bar = 0; bar < staff.size(); ++bar) {
    for (const Voice& voice : staff[bar].voices) {
      int tick = score.barLineTicks[bar];
      for (const Symbol& symbol : voice) {
        tick += symbol.lengthTicks;
        for (const Notehead& head : symbol.heads) written.insert(head.noteIndex);
      }
      EXPECT_EQ(tick, score.barLineTicks[bar + 1]);
    }
  }
  return written;
}

TEST(Engraver, WritesEveryRandomNoteInCompleteMeasures) {
  const ScoreModel model = loadScoreModel();
  unsigned seed = 0;
  for (const BarSignature bar :
       {BarSignature{4, 4, 1, 7}, BarSignature{2, 8, 3, -7}, BarSignature{3, 2, 1, 0}}) {
    const ScoreInput input = createRandomInput(++seed, bar);
    const Score score = engraveScore(input, {.transposeSemitones = 24}, model);
    std::set<int> written;
    for (const Part& part : score.parts) {
      for (const Staff& staff : part.staves) written.merge(expectCompleteMeasures(score, staff));
    }
    for (const NotePlayback& note : score.playback) {
      EXPECT_TRUE(written.contains(note.writtenNoteIndex));
      EXPECT_GT(note.endBeat, note.startBeat);
    }
    EXPECT_EQ(engraveScore(input, {.leadSheet = true}, model).parts[0].staves.size(), 1);
    EXPECT_FALSE(recogniseSourceChords(getBuiltInRhythmModel().harmonyNetwork, input).empty());
  }
}

TEST(Engraver, WritesOnlyTheInflectedLineOfAMixAsItsLeadSheet) {
  ScoreInput input = createRandomInput(1, {4, 4, 1, 0});
  input.sources = {ScoreSource{}};
  for (int beat = 0; beat < 4; ++beat) {
    const double start = 0.6 * beat;
    const double end = start + 0.6;
    input.sources[0].notes.push_back({2 * beat, start, end, end, 76, 70});
    input.sources[0].notes.push_back({2 * beat + 1, start, end, end, 60, 80, 0, false, 20, true});
  }
  const Score score = engraveScore(input, {.leadSheet = true}, loadScoreModel());
  ASSERT_EQ(score.parts.size(), 1);
  EXPECT_EQ(expectCompleteMeasures(score, score.parts[0].staves[0]), (std::set{1, 3, 5, 7}));
}

TEST(Tunings, DropTheLowestStringAndClearAContradictedString) {
  ScoreInput input{.sources = {{.program = 25,
                                .notes = {{.pitch = 40, .string = 6, .fret = 0},
                                          {.pitch = 38, .string = 6, .fret = 0}}}}};
  selectTunings(input);
  EXPECT_EQ(input.sources[0].openStrings, (std::vector{64, 59, 55, 50, 45, 38}));
  EXPECT_EQ(input.sources[0].notes[0].string, 0);
  EXPECT_EQ(input.sources[0].notes[1].string, 6);
}

TEST(ChordChart, SelectsACapoAndFoldsARepeatedPhrase) {
  ChartInput input{.simplify = true, .capo = ChartInput::kEasiestCapo};
  // A flat, D flat, E flat and A flat major, twice.
  for (const int root : {-4, -5, -3, -4, -4, -5, -3, -4}) {
    input.bars.push_back({.number = static_cast<int>(input.bars.size()) + 1,
                          .keyFifths = -4,
                          .beats = std::vector(4, ChartBeat{{root, root, 0}, true, 0})});
  }
  const ChordChart chart = arrangeChordChart(input);
  EXPECT_EQ(chart.capo, 1);
  EXPECT_EQ(findChordShape(chart.bars[0].beats[0].symbol.root, 0), (ChordShape{3, 2, 0, 0, 0, 3}));
  ASSERT_EQ(chart.sections.size(), 1);
  EXPECT_EQ(chart.sections[0].playCount, 2);
}

}  // namespace
}  // namespace eigennote::score
