#include "sources/source_analysis.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <iterator>

#include "drums/groove.hpp"
#include "signals.hpp"
#include "sources/specified_parts.hpp"
#include "stems/separator.hpp"
#include "support/error.hpp"
#include "support/indices.hpp"

namespace eigennote {
namespace {

const SongNetworks& loadSongNetworks() {
  static const SongNetworks kNetworks = [] {
    std::ifstream file(MODELS_DIR "/songs.bin", std::ios::binary);
    const std::vector<std::uint8_t> bytes{std::istreambuf_iterator(file), {}};
    return readSongNetworks(bytes);
  }();
  return kNetworks;
}

SourceFeatures extractSourceFeatures(const Rows& audio, const std::vector<Note>& notes) {
  SourceFeatureExtractor extractor(
      {kAnalysisRateHz, static_cast<int>(audio.rows())}, loadSongNetworks(),
      {.notes = notes, .noteIndices = makeIndices<std::int32_t>(notes.size())}, 0);
  extractor.push(audio);
  SourceFeatures features;
  features.appendSegment(extractor.flush());
  return features;
}

/// Separates the sum of `expectedStems`, which are mono and 1 s long, and compares each stem
/// outside the onset and offset transients.
void expectSeparatedStems(int sampleRateHz, const StemPlan& plan,
                          const std::vector<Rows>& expectedStems) {
  Rows mix = Rows::Zero(1, sampleRateHz);
  for (const Rows& stem : expectedStems) mix += stem;
  Separator separator({sampleRateHz, 1}, plan);
  auto stems = separator.push(mix);
  const auto& tails = separator.flush();
  ASSERT_EQ(stems.size(), plan.stemCount + 1);
  for (std::size_t index = 0; index < expectedStems.size(); ++index) {
    stems[index].append_range(tails[index]);
    ASSERT_EQ(stems[index].size(), sampleRateHz);
    const Rows error = Rows::Map(stems[index].data(), 1, sampleRateHz) - expectedStems[index];
    const Index margin = sampleRateHz * 18 / 100;
    EXPECT_LT(error.middleCols(margin, sampleRateHz - 2 * margin).abs().maxCoeff(), 0.02) << index;
  }
}

const std::vector<Note> kDuetNotes{{0, 1, 1, 69, 80, 1, 0}, {0, 1, 1, 74, 80, 1, 1}};

TEST(SourceAnalysis, SeparatesNotesWhoseSourcesAreSpecified) {
  const std::vector<Rows> tones{synthesiseSine(440, 1), synthesiseSine(pitchToHz(74), 1)};
  const SourceFeatures features = extractSourceFeatures(tones[0] + tones[1], kDuetNotes);
  const std::vector groups{StemGroup::kOther, StemGroup::kOther};
  const Parts parts = completeSpecifiedParts(
      analyseSources(features, kDuetNotes, loadSongNetworks(), 0, 1), groups, {});
  expectSeparatedStems(kAnalysisRateHz,
                       {parts.notes, parts.partials, parts.hits, groups, parts.outputCount}, tones);
}

TEST(SourceAnalysis, ThrowsIfTheFeaturesHaveAnotherNoteCount) {
  const SourceFeatures features = extractSourceFeatures(synthesiseSine(440, 0.1), {});
  EXPECT_THROW(analyseSources(features, kDuetNotes, loadSongNetworks(), 0, 0.1), Error);
}

TEST(SourceFeatures, MeasuresThePanOfEachNote) {
  Rows stereo(2, kAnalysisRateHz);
  stereo << 1.6F * synthesiseSine(440, 1) + 0.7F * synthesiseSine(pitchToHz(74), 1),
      0.4F * synthesiseSine(440, 1) + 1.3F * synthesiseSine(pitchToHz(74), 1);
  const SourceFeatures features = extractSourceFeatures(stereo, kDuetNotes);
  EXPECT_NEAR(features.timbres[0].pan, 0.6, 0.03);
  EXPECT_NEAR(features.timbres[1].pan, -0.3, 0.03);
}

TEST(SongNetworks, ContextIsTheLargerSumOfTheBlocksRadii) {
  NetworkModel model = loadSongNetworks().drums;
  model.blocks.resize(2, model.blocks.front());
  model.blocks[0].neighbours = {{-4, 0}, {1, 0}};
  model.blocks[1].neighbours = {{-32, 0}, {8, 0}};
  EXPECT_EQ(getContextFrames(model), 36);
}

TEST(Separator, SeparatesTwoTonesAndLeavesAThirdInTheRest) {
  constexpr int kSampleRateHz = 22050;
  expectSeparatedStems(
      kSampleRateHz,
      {.notes = kDuetNotes, .groups = {StemGroup::kOther, StemGroup::kOther}, .stemCount = 2},
      {synthesiseSine(440, 1, kSampleRateHz), synthesiseSine(pitchToHz(74), 1, kSampleRateHz),
       synthesiseSine(150, 1, kSampleRateHz)});
}

TEST(Groove, RetainsALowConfidenceHitOnlyIfItRecurs) {
  std::vector<Note> candidates;
  const auto addCandidate = [&](double start, int drumNote, float confidence) {
    candidates.push_back({start, start, start, drumNote, 80, confidence});
  };
  for (int bar = 0; bar < 10; ++bar) {
    addCandidate(2.0 * bar, gm_drum::kKick, 0.95F);
    if (bar == 4) addCandidate(2.0 * bar + 0.3, gm_drum::kKick, 0.48F);
    addCandidate(2.0 * bar + 1, gm_drum::kSnare, bar == 6 ? 0.3F : 0.9F);
  }
  const std::vector<Note> hits = selectHits(candidates, 20);
  EXPECT_EQ(std::ranges::count(hits, gm_drum::kKick, &Note::pitch), 10);
  EXPECT_EQ(std::ranges::count(hits, gm_drum::kSnare, &Note::pitch), 10);
}

}  // namespace
}  // namespace eigennote
