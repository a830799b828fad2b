#include "assignment/source_timbre.hpp"

#include <algorithm>
#include <cmath>

#include "ensemble/source_params.hpp"
#include "support/grid.hpp"
#include "support/median.hpp"

namespace eigennote {
namespace {

/// The weight of other sources' notes. They define the model where a source has no notes.
constexpr float kOtherSourceWeight = 0.01F;

float computeLogLevel(const NoteTimbre& timbre) {
  return std::log(timbre.logAmplitudes.exp().sum());
}

float computeDurationWeight(const Note& note) {
  return static_cast<float>(std::min(1.0, note.endSeconds - note.startSeconds));
}

/// The log-gain at which the log-amplitudes `shape` best fit the reliable partials of `timbre`.
float fitLogGain(const NoteTimbre& timbre, const PartialArray& shape) {
  return (timbre.reliability * (timbre.logAmplitudes - shape)).sum() /
         (timbre.reliability.sum() + 1e-6F);
}

/// A gain-invariant Cauchy loss between `timbre` and `shape`. It is 0 for a perfect match.
float computeShapeDistance(const NoteTimbre& timbre, const PartialArray& shape) {
  const PartialArray errors = (timbre.logAmplitudes - shape - fitLogGain(timbre, shape)) /
                              SourceParams::kSpectralShapeScale;
  const PartialArray weights = PartialArray::LinSpaced(1, kTimbrePartialCount).rsqrt();
  return (weights * timbre.reliability * (1 + errors.square()).log()).sum();
}

}  // namespace

SourceTimbre::SourceTimbre(const ClassifiedNotes& classified, std::span<const int> sourceIndices,
                           int sourceIndex)
    : notes_(classified.notes),
      timbres_(classified.timbres),
      sourceIndices_(sourceIndices),
      sourceIndex_(sourceIndex),
      shapesByPitch_(kMidiPitchCount) {
  std::vector<ShapeSums> unsmoothed(kMidiPitchCount);
  NoteFeatures featureSums = NoteFeatures::Zero();
  float weightSum = 1e-9F;
  for (Index index = 0; index < std::ssize(notes_); ++index) {
    const float membership = sourceIndices[index] == sourceIndex ? 1 : kOtherSourceWeight;
    const ShapeSums sums = computeShapeSums(index);
    unsmoothed[notes_[index].pitch].logAmplitudes += membership * sums.logAmplitudes;
    unsmoothed[notes_[index].pitch].weights += membership * sums.weights;
    const float weight = membership * computeDurationWeight(notes_[index]);
    featureSums += weight * getNoteFeatures(index);
    meanEmbedding_ += weight * timbres_[index].embedding;
    weightSum += weight;
  }
  meanFeatures_ = featureSums / weightSum;
  meanEmbedding_ /= std::sqrt(meanEmbedding_.square().sum()) + 1e-9F;
  estimatePan();
  smoothAcrossPitches(unsmoothed);
}

void SourceTimbre::smoothAcrossPitches(std::span<const ShapeSums> unsmoothed) {
  for (int from = 0; from < kMidiPitchCount; ++from) {
    if (unsmoothed[from].weights[0] == 0) continue;
    for (int to = 0; to < kMidiPitchCount; ++to) {
      const float distance =
          static_cast<float>(std::abs(to - from)) / SourceParams::kNeighbourPitchRadiusSemitones;
      const float weight =
          to == from ? 1 : SourceParams::kNeighbourPitchWeight / (1 + distance * distance);
      shapesByPitch_[to].logAmplitudes += weight * unsmoothed[from].logAmplitudes;
      shapesByPitch_[to].weights += weight * unsmoothed[from].weights;
    }
  }
}

/// Sets `pan_` to the median, and `panSpread_` from the median absolute deviation.
void SourceTimbre::estimatePan() {
  std::vector<float> pans;
  for (std::size_t index = 0; index < timbres_.size(); ++index) {
    if (sourceIndices_[index] == sourceIndex_) pans.push_back(timbres_[index].pan);
  }
  pan_ = computeUpperMedian(pans);
  for (float& pan : pans) pan = std::abs(pan - pan_);
  panSpread_ = SourceParams::kMinPanSpread + computeUpperMedian(pans);
}

SourceTimbre::ShapeSums SourceTimbre::computeShapeSums(Index noteIndex) const {
  const NoteTimbre& timbre = timbres_[noteIndex];
  const PartialArray weights =
      computeDurationWeight(notes_[noteIndex]) * (timbre.reliability + 1e-3F);
  return {weights * (timbre.logAmplitudes - computeLogLevel(timbre)), weights};
}

SourceTimbre::NoteFeatures SourceTimbre::getNoteFeatures(Index noteIndex) const {
  const Note& note = notes_[noteIndex];
  const NoteTimbre& timbre = timbres_[noteIndex];
  return {static_cast<float>(note.pitch), computeLogLevel(timbre), note.getSustainProbability(),
          timbre.logPitchVariation};
}

/// The source's log-amplitudes at a note's pitch, with that note's own contribution removed.
PartialArray SourceTimbre::predictShape(Index noteIndex) const {
  const ShapeSums& total = shapesByPitch_[notes_[noteIndex].pitch];
  const ShapeSums note = computeShapeSums(noteIndex);
  // Slightly less than 1, so that the only note of a source still has a prediction.
  const float membership = sourceIndices_[noteIndex] == sourceIndex_ ? 0.999F : kOtherSourceWeight;
  return (total.logAmplitudes - membership * note.logAmplitudes) /
         (total.weights - membership * note.weights).max(1e-9F);
}

/// The negative log-density of Student's t with 3 degrees of freedom. Its normalising term keeps a
/// source with a wide spread from scoring better for that alone.
float SourceTimbre::computePanCost(Index noteIndex) const {
  if (!SourceParams::kUsePan) return 0;
  const float deviation = (timbres_[noteIndex].pan - pan_) / panSpread_;
  return std::log(panSpread_ / SourceParams::kMinPanSpread) +
         SourceParams::kPanWeight * std::log(1 + deviation * deviation / 3);
}

float SourceTimbre::scoreNote(Index noteIndex) const {
  const NoteTimbre& timbre = timbres_[noteIndex];
  // The typical spread of each trait within one source.
  const NoteFeatures scales(9, 0.7F, 0.25F, 0.7F);
  const NoteFeatures errors = (getNoteFeatures(noteIndex) - meanFeatures_) / scales;
  return SourceParams::kEmbeddingWeight * (meanEmbedding_ * timbre.embedding).sum() -
         SourceParams::kSpectralShapeWeight *
             computeShapeDistance(timbre, predictShape(noteIndex)) -
         SourceParams::kTraitWeight * (1 + errors.square() / 2).log().sum() -
         computePanCost(noteIndex);
}

float SourceTimbre::computeUnisonLossReduction(Index noteIndex,
                                               const SourceTimbre& assigned) const {
  const auto predictPower = [noteIndex](const SourceTimbre& source) -> PartialArray {
    const float meanLogLevel = source.meanFeatures_[1];
    return (2 * (source.predictShape(noteIndex) + meanLogLevel)).exp();
  };
  const PartialArray combinedShape = (predictPower(*this) + predictPower(assigned)).log() / 2;
  return computeShapeDistance(timbres_[noteIndex], assigned.predictShape(noteIndex)) -
         computeShapeDistance(timbres_[noteIndex], combinedShape);
}

PartialArray SourceTimbre::estimatePartials(Index noteIndex) const {
  const NoteTimbre& timbre = timbres_[noteIndex];
  const PartialArray predicted = predictShape(noteIndex);
  const PartialArray measured = timbre.logAmplitudes - fitLogGain(timbre, predicted);
  const PartialArray blended = predicted + SourceParams::kMeasuredPartialsWeight *
                                               timbre.reliability * (measured - predicted);
  return (blended - blended.maxCoeff()).exp();
}

}  // namespace eigennote
