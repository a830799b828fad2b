#include "ensemble/class_evidence.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "ensemble/source_params.hpp"

namespace eigennote {
namespace {

/// The time resolution at which simultaneous notes are counted.
constexpr double kPolyphonyStepSeconds = 0.05;

void normaliseDistribution(ClassDistribution& distribution) {
  const float sum = std::accumulate(distribution.values.begin(), distribution.values.end(), 1e-30F);
  for (float& value : distribution.values) value /= sum;
}

/// `estimateClassFractions` for the notes [first, end).
ClassDistribution estimateRangeFractions(const ClassifiedNotes& classified, Index first,
                                         Index end) {
  ClassDistribution fractions;
  fractions.values.fill(1);
  for (int iteration = 0; iteration < SourceParams::kClassMixtureIterations; ++iteration) {
    ClassDistribution sums;
    for (Index note = first; note < end; ++note) {
      const auto posterior = computeClassPosterior(classified.classProbabilities[note], fractions);
      for (std::size_t index = 0; index < sums.values.size(); ++index)
        sums.values[index] += classified.weights[note] * posterior.values[index];
    }
    normaliseDistribution(sums);
    fractions = sums;
  }
  return fractions;
}

}  // namespace

ClassDistribution computeClassPosterior(const ClassDistribution& prediction,
                                        const ClassDistribution& fractions) {
  ClassDistribution posterior;
  std::ranges::transform(prediction.values, fractions.values, posterior.values.begin(),
                         std::multiplies());
  normaliseDistribution(posterior);
  return posterior;
}

ClassDistribution estimateClassFractions(const ClassifiedNotes& classified) {
  return estimateRangeFractions(classified, 0, classified.size());
}

ClassDistribution computeClassProminence(const ClassifiedNotes& classified) {
  ClassDistribution prominence = estimateClassFractions(classified);
  if (!SourceParams::kDetectClassesBySegment) return prominence;
  const Index minCount = SourceParams::kMinSegmentNoteCount;
  for (Index first = 0, end = 0; end < classified.size(); first = end) {
    const double endSeconds = classified.notes[first].startSeconds + SourceParams::kSegmentSeconds;
    while (end < classified.size() &&
           (classified.notes[end].startSeconds < endSeconds || end - first < minCount)) {
      ++end;
    }
    if (end - first < minCount) break;
    const ClassDistribution fractions = estimateRangeFractions(classified, first, end);
    for (int index = 0; index < kInstrumentClassCount; ++index) {
      const float rescaled = fractions.values[index] * SourceParams::kMinClassFraction /
                             SourceParams::kMinSegmentFraction;
      prominence.values[index] = std::max(prominence.values[index], rescaled);
    }
  }
  return prominence;
}

bool haveSameTimbre(const ClassifiedNotes& classified, InstrumentClass first,
                    InstrumentClass second) {
  const ClassDistribution fractions = estimateClassFractions(classified);
  TimbreEmbedding firstSum = TimbreEmbedding::Zero();
  TimbreEmbedding secondSum = TimbreEmbedding::Zero();
  for (Index note = 0; note < classified.size(); ++note) {
    const auto posterior = computeClassPosterior(classified.classProbabilities[note], fractions);
    firstSum += classified.weights[note] * posterior[first] * classified.timbres[note].embedding;
    secondSum += classified.weights[note] * posterior[second] * classified.timbres[note].embedding;
  }
  return (firstSum * secondSum).sum() >
         SourceParams::kSameSourceCosine *
             std::sqrt(firstSum.square().sum() * secondSum.square().sum());
}

int estimatePolyphony(const ClassifiedNotes& classified,
                      std::initializer_list<InstrumentClass> classes) {
  const ClassDistribution fractions = estimateClassFractions(classified);
  const auto secondsToIndex = [](double seconds) {
    return static_cast<std::size_t>(std::ceil(std::max(0.0, seconds) / kPolyphonyStepSeconds));
  };
  // For each time step, the expected number of active notes of `classes`.
  std::vector<float> expectedCounts;
  for (Index index = 0; index < classified.size(); ++index) {
    const Note& note = classified.notes[index];
    const auto first = secondsToIndex(note.startSeconds);
    const auto end = secondsToIndex(note.endSeconds);
    expectedCounts.resize(std::max(expectedCounts.size(), end));
    const auto posterior = computeClassPosterior(classified.classProbabilities[index], fractions);
    float probability = 0;
    for (const InstrumentClass instrumentClass : classes) probability += posterior[instrumentClass];
    for (auto step = first; step < end; ++step) expectedCounts[step] += probability;
  }
  const auto countStepsAbove = [&](float threshold) {
    return static_cast<double>(
        std::ranges::count_if(expectedCounts, [&](float count) { return count > threshold; }));
  };
  const double minStepCount =
      SourceParams::kMinTuttiFraction * countStepsAbove(SourceParams::kMinActivePolyphony);
  int polyphony = 1;
  while (countStepsAbove(static_cast<float>(polyphony) + 0.5F) > minStepCount) ++polyphony;
  return polyphony;
}

float computeInRangeFraction(const ClassifiedNotes& classified, InstrumentClass instrumentClass,
                             const InstrumentType& type) {
  float matchingWeight = 0;
  float totalWeight = 1e-9F;
  for (Index note = 0; note < classified.size(); ++note) {
    const float weight = classified.weights[note];
    if (type.isInRange(classified.notes[note].pitch))
      matchingWeight += weight * classified.classProbabilities[note][instrumentClass];
    totalWeight += weight;
  }
  return matchingWeight / totalWeight;
}

}  // namespace eigennote
