#include "network/dense_stream.hpp"

#include <string>
#include <utility>

#include "support/error.hpp"

namespace eigennote {

DenseStream::DenseStream(const NetworkModel& model, Index positionCount, Sink sink)
    : network_(model, positionCount),
      inputs_(positionCount, model.input.rows()),
      sink_(std::move(sink)) {}

void DenseStream::push(const RowsView& inputs) {
  if (getPaddedWidth(inputs.cols()) != inputs_.storage.cols())
    throw Error("BAD_MODEL", "A model takes " + std::to_string(inputs_.storage.cols()) +
                                 " inputs, expected " +
                                 std::to_string(getPaddedWidth(inputs.cols())) +
                                 ". It is from another version of the package.");
  activateAll(inputs, inputs_);
  processFrame();
}

void DenseStream::flush() {
  inputs_.count = 0;
  for (int frame = 0; frame < getDelayFrames(); ++frame) processFrame();
}

void DenseStream::processFrame() {
  const OutputCells& outputs = network_.process(inputs_);
  if (outputs.count > 0) sink_(outputs.storage);
}

void compressMagnitudes(std::span<float> magnitudes, float gain) {
  // Scales the largest inputs to about 2.
  constexpr float kScale = 0.4F;
  auto values = Eigen::ArrayXf::Map(magnitudes.data(), std::ssize(magnitudes));
  values = kScale * (1 + gain * values).log();
}

}  // namespace eigennote
