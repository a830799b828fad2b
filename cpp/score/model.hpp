#pragma once

#include <array>
#include <vector>

#include "network/model.hpp"
#include "score/feature_table.hpp"

namespace eigennote::score {

/// A Markov chain's square matrix, row-major, with a row for each source state.
struct TransitionMatrix {
  int stateCount = 0;
  std::vector<float> values;
};

/// The probabilities of a beat's subdivision, and of which of its slots have onsets.
struct RhythmPrior {
  /// The number of equal slots in each subdivision.
  std::vector<int> slotCounts;
  /// From one beat's subdivision to the next beat's.
  TransitionMatrix subdivisionTransitions;
  /// For each subdivision: from the start of the beat (row 0) or a slot (row slot + 1), to a slot
  /// (column slot) or the end of the beat (the last column).
  std::vector<TransitionMatrix> slotTransitions;
};

/// Element 0 is for simple time, and element 1 for compound time.
using RhythmPriors = std::array<RhythmPrior, 2>;

/// The models that training/models/score learns from published scores.
struct ScoreModel {
  NetworkModel handNetwork;
  NetworkModel lengthNetwork;
  NetworkModel spellingNetwork;
  RhythmPriors rhythmPriors;
};

ScoreModel readScoreModel(Bytes file);

/// Runs `network` over the rows of `features` as one sequence, and returns its first output for
/// each.
std::vector<float> predictLogits(const NetworkModel& network, const FeatureTable& features);

}  // namespace eigennote::score
