#include "rhythm/beat.hpp"

#include <algorithm>

namespace eigennote {

float Beat::getPositionProbability(int beatsPerBar, int beatInBar) const {
  int firstColumn = bar_output::kFirstBarPosition;
  for (const int option : kBeatsPerBarOptions) {
    if (option == beatsPerBar) return barOutputs[firstColumn + beatInBar];
    firstColumn += option;
  }
  return 0;
}

float Beat::getMetreProbability(int beatsPerBar) const {
  float sum = 0;
  for (const int option : kBeatsPerBarOptions) {
    const bool areBothEven = option % 2 == 0 && beatsPerBar % 2 == 0;
    if (option != beatsPerBar && !areBothEven) continue;
    for (int beatInBar = 0; beatInBar < option; ++beatInBar)
      sum += getPositionProbability(option, beatInBar);
  }
  return sum;
}

std::vector<double> getBeatSeconds(std::span<const Beat> beats) {
  std::vector<double> beatSeconds;
  beatSeconds.reserve(beats.size());
  for (const Beat& beat : beats) beatSeconds.push_back(beat.seconds);
  return beatSeconds;
}

double estimatePeriodSeconds(std::span<const double> beatSeconds) {
  std::vector<double> periods(beatSeconds.size() - 1);
  for (std::size_t i = 0; i < periods.size(); ++i) periods[i] = beatSeconds[i + 1] - beatSeconds[i];
  std::ranges::sort(periods);
  const std::size_t trimCount = periods.size() / 4;
  double sum = 0;
  for (std::size_t i = trimCount; i < periods.size() - trimCount; ++i) sum += periods[i];
  return sum / static_cast<double>(periods.size() - 2 * trimCount);
}

double estimatePeriodSeconds(std::span<const Beat> beats) {
  return estimatePeriodSeconds(getBeatSeconds(beats));
}

}  // namespace eigennote
