#include "f0/f0_track.hpp"

#include <algorithm>
#include <cmath>

#include "f0/f0_params.hpp"
#include "support/viterbi.hpp"

namespace eigennote {
namespace {

float computeTransitionCost(const F0Point& from, const F0Point& to) {
  if (from.isVoiced() != to.isVoiced()) return 0;
  const float leap = std::abs(to.pitch - from.pitch) - F0Params::kFreeLeapSemitones;
  return std::clamp(F0Params::kLeapCostPerSemitone * leap, 0.0F, F0Params::kMaxLeapCost);
}

}  // namespace

F0Track decodeF0Track(std::span<const F0Candidates> steps) {
  constexpr int kStateCount = std::tuple_size_v<F0Candidates>;
  if (steps.empty()) return {};
  ViterbiDecoder<double> decoder(kStateCount);
  // The first step lies before time zero, so all its states are free.
  std::array<double, kStateCount> stateCosts{};
  decoder.addStep(stateCosts, [](int, int) { return 0.0; });
  for (std::size_t step = 1; step < steps.size(); ++step) {
    for (int state = 0; state < kStateCount; ++state)
      stateCosts[state] = -std::log(steps[step][state].probability + 1e-9F);
    decoder.addStep(stateCosts, [&](int from, int to) {
      return computeTransitionCost(steps[step - 1][from], steps[step][to]);
    });
  }
  F0Track track;
  track.reserve(steps.size());
  for (const int state : decoder.findBestPath()) track.push_back(steps[track.size()][state]);
  return track;
}

}  // namespace eigennote
