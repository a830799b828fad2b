#include "rhythm/periods.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "rhythm/beat.hpp"
#include "rhythm/params.hpp"

namespace eigennote {
namespace {

constexpr std::size_t kMaxCandidatePeriods = 4;
/// A peak of the period distribution includes the classes within this distance.
constexpr Index kPeakRadiusClasses = 2;
constexpr Index kLocalPeriodRadiusBeats = 3;

/// Returns the fractional class of the period around `beatSeconds[beat]`.
double estimateLocalPeriodClass(std::span<const double> beatSeconds, Index beat) {
  const Index first = std::max<Index>(0, beat - kLocalPeriodRadiusBeats);
  const Index end = std::min(std::ssize(beatSeconds), beat + kLocalPeriodRadiusBeats + 2);
  return periodSecondsToClass(estimatePeriodSeconds(beatSeconds.subspan(first, end - first)));
}

}  // namespace

std::vector<double> findCandidatePeriods(const BeatActivations& activations, float minProbability) {
  std::array<float, kPeriodClassCount> histogram{};
  for (Index frame = activations.getFirstFrame(); frame < activations.getEndFrame(); ++frame) {
    for (Index periodClass = 0; periodClass < kPeriodClassCount; ++periodClass) {
      histogram[periodClass] += activations.getPeriodProbability(frame, periodClass);
    }
  }
  const auto frameCount =
      static_cast<float>(activations.getEndFrame() - activations.getFirstFrame());
  std::vector<double> periods;
  while (periods.size() < kMaxCandidatePeriods) {
    // Takes the centroid of the highest peak, and removes that peak from the histogram.
    const Index peakClass = std::ranges::max_element(histogram) - histogram.begin();
    float mass = 0;
    float weightedClassSum = 0;
    for (Index periodClass = std::max<Index>(0, peakClass - kPeakRadiusClasses);
         periodClass <= std::min<Index>(peakClass + kPeakRadiusClasses, kPeriodClassCount - 1);
         ++periodClass) {
      weightedClassSum += histogram[periodClass] * static_cast<float>(periodClass);
      mass += std::exchange(histogram[periodClass], 0.0F);
    }
    if (mass <= minProbability * frameCount) break;
    periods.push_back(periodClassToSeconds(weightedClassSum / mass));
  }
  return periods;
}

float computePeriodLogProbability(const BeatActivations& activations,
                                  std::span<const double> beatSeconds, Index beat) {
  const Index frame = secondsToRhythmFrame(beatSeconds[beat]);
  const Index nearestClass = std::lround(estimateLocalPeriodClass(beatSeconds, beat));
  float probability = RhythmParams::kPeriodProbabilityFloor;
  for (Index periodClass = nearestClass - 1; periodClass <= nearestClass + 1; ++periodClass) {
    if (periodClass >= 0 && periodClass < kPeriodClassCount)
      probability += activations.getPeriodProbability(frame, periodClass);
  }
  return std::log(probability);
}

}  // namespace eigennote
