#include <gtest/gtest.h>

#include "learning/dictionary_reducer.hpp"
#include "signals.hpp"
#include "solver/kl_solver.hpp"

namespace eigennote {
namespace {

Dictionary makeDictionary(Rows atoms) {
  normaliseRows(atoms);
  return {.bands = std::vector<Band>(atoms.cols(), {100, 10}), .atoms = atoms};
}

Dictionary makeSparseDictionary() { return makeDictionary(makeRandomRows(11, 50, 1).pow(6)); }

float computeKlDivergence(const Rows& data, const Rows& model) {
  return (data * (data / model).log() - data + model).sum();
}

/// Reduces 600 columns of 12 pitches. The result has too many atoms for the 16-bit kernel.
Dictionary reduceColumns(Method method, int rank, const Rows& columns) {
  DictionaryReducer reducer({method, rank, 20, 530, true, 1}, std::vector<Band>(40, {100, 10}),
                            Rows(0, 40));
  while (true) {
    for (Index block = 0; block < 12; ++block)
      reducer.addColumns(columns.middleRows(50 * block, 50), 60 + block);
    if (auto dictionary = reducer.endPass()) return *dictionary;
  }
}

Rows expandDictionary(const Dictionary& dictionary) {
  return dictionary.isFactored() ? multiply(dictionary.atoms, dictionary.basis) : dictionary.atoms;
}

TEST(KlSolver, RecoversAKnownMixture) {
  const Dictionary dictionary = makeSparseDictionary();
  Rows weights = Rows::Zero(2, 11);
  weights(0, 2) = 3;
  weights(0, 7) = 1;
  weights(1, 10) = 0.5;
  for (const bool randomStart : {false, true}) {
    KlSolver solver(dictionary, 2, {.maxIterations = 300, .randomStart = randomStart});
    EXPECT_LT((solver.solve(multiply(weights, dictionary.atoms)) - weights).abs().maxCoeff(), 0.02);
  }
}

TEST(KlSolver, DivergenceFallsWithEachUpdate) {
  const Dictionary dictionary = makeSparseDictionary();
  const Rows spectra = multiply(makeRandomRows(3, 11, 2).cube(), dictionary.atoms);
  float previous = INFINITY;
  for (int maxIterations = 1; maxIterations <= 8; ++maxIterations) {
    KlSolver solver(dictionary, 3, {.maxIterations = maxIterations});
    const float current =
        computeKlDivergence(spectra, multiply(solver.solve(spectra), dictionary.atoms));
    EXPECT_LT(current, previous);
    previous = current;
  }
}

TEST(KlSolver, LargerToleranceStopsEarlier) {
  const Dictionary dictionary = makeSparseDictionary();
  const Rows spectra = makeRandomRows(1, 50, 3);
  const auto solveAndMeasure = [&](float tolerance) {
    KlSolver solver(dictionary, 1,
                    {.maxIterations = 500, .tolerance = tolerance, .randomStart = true});
    return computeKlDivergence(spectra, multiply(solver.solve(spectra), dictionary.atoms));
  };
  EXPECT_GT(solveAndMeasure(0.05), 1.001 * solveAndMeasure(0));
  EXPECT_NEAR(solveAndMeasure(1e-5), solveAndMeasure(0), 0.01 * solveAndMeasure(0));
}

TEST(KlSolver, SilenceGivesNoWeight) {
  const Dictionary dictionary = makeSparseDictionary();
  KlSolver solver(dictionary, 1, {});
  EXPECT_TRUE((solver.solve(Rows::Zero(1, 50)) < 1e-6).all());
}

TEST(KlSolver, UpdateMatchesTheDenseFormulaForEveryMethod) {
  const Rows columns = multiply(makeRandomRows(600, 10, 4), makeRandomRows(10, 40, 5));
  for (const Method method :
       {Method::kFull, Method::kSvd, Method::kCur, Method::kColumns, Method::kSkeleton}) {
    const Dictionary dictionary = reduceColumns(method, 10, columns);
    const Rows dense = expandDictionary(dictionary);
    const Rows spectra = makeRandomRows(2, dense.cols(), 6);
    const Rows start = multiplyByTranspose(spectra, dense);
    const Rows expected = start * multiplyByTranspose(spectra / multiply(start, dense), dense) /
                          multiplyByTranspose(Rows::Ones(2, dense.cols()), dense);
    KlSolver solver(dictionary, 2, {.maxIterations = 1});
    EXPECT_TRUE(solver.solve(spectra).isApprox(expected, 1e-4)) << static_cast<int>(method);
  }
}

TEST(KlSolver, FactoredModelsReproduceADictionaryOfTheirRank) {
  Rows columns = multiply(makeRandomRows(600, 10, 4), makeRandomRows(10, 40, 5));
  normaliseRows(columns);
  for (const Method method : {Method::kSvd, Method::kCur}) {
    EXPECT_TRUE(expandDictionary(reduceColumns(method, 10, columns)).isApprox(columns, 2e-3));
  }
}

TEST(KlSolver, NegativeApproximationsGiveNoNaN) {
  const Rows columns = makeRandomRows(600, 40, 7).pow(20);
  for (const Method method : {Method::kSvd, Method::kCur}) {
    const Dictionary dictionary = reduceColumns(method, 8, columns);
    ASSERT_LT(expandDictionary(dictionary).minCoeff(), -0.01);
    KlSolver solver(dictionary, 3, {.maxIterations = 30});
    const Rows weights = solver.solve(columns.topRows(3));
    EXPECT_TRUE(weights.allFinite() && (weights >= 0).all());
  }
}

}  // namespace
}  // namespace eigennote
