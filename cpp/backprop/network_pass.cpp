#include "backprop/network_pass.hpp"

#include <limits>
#include <ranges>
#include <utility>

namespace eigennote::backprop {
namespace {

std::vector<BlockPass> createBlocks(std::span<const BlockShape> shapes, const CellGrid& grid,
                                    std::span<const float>& parameters) {
  std::vector<BlockPass> blocks;
  blocks.reserve(shapes.size());
  for (const BlockShape& shape : shapes) blocks.emplace_back(shape, grid, parameters);
  return blocks;
}

}  // namespace

NetworkPass::NetworkPass(const NetworkShape& shape, CellGrid grid,
                         std::span<const float> parameters)
    : shape_(shape),
      grid_(std::move(grid)),
      inputLayer_(shape.inputCount, shape.channelCount, parameters),
      blocks_(createBlocks(shape.blocks, grid_, parameters)),
      outputLayer_(shape.channelCount, shape.outputCount, parameters) {}

Rows NetworkPass::computeInitialStates(const Eigen::Ref<const Rows>& features,
                                       std::span<const int> taps) {
  const int cellCount = grid_.getCellCount();
  inputs_ = allocateTiles(cellCount, shape_.inputCount);
  initialStates_ = allocateTiles(cellCount, shape_.channelCount);
  Rows states(cellCount, initialStates_.cols());
  std::vector<float> values(inputs_.cols());
  forEachTile(cellCount, [&](Index first, Index count) {
    for (auto cell = static_cast<int>(first); cell < first + count; ++cell) {
      const float* row = features.row(grid_.getFrame(cell)).data();
      const int* columns = &taps[Index{grid_.getPosition(cell)} * shape_.inputCount];
      for (int index = 0; index < shape_.inputCount; ++index) values[index] = row[columns[index]];
      convertRow(inputs_.cols(), &inputs_(cell, 0), values.data());
    }
    const Rows& outputs = inputLayer_.computeOutputs(&inputs_(first, 0), count);
    transformRow(count * states.cols(), &states(first, 0), applyRelu, outputs.data());
    convertRow(count * states.cols(), &initialStates_(first, 0), &states(first, 0));
  });
  return states;
}

Rows NetworkPass::computeOutputs(const Rows& states) {
  Rows outputs = Rows::Zero(states.rows(), shape_.outputCount);
  finalStates_ = allocateTiles(std::ssize(activeCells_), shape_.channelCount);
  forEachTile(std::ssize(activeCells_), [&](Index first, Index count) {
    for (Index row = first; row < first + count; ++row)
      convertRow(states.cols(), &finalStates_(row, 0), &states.coeffRef(activeCells_[row], 0));
    const Rows& tile = outputLayer_.computeOutputs(&finalStates_(first, 0), count);
    for (Index row = 0; row < count; ++row)
      outputs.row(activeCells_[first + row]) = tile.row(row).head(shape_.outputCount);
  });
  return outputs;
}

NetworkOutputs NetworkPass::runForward(const Eigen::Ref<const Rows>& features,
                                       std::span<const int> taps, float maxPruneLogit,
                                       float maxActivation) {
  Rows states = computeInitialStates(features, taps);
  NetworkOutputs result{.pruneLogits = Rows::Zero(states.rows(), std::ssize(blocks_)),
                        .depths = Rows::Zero(states.rows(), 1)};
  activeCells_.assign_range(std::views::iota(0, grid_.getCellCount()));
  for (auto [index, block] : std::views::enumerate(blocks_)) {
    for (const int cell : activeCells_) result.pruneLogits(cell, index) = states(cell, 0);
    const float limit = index == 0 ? std::numeric_limits<float>::infinity() : maxPruneLogit;
    activeCells_ = block.runForward(std::move(activeCells_), limit, maxActivation, states);
    for (const int cell : activeCells_) ++result.depths(cell, 0);
    result.rangePenalty += block.getRangePenalty();
  }
  penalty_.addRows(states, activeCells_, maxActivation);
  result.rangePenalty += penalty_.getValue();
  result.outputs = computeOutputs(states);
  return result;
}

Rows NetworkPass::backpropagateOutputs(const Eigen::Ref<const Rows>& outputGradient) {
  Rows stateGradient = Rows::Zero(grid_.getCellCount(), initialStates_.cols());
  Rows padded = Rows::Zero(1, padColumns(shape_.outputCount));
  forEachTile(std::ssize(activeCells_), [&](Index first, Index count) {
    for (Index row = 0; row < count; ++row) {
      padded.leftCols(shape_.outputCount) = outputGradient.row(activeCells_[first + row]);
      convertRow(padded.cols(), &outputLayer_.getOutputGradient()(row, 0), padded.data());
    }
    outputLayer_.accumulateParameterGradient(&finalStates_(first, 0), count);
    const Rows& tile = outputLayer_.computeInputGradient(count);
    for (Index row = 0; row < count; ++row)
      stateGradient.row(activeCells_[first + row]) = tile.row(row);
  });
  return stateGradient;
}

std::vector<float> NetworkPass::runBackward(const Eigen::Ref<const Rows>& outputGradient,
                                            const Eigen::Ref<const Rows>& pruneLogitGradient,
                                            float penaltyGradient) {
  Rows stateGradient = backpropagateOutputs(outputGradient);
  penalty_.addGradient(penaltyGradient, stateGradient);
  for (auto [index, block] : std::views::enumerate(blocks_) | std::views::reverse) {
    block.runBackward(penaltyGradient, stateGradient);
    for (const int cell : block.getSenders())
      stateGradient(cell, 0) += pruneLogitGradient(cell, index);
  }
  forEachTile(grid_.getCellCount(), [&](Index first, Index count) {
    transformRow(count * stateGradient.cols(), inputLayer_.getOutputGradient().data(), maskGradient,
                 &stateGradient(first, 0), &initialStates_(first, 0));
    inputLayer_.accumulateParameterGradient(&inputs_(first, 0), count);
  });

  std::vector<float> gradient;
  inputLayer_.appendParameterGradient(gradient);
  for (const BlockPass& block : blocks_) block.appendParameterGradient(gradient);
  outputLayer_.appendParameterGradient(gradient);
  return gradient;
}

}  // namespace eigennote::backprop
