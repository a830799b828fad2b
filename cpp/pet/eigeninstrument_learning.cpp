#include "pet/eigeninstrument_learning.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "learning/note_columns.hpp"
#include "support/grid.hpp"
#include "support/random.hpp"

namespace eigennote {
namespace {

constexpr int kMaxTranspositionSemitones = 6;
constexpr Index kMaxFramesPerNote = 50;
constexpr int kNmfIterations = 150;
constexpr float kNmfEpsilon = 1e-9F;

/// The weight of the mean spectrum in each update of Ω. An eigeninstrument with no training data at
/// a pitch converges to that mean.
constexpr float kMeanSpectrumPriorWeight = 1e-3F;

/// Θ: a models × bands matrix for each pitch index. Each row sums to 1, or is zero if masked.
std::vector<Rows> stackSpectraByPitch(const std::vector<InstrumentModel>& models) {
  std::vector<Rows> targets(kPitchCount,
                            Rows(std::ssize(models), models.front().getSpectra().cols()));
  for (int pitchIndex = 0; pitchIndex < kPitchCount; ++pitchIndex) {
    for (Index model = 0; model < std::ssize(models); ++model)
      targets[pitchIndex].row(model) = models[model].getSpectra().row(pitchIndex);
    normaliseRows(targets[pitchIndex]);
  }
  return targets;
}

/// One multiplicative KL update of `spectra` (Ω) and `weights` (C) towards `targets` (Θ). A masked
/// row of `targets` is zero, so it contributes to neither.
void updateNmfFactors(const std::vector<Rows>& targets, std::vector<Rows>& spectra, Rows& weights) {
  Rows weightFactors = Rows::Zero(weights.rows(), weights.cols());
  for (int pitchIndex = 0; pitchIndex < kPitchCount; ++pitchIndex) {
    const Rows& target = targets[pitchIndex];
    Rows& pitchSpectra = spectra[pitchIndex];
    const Rows ratios = target / (multiply(weights, pitchSpectra) + kNmfEpsilon);
    weightFactors += multiplyByTranspose(ratios, pitchSpectra);
    pitchSpectra *= multiplyTransposed(weights, ratios);
    pitchSpectra.rowwise() += kMeanSpectrumPriorWeight * target.colwise().mean() + kNmfEpsilon;
    normaliseRows(pitchSpectra);
  }
  weights = weights * weightFactors + kNmfEpsilon;
  normaliseRows(weights);
}

/// Returns one instrument for each distinct name, with the mean of its models' rows of `weights`.
std::vector<Instrument> mergeModelsByName(const std::vector<InstrumentModel>& models,
                                          const Rows& weights) {
  std::vector<Instrument> instruments;
  for (Index index = 0; index < std::ssize(models); ++index) {
    const InstrumentModel& model = models[index];
    const auto existing = std::ranges::find(instruments, model.getName(), &Instrument::name);
    if (existing == instruments.end()) {
      instruments.push_back({model.getName(), model.getType(), weights.row(index)});
    } else {
      existing->weights += weights.row(index);
    }
  }
  for (Instrument& instrument : instruments) normaliseRows(instrument.weights);
  return instruments;
}

}  // namespace

InstrumentModel::InstrumentModel(std::string name, InstrumentType type)
    : name_(std::move(name)),
      type_(type),
      spectra_(
          Rows::Zero(kPitchCount, std::ssize(createDictionaryBands(FrequencyScale::kPitchBands)))),
      transpositionSemitones_(kPitchCount, kMaxTranspositionSemitones) {}

void InstrumentModel::addNote(const RowsView& audio, int pitch) {
  for (int pitchIndex = 0; pitchIndex < kPitchCount; ++pitchIndex) {
    const int targetPitch = kLowestPitch + pitchIndex;
    const int distance = std::abs(targetPitch - pitch);
    int& minDistance = transpositionSemitones_[pitchIndex];
    if (!type_.isInRange(targetPitch) || distance > minDistance) continue;
    const Rows frames =
        extractNoteColumns(audio, targetPitch - pitch, targetPitch, FrequencyScale::kPitchBands);
    // A closer recording replaces the more distant ones.
    if (std::exchange(minDistance, distance) > distance) spectra_.row(pitchIndex) = 0;
    spectra_.row(pitchIndex) +=
        frames.topRows(std::min(frames.rows(), kMaxFramesPerNote)).colwise().sum();
  }
}

Eigeninstruments learnEigeninstruments(const std::vector<InstrumentModel>& models, Index rank,
                                       std::uint32_t seed) {
  const Index modelCount = std::ssize(models);
  rank = std::min(rank, modelCount);
  const std::vector<Rows> targets = stackSpectraByPitch(models);
  Random random(seed);
  Rows weights = random.sampleUniform(modelCount, rank).pow(4);
  if (rank == modelCount) weights.matrix().setIdentity();
  normaliseRows(weights);
  std::vector<Rows> spectra(kPitchCount, Rows::Ones(rank, targets[0].cols()));
  for (int iteration = 0; iteration < kNmfIterations; ++iteration)
    updateNmfFactors(targets, spectra, weights);
  return {.spectra = std::move(spectra), .instruments = mergeModelsByName(models, weights)};
}

}  // namespace eigennote
