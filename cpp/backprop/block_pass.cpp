#include "backprop/block_pass.hpp"

#include <ranges>
#include <utility>

namespace eigennote::backprop {
namespace {

/// Calls `function` with each frame, and the first frame and the length of its window in its clip.
void forEachWindow(const CellGrid::Shape& shape, int radius, auto function) {
  for (int frame = 0; frame < shape.frameCount; ++frame) {
    const int frameInClip = frame % shape.clipFrameCount;
    const int countBefore = std::min(radius, frameInClip);
    const int countAfter = std::min(radius, shape.clipFrameCount - 1 - frameInClip);
    function(frame, frame - countBefore, countBefore + 1 + countAfter);
  }
}

void accumulateRows(Rows& values) {
  for (Index row = 1; row < values.rows(); ++row)
    addRow(values.cols(), &values(row, 0), &values(row - 1, 0));
}

Rows computeMovingAverage(const Rows& values, const CellGrid::Shape& shape, int radius) {
  Rows prefixSums(values.rows() + 1, values.cols());
  prefixSums << Rows::Zero(1, values.cols()), values;
  accumulateRows(prefixSums);
  Rows means(values.rows(), values.cols());
  forEachWindow(shape, radius, [&](int frame, int first, int count) {
    means.row(frame) = (prefixSums.row(first + count) - prefixSums.row(first)) / count;
  });
  return means;
}

/// Returns the gradient of the input of `computeMovingAverage`, and one more row.
Rows backpropagateMovingAverage(const Rows& gradient, const CellGrid::Shape& shape, int radius) {
  Rows differences = Rows::Zero(gradient.rows() + 1, gradient.cols());
  forEachWindow(shape, radius, [&](int frame, int first, int count) {
    differences.row(first) += gradient.row(frame) / count;
    differences.row(first + count) -= gradient.row(frame) / count;
  });
  accumulateRows(differences);
  return differences;
}

}  // namespace

BlockPass::BlockPass(const BlockShape& shape, const CellGrid& grid,
                     std::span<const float>& parameters)
    : shape_(shape),
      grid_(grid),
      messageCount_(std::ssize(shape.offsets) / 2 + (shape.context == 0 ? 0 : 1)),
      messageLayer_(shape.channelCount, shape.messageSize, parameters),
      hiddenLayer_(shape.channelCount + messageCount_ * shape.messageSize, shape.channelCount,
                   parameters),
      updateLayer_(shape.channelCount, shape.channelCount, parameters),
      inputTile_(
          allocateTiles(kTileRowCount, shape.channelCount + messageCount_ * shape.messageSize)) {}

void BlockPass::sendMessages(float maxPruneLogit, const Rows& states) {
  senderStates_ = allocateTiles(std::ssize(senders_), shape_.channelCount);
  messages_.setZero(getFirstPooledRow() + grid_.getShape().frameCount, shape_.messageSize);
  forEachTile(std::ssize(senders_), [&](Index first, Index count) {
    for (Index sender = first; sender < first + count; ++sender) {
      const float* state = &states.coeffRef(senders_[sender], 0);
      convertRow(shape_.channelCount, &senderStates_(sender, 0), state);
      if (!(state[0] > maxPruneLogit)) receivers_.push_back(static_cast<int>(sender));
    }
    const Rows& outputs = messageLayer_.computeOutputs(&senderStates_(first, 0), count);
    for (Index row = 0; row < count; ++row) {
      convertRow(shape_.messageSize, &messages_(senders_[first + row], 0),
                 &outputs.coeffRef(row, 0));
    }
  });
}

void BlockPass::poolMessages(float maxActivation) {
  const int frameCount = grid_.getShape().frameCount;
  Rows pooled = Rows::Zero(frameCount, shape_.messageSize);
  for (const int receiver : receivers_) {
    const int cell = senders_[receiver];
    float* sums = &pooled(grid_.getFrame(cell), 0);
    transformRow(
        shape_.messageSize, sums, [](auto sum, auto message) { return sum + applyRelu(message); },
        sums, &messages_(cell, 0));
  }
  if (!shape_.isGrid) pooled = computeMovingAverage(pooled, grid_.getShape(), shape_.context);
  penalty_.addRows(pooled, std::views::iota(0, frameCount), maxActivation);
  convertRow(pooled.size(), &messages_(getFirstPooledRow(), 0), pooled.data());
}

void BlockPass::findMessageRows(std::span<const int> offsets) {
  messageRows_.resize(std::ssize(receivers_), messageCount_);
  int* next = messageRows_.data();
  for (const int receiver : receivers_) {
    const int cell = senders_[receiver];
    for (std::size_t index = 0; index < offsets.size(); index += 2)
      *next++ = grid_.findNeighbour(cell, offsets[index], offsets[index + 1]);
    if (shape_.context != 0) *next++ = static_cast<int>(getFirstPooledRow()) + grid_.getFrame(cell);
  }
}

const Bfloat16* BlockPass::gatherInputs(Index firstReceiver, Index count) {
  const Index messageSize = shape_.messageSize;
  for (Index row = 0; row < count; ++row) {
    Bfloat16* next = &inputTile_(row, 0);
    copyRow(shape_.channelCount, next, &senderStates_(receivers_[firstReceiver + row], 0));
    next += shape_.channelCount;
    for (const int messageRow : messageRows_.row(firstReceiver + row)) {
      copyRow(messageSize, next, messages_.data() + messageRow * messageSize);
      next += messageSize;
    }
  }
  return inputTile_.data();
}

std::vector<int> BlockPass::runForward(std::vector<int> senders, float maxPruneLogit,
                                       float maxActivation, Rows& states) {
  senders_ = std::move(senders);
  sendMessages(maxPruneLogit, states);
  if (shape_.context != 0) poolMessages(maxActivation);
  findMessageRows(shape_.offsets);

  std::vector<int> retainedCells;
  hiddenActivations_ = allocateTiles(std::ssize(receivers_), shape_.channelCount);
  forEachTile(std::ssize(receivers_), [&](Index first, Index count) {
    const Rows& hidden = hiddenLayer_.computeOutputs(gatherInputs(first, count), count);
    transformRow(count * hidden.cols(), &hiddenActivations_(first, 0), applyRelu, hidden.data());
    const Rows& updates = updateLayer_.computeOutputs(&hiddenActivations_(first, 0), count);
    for (Index row = 0; row < count; ++row) {
      const int cell = retainedCells.emplace_back(senders_[receivers_[first + row]]);
      addRow(shape_.channelCount, &states(cell, 0), &updates.coeffRef(row, 0));
    }
  });
  return retainedCells;
}

void BlockPass::backpropagateUpdates(Rows& stateGradient, Rows& messageGradient) {
  const Index messageSize = shape_.messageSize;
  forEachTile(std::ssize(receivers_), [&](Index first, Index count) {
    const auto getStateGradient = [&](Index row) {
      return &stateGradient(senders_[receivers_[first + row]], 0);
    };
    for (Index row = 0; row < count; ++row) {
      convertRow(shape_.channelCount, &updateLayer_.getOutputGradient()(row, 0),
                 getStateGradient(row));
    }
    const Bfloat16* activations = &hiddenActivations_(first, 0);
    updateLayer_.accumulateParameterGradient(activations, count);
    transformRow(count * hiddenActivations_.cols(), hiddenLayer_.getOutputGradient().data(),
                 maskGradient, updateLayer_.computeInputGradient(count).data(), activations);
    hiddenLayer_.accumulateParameterGradient(gatherInputs(first, count), count);
    const Rows& inputGradient = hiddenLayer_.computeInputGradient(count);
    for (Index row = 0; row < count; ++row) {
      const float* next = &inputGradient.coeffRef(row, 0);
      addRow(shape_.channelCount, getStateGradient(row), next);
      next += shape_.channelCount;
      for (const int messageRow : messageRows_.row(first + row)) {
        addRow(messageSize, messageGradient.data() + messageRow * messageSize, next);
        next += messageSize;
      }
    }
  });
}

void BlockPass::backpropagatePooling(float penaltyGradient, Rows& messageGradient) const {
  Rows gradient = messageGradient.bottomRows(grid_.getShape().frameCount);
  penalty_.addGradient(penaltyGradient, gradient);
  if (!shape_.isGrid)
    gradient = backpropagateMovingAverage(gradient, grid_.getShape(), shape_.context);
  for (const int receiver : receivers_) {
    const int cell = senders_[receiver];
    float* sums = &messageGradient(cell, 0);
    transformRow(
        shape_.messageSize, sums,
        [](auto sum, auto pooled, auto message) { return sum + maskGradient(pooled, message); },
        sums, &gradient(grid_.getFrame(cell), 0), &messages_.coeffRef(cell, 0));
  }
}

void BlockPass::runBackward(float penaltyGradient, Rows& stateGradient) {
  Rows messageGradient = Rows::Zero(messages_.rows(), messages_.cols());
  backpropagateUpdates(stateGradient, messageGradient);
  if (shape_.context != 0) backpropagatePooling(penaltyGradient, messageGradient);
  forEachTile(std::ssize(senders_), [&](Index first, Index count) {
    for (Index row = 0; row < count; ++row) {
      convertRow(shape_.messageSize, &messageLayer_.getOutputGradient()(row, 0),
                 &messageGradient(senders_[first + row], 0));
    }
    messageLayer_.accumulateParameterGradient(&senderStates_(first, 0), count);
    const Rows& gradient = messageLayer_.computeInputGradient(count);
    for (Index row = 0; row < count; ++row) {
      addRow(shape_.channelCount, &stateGradient(senders_[first + row], 0),
             &gradient.coeffRef(row, 0));
    }
  });
}

void BlockPass::appendParameterGradient(std::vector<float>& gradient) const {
  for (const LinearLayer* layer : {&messageLayer_, &hiddenLayer_, &updateLayer_})
    layer->appendParameterGradient(gradient);
}

}  // namespace eigennote::backprop
