#include "posters/pet_transcriber.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "learning/note_columns.hpp"
#include "support/error.hpp"
#include "support/indices.hpp"

namespace eigennote {

PetVariant parsePetVariant(std::string_view method) {
  if (method == "pet") return PetVariant::kBlind;
  if (method == "pet-init") return PetVariant::kInitialised;
  if (method == "pet-fixed") return PetVariant::kFixed;
  if (method == "subspace-nmf") return PetVariant::kSubspaceNmf;
  if (method == "nmf") return PetVariant::kNmf;
  throw Error("BAD_OPTION", "method is '" + std::string(method) +
                                "', expected pet, pet-init, pet-fixed, subspace-nmf or nmf.");
}

PetTranscriber::PetTranscriber(AudioFormat format, const Eigeninstruments& basis,
                               std::vector<const Instrument*> sources, PetSettings settings,
                               float threshold, bool retainsJoint)
    : retainsJoint_(retainsJoint),
      pet_(basis, std::move(sources), settings),
      segment_(basis.getBandCount()),
      stream_(format, createDictionaryBands(FrequencyScale::kPitchBands), 0.0F,
              [this](const RowsView& spectrum, float /*level*/) { addFrame(spectrum); }),
      retainedActivations_(pet_.getSourceWeights().rows(), RowList(kPitchCount)),
      divergences_(retainsJoint ? settings.iterations + 1 : 0) {
  for (int source = 0; source < pet_.getSourceWeights().rows(); ++source)
    pianoRolls_.emplace_back(threshold, source);
}

void PetTranscriber::addFrame(const RowsView& spectrum) {
  segment_.spectra.append(spectrum);
  segment_.pitchIndices.push_back(makeIndices<std::uint8_t>(kPitchCount));
  if (segment_.spectra.size() == PetPianoRoll::kFramesPerSegment) fitSegment();
}

std::vector<Note> PetTranscriber::flush() {
  stream_.flush();
  if (segment_.spectra.size() > 0) fitSegment();
  std::vector<Note> notes;
  for (const PetPianoRoll& roll : pianoRolls_) roll.appendNotes(getDurationSeconds(), notes);
  return notes;
}

void PetTranscriber::fitSegment() {
  pet_.fit(segment_, divergences_);
  const Index frameCount = segment_.spectra.size();
  for (int source = 0; source < std::ssize(pianoRolls_); ++source) {
    const Rows activations =
        pet_.getActivations().col(source).reshaped<Eigen::RowMajor>(frameCount, kPitchCount);
    pianoRolls_[source].addSegment(activations, stream_.getTuningMeter().getLatestCents());
    if (retainsJoint_) retainedActivations_[source].append(activations);
  }
  segment_.spectra.clear();
  segment_.pitchIndices.clear();
}

PetTranscriber::JointDistribution PetTranscriber::computeJointDistribution(Index source) const {
  const auto allFrames = retainedActivations_[source].rows();
  const auto frames = allFrames.bottomRows(std::max<Index>(0, allFrames.rows() - kLeadInFrames));
  const auto magnitude = static_cast<float>(frames.cast<double>().sum() + 1e-30);
  return {frames / magnitude, magnitude};
}

}  // namespace eigennote
