#include <gtest/gtest.h>

#include <Eigen/SVD>
#include <set>

#include "learning/calibrator.hpp"
#include "learning/dictionary_trainer.hpp"
#include "models/built_in.hpp"
#include "signals.hpp"
#include "solver/dictionary_file.hpp"

namespace eigennote {
namespace {

TEST(RandomizedSvd, MatchesEigenAndGivesNormalisedProbabilities) {
  const Eigen::ArrayXf decay = Eigen::ArrayXf::LinSpaced(40, 0, -5).exp();
  const Rows columns = (makeRandomRows(200, 40, 1) - 0.5F).rowwise() * decay.transpose();
  Random random(1);
  RandomizedSvd svd(40, 8, random);
  for (; !svd.isComplete(); svd.endPass()) {
    for (Index first = 0; first < 200; first += 25) svd.addColumns(columns.middleRows(first, 25));
  }
  const Eigen::JacobiSVD<Eigen::MatrixXf, Eigen::NoQRPreconditioner> exact(
      multiplyTransposed(columns, columns).matrix());
  EXPECT_TRUE(
      svd.getSingularValues().isApprox(exact.singularValues().head(8).array().sqrt(), 1e-3));
  EXPECT_NEAR(svd.computeRowProbabilities().sum(), 1, 1e-4);
  EXPECT_NEAR(svd.computeColumnProbabilities(columns).sum(), 1, 1e-3);
}

TEST(Sampling, SamplesInProportionToProbability) {
  Random random(2);
  Eigen::Array3f counts = Eigen::Array3f::Zero();
  const Eigen::Array3f probabilities(0.1, 0.6, 0.3);
  for (int trialIndex = 0; trialIndex < 2000; ++trialIndex)
    counts[sampleIndices(probabilities, 1, random)[0]] += 1;
  EXPECT_LT((counts / 2000 - probabilities).abs().maxCoeff(), 0.03);
}

TEST(Sampling, RetainsOneColumnOfEveryPitch) {
  Random random(3);
  ColumnSampler sampler(10);
  for (std::uint8_t pitch = 60; pitch < 65; ++pitch) {
    sampler.addColumns(Rows::Ones(20, 2), pitch,
                       Eigen::ArrayXf::Constant(20, pitch == 62 ? 1 : 1e-9), random);
  }
  std::multiset<int> pitches;
  for (const DictionaryColumn& column : sampler.getSampledColumns()) pitches.insert(column.pitch);
  EXPECT_EQ(pitches, (std::multiset{60, 61, 62, 62, 62, 62, 62, 62, 63, 64}));
}

TEST(DictionaryTrainer, TransposesRecordingsToMissingPitches) {
  DictionaryTrainer trainer({Method::kSkeleton, 10, 196, 25, false, 1}, FrequencyScale::kPitchBands,
                            std::array{69}, 0);
  trainer.addNote(synthesiseSine(440, 0.3), 69);
  const Dictionary dictionary = trainer.endPass().value_or(Dictionary{});
  ASSERT_EQ(dictionary.atoms.rows(), 25 + 8);
  for (Index atom = 0; atom < 25; ++atom) {
    Index peakBand = 0;
    dictionary.atoms.row(atom).maxCoeff(&peakBand);
    EXPECT_EQ(dictionary.pitches[atom], 57 + atom);
    EXPECT_NEAR(hzToPitch(dictionary.bands[peakBand].centreHz), 57 + atom, 0.4);
  }
}

TEST(Calibrator, AdaptsOnlyTheAtomsOfThePlayedPitch) {
  const Dictionary& initial = getBuiltInDictionary();
  Calibrator calibrator(initial);
  calibrator.beginRecording({kAnalysisRateHz, 1},
                            {{.startSeconds = 0, .endSeconds = 2, .pitch = 69}});
  calibrator.push(synthesiseSine(440, 2, kAnalysisRateHz, 0.1) + synthesiseSine(1320, 2));
  calibrator.endRecording();
  const Dictionary fitted = calibrator.fitDictionary();
  int adaptedAtomCount = 0;
  for (Index atom = 0; atom < initial.atoms.rows(); ++atom) {
    Index peakBand = 0;
    fitted.atoms.row(atom).maxCoeff(&peakBand);
    if (initial.pitches[atom] == 69) {
      adaptedAtomCount += static_cast<int>(std::abs(initial.bands[peakBand].centreHz - 1320) < 15);
    } else if (initial.pitches[atom] != Dictionary::kNoise) {
      EXPECT_TRUE(fitted.atoms.row(atom).isApprox(initial.atoms.row(atom), 1e-4));
    }
  }
  EXPECT_GT(adaptedAtomCount, 0);
}

TEST(DictionaryFile, RoundTripsAndRejectsEveryTruncationAndBitFlip) {
  const Dictionary dictionary{.method = Method::kSvd,
                              .tuningCents = 7,
                              .bands = {{100, 5}, {200, 6}},
                              .pitches = {60, 0, 61},
                              .atoms = makeRandomRows(3, 2, 1) - 0.5F,
                              .basis = makeRandomRows(2, 2, 2)};
  auto file = writeDictionary(dictionary);
  EXPECT_EQ(writeDictionary(readDictionary(file)), file);
  EXPECT_TRUE((readDictionary(file).atoms == dictionary.atoms).all());
  for (std::size_t offset = 0; offset < file.size(); ++offset) {
    EXPECT_THROW(readDictionary(Bytes(file).first(offset)), Error);
    file[offset] ^= 4;
    EXPECT_THROW(readDictionary(file), Error);
    file[offset] ^= 4;
  }
}

}  // namespace
}  // namespace eigennote
