#include <map>

#include "backprop/network_pass.hpp"
#include "bindings/training_support.hpp"

using namespace eigennote;
using namespace eigennote::backprop;

namespace {

/// The forward passes that await their backward pass, by a key of the caller's choice.
std::map<int, NetworkPass> passes;

/// `values` are the input, channel and output counts, and whether the network is a grid. Each block
/// follows as its message size, context and offset count, and its offsets.
NetworkShape parseNetworkShape(std::span<const int> values) {
  NetworkShape shape{values[0], values[1], values[2]};
  const bool isGrid = values[3] != 0;
  for (values = values.subspan(4); !values.empty();) {
    const auto offsets = values.subspan(3, 2 * Index{values[2]});
    shape.blocks.push_back({shape.channelCount, values[0], values[1], isGrid, offsets});
    values = values.subspan(3 + offsets.size());
  }
  return shape;
}

}  // namespace

extern "C" {

/// Sends the fields of `NetworkOutputs`. `limits` are `maxPruneLogit` and `maxActivation`.
void runForwardPass(int key, Input<int> shape, Floats parameters, Floats features, Input<int> taps,
                    Input<int> flatIndices, int clipFrameCount, Floats limits, Sink sink) {
  CellGrid grid(flatIndices.all(),
                {static_cast<int>(features.rows), clipFrameCount, static_cast<int>(taps.rows)});
  const auto entry =
      passes.try_emplace(key, parseNetworkShape(shape.all()), std::move(grid), parameters.all());
  const NetworkOutputs result =
      entry.first->second.runForward(features.table(), taps.all(), limits.data[0], limits.data[1]);
  for (const Rows* table : {&result.outputs, &result.pruneLogits, &result.depths})
    send(*table, sink);
  sink(&result.rangePenalty, 1, 1);
}

void runBackwardPass(int key, Floats outputGradient, Floats pruneLogitGradient,
                     Floats penaltyGradient, Sink sink) {
  const std::vector<float> gradient = passes.at(key).runBackward(
      outputGradient.table(), pruneLogitGradient.table(), penaltyGradient.data[0]);
  sink(gradient.data(), 1, std::ssize(gradient));
}

void releasePass(int key, Sink /*sink*/) { passes.erase(key); }
}
