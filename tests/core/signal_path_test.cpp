#include <gtest/gtest.h>

#include "dsp/audio_preprocessor.hpp"
#include "dsp/filterbank.hpp"
#include "dsp/spectrum_stream.hpp"
#include "signals.hpp"
#include "support/error.hpp"

namespace eigennote {
namespace {

Rows preprocessAudio(const Rows& audio, int rateHz) {
  std::vector<float> mono;
  AudioPreprocessor preprocessor({rateHz, static_cast<int>(audio.rows())},
                                 AudioPreprocessor::kFileBlocksPerSecond,
                                 [&](auto block) { mono.append_range(block); });
  preprocessor.push(audio);
  preprocessor.flush();
  return Rows::Map(mono.data(), 1, std::ssize(mono));
}

float measureCentralPeak(const Rows& audio) {
  return audio.middleCols(4000, 8000).abs().maxCoeff();
}

/// Runs a `SpectrumStream`, and collects the level, tuning and spectra of each batch.
struct CollectedSpectra {
  explicit CollectedSpectra(const Rows& audio) {
    SpectrumStream stream([this](const SpectrumBatch& batch) {
      levels.push_back(batch.localLevel[0]);
      cents.push_back(batch.tuningCents);
      spectra.push_back(batch.longWindow);
    });
    stream.push({audio.data(), static_cast<std::size_t>(audio.size())});
    stream.flush();
  }

  std::vector<float> levels;
  std::vector<float> cents;
  std::vector<Lanes> spectra;
};

TEST(AudioPreprocessor, KeepsPitchPhaseAndLengthAtAnyRate) {
  for (const int rateHz : {8000, 11025, 44100, 48000, 192000}) {
    const Rows mono = preprocessAudio(synthesiseSine(1000, 1, rateHz), rateHz);
    ASSERT_NEAR(mono.cols(), kAnalysisRateHz, 1);
    EXPECT_LT(measureCentralPeak(mono.leftCols(15000) - synthesiseSine(1000, 1).leftCols(15000)),
              2e-3)
        << rateHz;
  }
}

TEST(AudioPreprocessor, DoesNotAlias) {
  EXPECT_LT(measureCentralPeak(preprocessAudio(synthesiseSine(9000, 1, 44100), 44100)), 2e-4);
}

TEST(AudioPreprocessor, CorrectsAnInvertedChannelAndRemovesDcOffset) {
  Rows stereo(2, kAnalysisRateHz);
  stereo << synthesiseSine(440, 1) + 0.3F, 0.3F - synthesiseSine(440, 1);
  EXPECT_LT(measureCentralPeak(preprocessAudio(stereo, kAnalysisRateHz) - synthesiseSine(440, 1)),
            2e-3);
}

TEST(AudioPreprocessor, ReportsTheIndexOfAnInvalidSample) {
  Rows stereo = Rows::Zero(2, 100);
  stereo(1, 42) = NAN;
  try {
    preprocessAudio(stereo, 44100);
    FAIL();
  } catch (const Error& error) {
    EXPECT_STREQ(error.what(), "Sample 42 of channel 2 is NaN.");
  }
}

TEST(Spectra, SinePeaksInItsBandAtItsAmplitude) {
  const CollectedSpectra collected(synthesiseSine(pitchToHz(69.33), 1));
  Filterbank filterbank(makePitchBands(), kLongWindowSamples);
  Rows bands(kLanes, filterbank.size());
  Index strongest = 0;
  for (const int correction : {0, 1}) {
    filterbank.setTuning(33.0F * static_cast<float>(correction));
    filterbank.apply(collected.spectra[6], bands);
    EXPECT_NEAR(bands.row(0).maxCoeff(&strongest), 0.5, 0.06);
    EXPECT_EQ(strongest, (69 - kLowestPitch) * kBandsPerSemitone + 1 - correction);
  }
}

TEST(Spectra, TuningIsFoundFromTheFirstFrame) {
  for (const double cents : {-45, -32, 0, 12, 45}) {
    const double shift = cents / 100;
    for (const float actualCents :
         CollectedSpectra(synthesiseMelody({60 + shift, 67 + shift, 64 + shift})).cents) {
      EXPECT_NEAR(actualCents, cents, 3);
    }
  }
}

TEST(Spectra, TuningDoesNotWrapAtAQuarterTone) {
  Rows audio(1, 14 * kAnalysisRateHz);
  audio << synthesiseSine(pitchToHz(69.46), 4), synthesiseSine(pitchToHz(69.57), 10);
  const CollectedSpectra collected(audio);
  EXPECT_NEAR(collected.cents.front(), 46, 1);
  EXPECT_NEAR(collected.cents.back(), 54, 2);
}

TEST(Spectra, LevelFollowsGainDownToAFloor) {
  const float loud = CollectedSpectra(synthesiseSine(440, 1)).levels[5];
  EXPECT_NEAR(CollectedSpectra(synthesiseSine(440, 1) / 100).levels[5] / loud, 0.01, 1e-5);
  EXPECT_FLOAT_EQ(CollectedSpectra(synthesiseSine(440, 1) / 1e6).levels[5], 1e-4);
}

}  // namespace
}  // namespace eigennote
