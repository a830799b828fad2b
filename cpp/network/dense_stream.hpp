#pragma once

#include <functional>

#include "network/network.hpp"
#include "support/product.hpp"

namespace eigennote {

/// Runs a network with every cell active, and passes each frame's outputs to a sink as they become
/// available.
class DenseStream {
 public:
  /// Called in frame order, with one row per position.
  using Sink = std::function<void(const RowsView& outputs)>;

  /// `model` must outlive this.
  DenseStream(const NetworkModel& model, Index positionCount, Sink sink);

  [[nodiscard]] int getDelayFrames() const { return network_.getDelayFrames(); }

  void push(const RowsView& inputs);
  void flush();

 private:
  void processFrame();

  Network network_;
  Cells inputs_;
  Sink sink_;
};

/// Compresses magnitudes in place to network inputs: linear below 1 / `gain`, logarithmic above.
void compressMagnitudes(std::span<float> magnitudes, float gain);

}  // namespace eigennote
