#include <gtest/gtest.h>

#include <fstream>
#include <iterator>

#include "models/built_in.hpp"
#include "notes/transcriber.hpp"
#include "signals.hpp"

// AddressSanitizer's hooks. GCC has them, but not their header.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void*,
                                                                  std::size_t),
                                                         void (*)(const volatile void*));

namespace eigennote {
namespace {

int allocationCount = 0;

const DecoderModel& getLiveDecoder() {
  std::ifstream file(MODELS_DIR "/live.bin", std::ios::binary);
  static const auto model =
      readDecoderModel(std::vector<std::uint8_t>(std::istreambuf_iterator(file), {}));
  return model;
}

TEST(Live, ProcessingAllocatesNothing) {
  __sanitizer_install_malloc_and_free_hooks(
      [](const volatile void* /*block*/, std::size_t /*size*/) { ++allocationCount; },
      [](const volatile void* /*block*/) {});
  const Rows audio = synthesiseMelody({60, 64.3, 67.3, 72.3, 48.3, 55.3}, 48000).replicate(2, 1);
  Transcriber transcriber({48000, 2}, getBuiltInDictionary(), getLiveDecoder(),
                          {.latency = Latency::kLive});
  ASSERT_GT(allocationCount, 0);
  allocationCount = 0;
  std::size_t noteCount = 0;
  for (Index first = 0; first + 128 <= audio.cols(); first += 128) {
    noteCount += transcriber.push(audio.middleCols(first, 128)).size();
  }
  EXPECT_EQ(allocationCount, 0);
  EXPECT_GE(noteCount, 5);
}

TEST(Live, BatchedFeaturesMatchSingleFrameFeatures) {
  const auto extractFeatures = [](Latency latency) {
    RowList features(FeatureExtractor::getFeatureCount());
    FrontEnd frontEnd(
        {kAnalysisRateHz, 1}, latency, getBuiltInDictionary(), {}, [&](const AnalysedFrame& frame) {
          features.append(Rows::Map(frame.features, 1, FeatureExtractor::getFeatureCount()));
        });
    frontEnd.push(synthesiseMelody({60, 67}));
    return Rows(features.rows().topRows(70));
  };
  const Rows live = extractFeatures(Latency::kLive);
  EXPECT_LT((live - extractFeatures(Latency::kLiveInBatches)).abs().mean(),
            0.05 * live.abs().mean());
}

}  // namespace
}  // namespace eigennote
