#pragma once

#include <span>
#include <vector>

#include "backprop/block_pass.hpp"

// Training on a CPU. It computes what training/models/network.py does, about three times as fast as
// PyTorch, since each tile of cells passes through a whole block while it is in the cache.
namespace eigennote::backprop {

struct NetworkShape {
  int inputCount;
  int channelCount;
  int outputCount;
  std::vector<BlockShape> blocks;
};

/// Each matrix has a row for each cell.
struct NetworkOutputs {
  /// Zero for a pruned cell.
  Rows outputs;
  /// The first channel before each block, or zero if an earlier block pruned the cell.
  Rows pruneLogits;
  /// The number of blocks that updated the cell.
  Rows depths;
  float rangePenalty = 0;
};

/// One forward and backward pass through a network.
class NetworkPass {
 public:
  /// `parameters` are those of the input layer, of each block's three layers and of the output.
  NetworkPass(const NetworkShape& shape, CellGrid grid, std::span<const float> parameters);
  NetworkPass(const NetworkPass&) = delete;
  NetworkPass& operator=(const NetworkPass&) = delete;

  /// `features` has a row for each frame, and `taps` lists by position the columns that a cell
  /// reads. Before each block but the first, a cell whose first channel exceeds `maxPruneLogit` is
  /// dropped.
  NetworkOutputs runForward(const Eigen::Ref<const Rows>& features, std::span<const int> taps,
                            float maxPruneLogit, float maxActivation);

  /// Returns the gradient of the parameters, from the gradients of the fields of `NetworkOutputs`.
  std::vector<float> runBackward(const Eigen::Ref<const Rows>& outputGradient,
                                 const Eigen::Ref<const Rows>& pruneLogitGradient,
                                 float penaltyGradient);

 private:
  Rows computeInitialStates(const Eigen::Ref<const Rows>& features, std::span<const int> taps);
  Rows computeOutputs(const Rows& states);
  Rows backpropagateOutputs(const Eigen::Ref<const Rows>& outputGradient);

  NetworkShape shape_;
  CellGrid grid_;
  LinearLayer inputLayer_;
  std::vector<BlockPass> blocks_;
  LinearLayer outputLayer_;
  RowMatrix<Bfloat16> inputs_;
  RowMatrix<Bfloat16> initialStates_;
  std::vector<int> activeCells_;
  RowMatrix<Bfloat16> finalStates_;
  RangePenalty penalty_;
};

}  // namespace eigennote::backprop
