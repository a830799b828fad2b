#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "pitch/pitch_tracker.hpp"
#include "signals.hpp"

namespace eigennote {

TEST(PitchTracker, ChunkSizeDoesNotChangeTheCurve) {
  const Rows audio = synthesiseMelody({60.3});
  const auto trackInChunks = [&](Index chunkSamples) {
    PitchTracker tracker({kAnalysisRateHz, 1}, false);
    for (Index offset = 0; offset < audio.cols(); offset += chunkSamples)
      tracker.push(audio.middleCols(offset, std::min(chunkSamples, audio.cols() - offset)));
    tracker.flush();
    return tracker.takeFrames();
  };
  const PitchFrames expected = trackInChunks(audio.cols());
  const PitchFrames actual = trackInChunks(97);
  ASSERT_EQ(actual.pitches.size(), 100U);
  EXPECT_EQ(actual.confidences, expected.confidences);
  EXPECT_EQ(actual.pitches[45], expected.pitches[45]);
  EXPECT_NEAR(actual.pitches[45], 60.3, 0.01);
  EXPECT_TRUE(std::isnan(actual.pitches[10]));
}

TEST(PitchTracker, LiveModeReportsTheNewestStringWithin150Milliseconds) {
  constexpr double kPluckSeconds = 0.5;
  constexpr double kDelaySeconds = 0.15;
  Rows audio =
      synthesiseSine(pitchToHz(44.7), kPluckSeconds + kDelaySeconds, kAnalysisRateHz, 0.3F);
  const Rows pluck = synthesiseSine(pitchToHz(55.2), kDelaySeconds, kAnalysisRateHz, 0.2F);
  audio.rightCols(pluck.cols()) += pluck;
  PitchTracker tracker({kAnalysisRateHz, 1}, true);
  tracker.push(audio);
  EXPECT_NEAR(tracker.takeFrames().pitches.back(), 55.2, 0.03);
}

}  // namespace eigennote
