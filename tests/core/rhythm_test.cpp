#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "models/built_in.hpp"
#include "network/network.hpp"
#include "network/sequence.hpp"
#include "rhythm/analysis.hpp"
#include "rhythm/constant_tempo.hpp"
#include "rhythm/pedal.hpp"
#include "signals.hpp"

namespace eigennote {
namespace {

Note createNote(double startSeconds, double durationSeconds, int pitch) {
  return {
      startSeconds, startSeconds + durationSeconds, startSeconds + durationSeconds, pitch, 80, 1};
}

TEST(Network, StreamingOutputMatchesRunSequence) {
  auto createLayer = [seed = 0U](Index inputs, Index outputs) mutable {
    return PackedMatrix(makeRandomRows(inputs, outputs, ++seed) - 0.5F);
  };
  NetworkModel model{createLayer(5, 8), {}, createLayer(8, 8)};
  for (const int step : {1, 3}) {
    model.blocks.push_back(
        {{{-step, 0}, {step, 0}}, 0, createLayer(8, 8), createLayer(24, 8), createLayer(8, 8)});
  }
  const Rows inputs = makeRandomRows(40, 5, 99);
  Network network(model, 1);
  Cells cells(1, 5);
  RowList streamed(8);
  for (Index frame = 0; frame < inputs.rows() + network.getDelayFrames(); ++frame) {
    activateAll(inputs.middleRows(std::min(frame, inputs.rows()), frame < inputs.rows() ? 1 : 0),
                cells);
    streamed.append(network.process(cells).values());
  }
  EXPECT_TRUE(streamed.rows().isApprox(runSequence(model, inputs)));
}

TEST(ConstantTempoGrid, MatchesJitteredAndMissingBeatsButNotTempoDrift) {
  std::vector<Beat> jittered;
  std::vector<Beat> drifting;
  for (int beat = 0; beat < 400; ++beat) {
    if (beat != 150) jittered.push_back({1 + beat * 60 / 93.0 + 0.015 * std::sin(beat * 7.0), 1});
    drifting.push_back({1 + beat * 0.6 + 0.2 * std::sin(beat / 40.0), 1});
  }
  const ConstantTempoGrid grid = fitConstantTempoGrid(jittered);
  EXPECT_DOUBLE_EQ(grid.periodSeconds, 60 / 93.0);
  EXPECT_TRUE(matchesGrid(jittered, grid));
  EXPECT_EQ(snapToGrid(jittered, grid).size(), 400);
  EXPECT_FALSE(matchesGrid(drifting, fitConstantTempoGrid(drifting)));
}

TEST(RhythmAnalysis, IsWellFormedForRandomNotesAndHints) {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): the test must be deterministic.
  std::mt19937 generator(1);
  const auto sampleUniform = [&](double low, double high) {
    return std::uniform_real_distribution(low, high)(generator);
  };
  for (int caseIndex = 0; caseIndex < 48; ++caseIndex) {
    std::vector<Note> notes;
    double seconds = caseIndex % 3;
    for (int count = 0; count < caseIndex % 12 * 2; ++count) {
      notes.push_back(
          createNote(seconds, sampleUniform(0.03, 2), static_cast<int>(sampleUniform(0, 128))));
      seconds += std::max(0.0, sampleUniform(-0.2, 0.7));
    }
    RhythmHints hints{.isSteady = caseIndex % 4 == 1};
    if (caseIndex % 5 < 2) hints.tempoBpm = sampleUniform(20, 400);
    if (caseIndex % 7 < 2) hints.metre = {1 + caseIndex % 13, caseIndex % 2 * 8};
    if (caseIndex % 3 == 1) hints.downbeatSeconds = sampleUniform(0, seconds + 5);

    const RhythmAnalysis analysis =
        analyseRhythm(getBuiltInRhythmModel(), {notes, {}, {}, seconds}, hints);
    const std::vector<double>& beats = analysis.beatSeconds;
    SCOPED_TRACE(caseIndex);
    EXPECT_GE(beats.front(), 0);
    EXPECT_GT(beats.back(), seconds);
    EXPECT_EQ(std::ranges::adjacent_find(beats, std::greater_equal{}), beats.end());
    ASSERT_FALSE(analysis.downbeatSeconds.empty());
    EXPECT_TRUE(std::ranges::includes(beats, analysis.downbeatSeconds));
    EXPECT_EQ(analysis.timeSignatures.at(0).seconds, analysis.downbeatSeconds[0]);
    EXPECT_EQ(analysis.keys.at(0).seconds, analysis.downbeatSeconds[0]);
  }
}

TEST(Pedal, IsDownWhileNotesSoundAfterTheirRelease) {
  std::vector<Note> notes{createNote(0, 0.3, 48), createNote(0.5, 0.3, 55), createNote(3, 0.5, 60)};
  notes[0].endSeconds = notes[1].endSeconds = 2;
  const std::vector<PedalPress> presses = inferPedalPresses(notes);
  ASSERT_EQ(presses.size(), 1);
  EXPECT_LT(presses[0].downSeconds, 0.3);
  EXPECT_NEAR(presses[0].upSeconds, 2, 0.05);
}

}  // namespace
}  // namespace eigennote
