#include "pitch/pitch_path.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

#include "pitch/pitch_params.hpp"
#include "pitch/salience.hpp"

namespace eigennote {

PitchPath::PitchPath(int maxLagFrames) : frames_(maxLagFrames + 1, {}) {
  // The path starts in the unvoiced state.
  for (int state = 0; state < kUnvoicedState; ++state)
    frames_[-1][state].totalCost = std::numeric_limits<float>::infinity();
}

PitchPath::States PitchPath::findCandidates(const Eigen::ArrayXf& salience) {
  States states{};
  const auto voicedStates = std::span(states).first<kUnvoicedState>();
  for (Index step = 1; step + 1 < salience.size(); ++step) {
    const float left = salience[step - 1];
    const float peak = salience[step];
    const float right = salience[step + 1];
    if (peak <= left || peak < right) continue;
    State& weakest = *std::ranges::min_element(
        voicedStates, {}, [](const State& state) { return state.candidate.salience; });
    if (peak <= weakest.candidate.salience) continue;
    const float offset = 0.5F * (left - right) / ((left - peak) + (right - peak));
    weakest.candidate = {PitchSalience::stepToPitch(static_cast<float>(step) + offset), peak};
  }
  // A state that no peak has filled is unreachable.
  for (State& state : voicedStates)
    if (state.candidate.salience == 0)
      state.candidate.salience = -std::numeric_limits<float>::infinity();
  states[kUnvoicedState].candidate.salience = PitchParams::kUnvoicedSalience;
  return states;
}

int PitchPath::findBestState(const States& states) {
  return static_cast<int>(std::ranges::min_element(states, {}, &State::totalCost) - states.begin());
}

void PitchPath::addFrame(const Eigen::ArrayXf& salience, bool isOnset) {
  const States& previous = frames_[frameCount_ - 1];
  States states = findCandidates(salience);
  const auto getTransitionCost = [&](int from, int to) {
    if (from == kUnvoicedState || to == kUnvoicedState)
      return from == to ? 0 : PitchParams::kVoicingChangeCost;
    if (isOnset) return 0.0F;
    const float semitones = std::abs(states[to].candidate.pitch - previous[from].candidate.pitch);
    return std::min(PitchParams::kMaxLeapCost, PitchParams::kLeapCostPerSemitone * semitones);
  };
  // Subtracting the minimum keeps the totals near zero, where a float has enough precision.
  const float minCost = previous[findBestState(previous)].totalCost;
  for (int to = 0; to <= kUnvoicedState; ++to) {
    State& state = states[to];
    state.totalCost = std::numeric_limits<float>::infinity();
    for (int from = 0; from <= kUnvoicedState; ++from) {
      const float cost = previous[from].totalCost + getTransitionCost(from, to);
      if (cost >= state.totalCost) continue;
      state.totalCost = cost;
      state.previousState = from;
    }
    state.totalCost -= minCost + state.candidate.salience;
  }
  frames_[frameCount_++] = states;
}

std::optional<PitchCandidate> PitchPath::getCandidate(std::int64_t frame) const {
  int state = findBestState(frames_[frameCount_ - 1]);
  for (std::int64_t later = frameCount_ - 1; later > frame; --later)
    state = frames_[later][state].previousState;
  if (state == kUnvoicedState) return std::nullopt;
  return frames_[frame][state].candidate;
}

}  // namespace eigennote
