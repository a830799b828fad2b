#include "assignment/instrument_evidence.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "ensemble/source_params.hpp"
#include "learning/note_columns.hpp"
#include "pet/pet.hpp"

namespace eigennote {
namespace {

/// About ten minutes of music. It bounds memory; PET retains its sources from one fit to the next.
constexpr std::size_t kMaxSegmentsPerFit = 4000;
constexpr float kMinPartialProbability = 0.003F;

bool isCommonInstrument(const InstrumentType& type) {
  using namespace gm_program;
  constexpr std::array kCommonPrograms{kGrandPiano,     kNylonGuitar,
                                       kSteelGuitar,    kCleanElectricGuitar,
                                       kAcousticBass,   kFingeredElectricBass,
                                       kViolin,         kViola,
                                       kCello,          kVoice,
                                       kTrumpet,        kTrombone,
                                       kHorn,           kAltoSaxophone,
                                       kTenorSaxophone, kOboe,
                                       kBassoon,        kClarinet,
                                       kFlute};
  return std::ranges::contains(kCommonPrograms, type.program);
}

PetData convertToPetData(std::span<const SpectrumSegment> segments, std::span<const Note> notes) {
  PetData data(std::ssize(createDictionaryBands(FrequencyScale::kPitchBands)));
  for (const SpectrumSegment& segment : segments) {
    const auto companded =
        ByteRows::Map(segment.compandedBands.data(), 1, std::ssize(segment.compandedBands));
    data.spectra.append(segment.peak * expandRows(companded, SpectrumSegment::kMaxCompandedValue));
    auto& pitchIndices = data.pitchIndices.emplace_back();
    for (const Index note : segment.noteIndices)
      pitchIndices.push_back(notes[note].pitch - kLowestPitch);
  }
  return data;
}

/// The weighted sum of the notes' program probabilities: a row per source.
Rows sumProgramsBySource(const ClassifiedNotes& classified, std::span<const int> sourceIndices,
                         Index sourceCount) {
  Rows sums = Rows::Zero(sourceCount, kProgramCount);
  for (Index note = 0; note < classified.size(); ++note) {
    if (sourceIndices[note] == kNoSource) continue;
    const auto companded =
        ByteRows::Map(classified.compandedProgramProbabilities[note].data(), 1, kProgramCount);
    sums.row(sourceIndices[note]) +=
        classified.weights[note] * expandRows(companded, ClassifiedNotes::kMaxCompandedValue);
  }
  return sums;
}

/// For each pitch index, the log-probability of each partial under the model of `instrument`.
std::vector<PartialArray> computePartialLogProbabilities(const Eigeninstruments& basis,
                                                         const Instrument& instrument) {
  const std::vector<Band> bands = createDictionaryBands(FrequencyScale::kPitchBands);
  const Rows spectra = basis.computeSourceSpectra(instrument.weights);
  std::vector<PartialArray> partialsByPitch(kPitchCount, PartialArray::Zero());
  for (int pitchIndex = 0; pitchIndex < kPitchCount; ++pitchIndex) {
    PartialArray& partials = partialsByPitch[pitchIndex];
    const double fundamentalHz = pitchToHz(kLowestPitch + pitchIndex);
    for (Index band = 0; band < spectra.cols(); ++band) {
      const auto harmonic = std::lround(bands[band].centreHz / fundamentalHz);
      const double errorHz =
          std::abs(bands[band].centreHz - static_cast<double>(harmonic) * fundamentalHz);
      const double toleranceHz = 10 + 1.2 * bands[band].halfWidthHz;
      if (harmonic >= 1 && harmonic <= kTimbrePartialCount && errorHz < toleranceHz)
        partials[harmonic - 1] += spectra(pitchIndex, band);
    }
    partials = (partials / (partials.sum() + 1e-9F) + kMinPartialProbability).log();
  }
  return partialsByPitch;
}

/// PET's measure of fit: the expectation of `logProbabilities` under a note's normalised partials.
float computePartialLogLikelihood(const NoteTimbre& timbre, const PartialArray& logProbabilities) {
  const PartialArray amplitudes = timbre.logAmplitudes.exp();
  return (amplitudes * logProbabilities).sum() / amplitudes.sum();
}

/// The log-likelihood of each note under `instrument`, as one column.
Rows scoreNotesForInstrument(const ClassifiedNotes& classified, const InstrumentPriors& priors,
                             const Instrument& instrument) {
  Rows scores = scorePitchRange(classified, instrument.type);
  if (!priors.usesPet) return scores;
  const auto partialsByPitch = computePartialLogProbabilities(priors.basis, instrument);
  for (Index note = 0; note < classified.size(); ++note) {
    const int pitchIndex =
        std::clamp(classified.notes[note].pitch - kLowestPitch, 0, kPitchCount - 1);
    scores(note) +=
        SourceParams::kEigeninstrumentWeight *
        computePartialLogLikelihood(classified.timbres[note], partialsByPitch[pitchIndex]);
  }
  return scores;
}

}  // namespace

Rows sumBySource(const ClassifiedNotes& classified, const Rows& noteValues,
                 std::span<const int> sourceIndices, Index sourceCount) {
  Rows sums = Rows::Zero(sourceCount, noteValues.cols());
  for (Index note = 0; note < noteValues.rows(); ++note) {
    if (sourceIndices[note] != kNoSource)
      sums.row(sourceIndices[note]) += classified.weights[note] * noteValues.row(note);
  }
  return sums;
}

Rows computePetScores(std::span<const SpectrumSegment> segments, std::span<const Note> notes,
                      const Eigeninstruments& basis, std::span<const EnsembleSource> sources) {
  std::vector<const Instrument*> instruments;
  for (const EnsembleSource& source : sources) instruments.push_back(source.instrument);
  Pet pet(basis, instruments,
          {.variant = PetVariant::kInitialised, .iterations = SourceParams::kPetIterations});
  Rows activations = Rows::Constant(std::ssize(notes), std::ssize(sources), 1e-9F);
  while (!segments.empty()) {
    const auto batch = segments.first(std::min(segments.size(), kMaxSegmentsPerFit));
    segments = segments.subspan(batch.size());
    pet.fit(convertToPetData(batch, notes));
    for (Index row = 0; const SpectrumSegment& segment : batch) {
      for (const Index note : segment.noteIndices)
        activations.row(note) += pet.getActivations().row(row++);
    }
  }
  normaliseRows(activations);
  return (activations + SourceParams::kMinEvidenceProbability).log();
}

Eigen::ArrayXf scorePitchRange(const ClassifiedNotes& classified, const InstrumentType& type) {
  using Params = SourceParams;
  const auto range = static_cast<float>(type.highestPitch - type.lowestPitch);
  const float typicalPitch =
      static_cast<float>(type.lowestPitch) + Params::kTypicalRangePosition * range;
  Eigen::ArrayXf scores(classified.size());
  for (Index index = 0; index < scores.size(); ++index) {
    const float deviation = (static_cast<float>(classified.notes[index].pitch) - typicalPitch) /
                            (Params::kTypicalRangeSpread * range + 1);
    scores[index] = -deviation * deviation / 2 - std::log(range + 1);
  }
  return scores;
}

Rows computeInstrumentLogProbabilities(const ClassifiedNotes& classified,
                                       const InstrumentPriors& priors,
                                       std::span<const int> sourceIndices,
                                       std::span<const EnsembleSource> sources) {
  using Params = SourceParams;
  const Index sourceCount = std::ssize(sources);
  const Rows weightSums =
      sumBySource(classified, Rows::Ones(classified.size(), 1), sourceIndices, sourceCount) + 1e-9F;
  const Rows programSums = sumProgramsBySource(classified, sourceIndices, sourceCount);

  Rows logits(sourceCount, std::ssize(priors.basis.instruments));
  for (Index column = 0; column < logits.cols(); ++column) {
    const Instrument& instrument = priors.basis.instruments[column];
    const InstrumentType& type = instrument.type;
    const Rows scoreSums =
        sumBySource(classified, scoreNotesForInstrument(classified, priors, instrument),
                    sourceIndices, sourceCount);
    for (Index row = 0; row < sourceCount; ++row) {
      float& logit = logits(row, column);
      logit = scoreSums(row) / weightSums(row) -
              (isCommonInstrument(type) ? 0 : Params::kRareInstrumentCost);
      const bool isCompatible =
          priors.hasKnownPrograms ? getInstrumentClass(type.program) == sources[row].instrumentClass
                                  : !sources[row].playsChords() || type.voices > 2;
      if (!isCompatible) logit -= Params::kWrongClassCost;
      if (!priors.hasKnownPrograms) continue;
      const float probability = programSums(row, type.program) / weightSums(row);
      logit += Params::kProgramWeight * std::log(probability + Params::kMinProgramProbability);
    }
  }
  // Normalised in the log domain, since `kWrongClassCost` underflows a probability.
  for (auto row : logits.rowwise()) {
    row -= row.maxCoeff();
    row -= std::log(row.exp().sum());
  }
  return logits;
}

}  // namespace eigennote
