#include "pet/pet.hpp"

#include <gtest/gtest.h>

#include "pet/eigeninstrument_learning.hpp"
#include "signals.hpp"
#include "support/grid.hpp"

namespace eigennote {
namespace {

/// A basis of three eigeninstruments over 60 bands, two instruments, and 20 frames that mix them.
struct TwoSourceMixture {
  TwoSourceMixture() {
    for (unsigned pitchIndex = 0; pitchIndex < kPitchCount; ++pitchIndex) {
      normaliseRows(basis.spectra.emplace_back(makeRandomRows(3, 60, pitchIndex).pow(8)));
    }
    basis.instruments = {{"first", {0, 21, 108, 1, 0}, Rows{{0.8F, 0.2F, 0}}},
                         {"second", {0, 21, 108, 1, 0}, Rows{{0, 0.1F, 0.9F}}}};
    const Rows firstSpectra = basis.computeSourceSpectra(basis.instruments[0].weights);
    const Rows secondSpectra = basis.computeSourceSpectra(basis.instruments[1].weights);
    for (int frame = 0; frame < 20; ++frame) {
      data.spectra.append(2 * firstSpectra.row(frame % 4) + secondSpectra.row((frame / 4) % 4));
      data.pitchIndices.push_back({0, 1, 2, 3});
    }
  }

  [[nodiscard]] Pet createPet(PetSettings settings) const {
    return {basis, {&basis.instruments.front(), &basis.instruments.back()}, settings};
  }

  Eigeninstruments basis;
  PetData data{60};
};

constexpr std::array kPetVariants{PetVariant::kBlind, PetVariant::kInitialised, PetVariant::kFixed,
                                  PetVariant::kSubspaceNmf, PetVariant::kNmf};

TEST(Pet, LogLikelihoodIsNonDecreasing) {
  const TwoSourceMixture mixture;
  for (const PetVariant variant : kPetVariants) {
    Pet pet = mixture.createPet({.variant = variant});
    pet.initialiseActivations(mixture.data);
    const double initial = pet.runIteration(mixture.data, true);
    double previous = initial;
    for (int iteration = 0; iteration < 20; ++iteration) {
      const double current = pet.runIteration(mixture.data, true);
      EXPECT_GE(current, previous - 1e-4);
      previous = current;
    }
    EXPECT_GT(previous, initial + 1);
  }
}

TEST(Pet, DistributionsSumToOneWithSparsity) {
  const TwoSourceMixture mixture;
  Pet pet = mixture.createPet({.alpha = 2, .beta = 2, .iterations = 8});
  pet.fit(mixture.data);
  EXPECT_TRUE(pet.getSourceWeights().rowwise().sum().isOnes(1e-5));
  EXPECT_TRUE(mixture.basis.computeSourceSpectra(pet.getSourceWeights().row(0))
                  .rowwise()
                  .sum()
                  .isOnes(1e-5));
  for (Index frame = 0; frame < 20; ++frame) {
    EXPECT_NEAR(pet.getActivations().middleRows(4 * frame, 4).sum() / 3, 1, 1e-4);
  }
}

TEST(Pet, RecoversAKnownMixture) {
  const TwoSourceMixture mixture;
  Pet pet = mixture.createPet({.variant = PetVariant::kInitialised, .iterations = 100});
  pet.fit(mixture.data);
  Rows expected = Rows::Zero(80, 2);
  for (Index frame = 0; frame < 20; ++frame) {
    expected(4 * frame + frame % 4, 0) = 2;
    expected(4 * frame + (frame / 4) % 4, 1) = 1;
  }
  EXPECT_LT((pet.getActivations() - expected).abs().maxCoeff(), 0.1);
  EXPECT_LT((pet.getSourceWeights().row(0) - mixture.basis.instruments[0].weights).abs().maxCoeff(),
            0.03);
}

TEST(Pet, AlphaSparsityAssignsEachPitchToOneSource) {
  const TwoSourceMixture mixture;
  Pet pet = mixture.createPet({.alpha = 2});
  pet.fit(mixture.data);
  EXPECT_LT(pet.getActivations().rowwise().minCoeff().maxCoeff(), 0.01);
}

TEST(Pet, IsDeterministicForASeed) {
  const TwoSourceMixture mixture;
  const auto fitWithSeed = [&](std::uint32_t seed) {
    Pet pet = mixture.createPet({.iterations = 3, .seed = seed});
    pet.fit(mixture.data);
    return pet.getActivations();
  };
  EXPECT_TRUE((fitWithSeed(5) == fitWithSeed(5)).all());
  EXPECT_FALSE(fitWithSeed(5).isApprox(fitWithSeed(6)));
}

TEST(Eigeninstruments, MasksPitchesOutsideAnInstrumentsRange) {
  std::vector<InstrumentModel> models{{"low", {0, 69, 69, 1, 0}}, {"wide", {0, 69, 70, 1, 0}}};
  models[0].addNote(synthesiseSine(440, 0.3), 69);
  models[1].addNote(synthesiseSine(880, 0.3), 69);
  const Eigeninstruments basis = learnEigeninstruments(models, 1, 1);
  Rows summedSpectra = models[0].getSpectra().row(48) / models[0].getSpectra().row(48).sum() +
                       models[1].getSpectra().row(48) / models[1].getSpectra().row(48).sum();
  EXPECT_TRUE(basis.spectra[48].isApprox(summedSpectra / 2, 1e-2));
  const Rows wideOnlySpectrum = models[1].getSpectra().row(49);
  EXPECT_TRUE(basis.spectra[49].isApprox(wideOnlySpectrum / wideOnlySpectrum.sum(), 1e-2));
}

}  // namespace
}  // namespace eigennote
