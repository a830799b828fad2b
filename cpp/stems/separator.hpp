#pragma once

#include <memory>
#include <vector>

#include "network/dense_stream.hpp"
#include "stems/stem_analyser.hpp"
#include "support/ring_buffer.hpp"

namespace eigennote {

/// Splits a stream of audio into stems with time-frequency masks, at its own sample rate and on
/// every channel. The rest stem is the input minus the others, so all of them sum to the input.
class Separator {
 public:
  /// Each channel of each stem, followed by each channel of the rest stem.
  using StemChannels = std::vector<std::vector<float>>;

  /// `maskNetwork` is required if `plan.needsMaskNetwork()`, and must outlive this object.
  Separator(AudioFormat format, const StemPlan& plan, const NetworkModel* maskNetwork = nullptr);

  // `network_` holds a callback to this object.
  Separator(const Separator&) = delete;
  Separator& operator=(const Separator&) = delete;

  /// Both return the samples that have become complete, valid until the next call. `chunk` has one
  /// row per channel.
  const StemChannels& push(const RowsView& chunk);
  const StemChannels& flush();

 private:
  void appendInput(const RowsView& chunk);
  void processBatch();
  void applyNetworkOutput(const RowsView& logits);
  void emitCompletedSamples();

  std::vector<StemGroup> groups_;
  StemAnalyser analyser_;
  Index samplesPerBatch_;
  std::unique_ptr<DenseStream> network_;
  /// The network's delay. This many batches wait in `batches_` for its output.
  Index delayBatches_;
  RingBuffer<StemBatch> batches_;
  std::int64_t analysedBatchCount_ = 0;
  std::int64_t networkFrameCount_ = 0;
  InverseStft inverseStft_;
  Lanes maskedBins_;

  /// The samples of the waiting batches and of the next batch.
  Rows input_;
  /// The overlap-add buffer of the oldest batch: one row per stem and channel.
  Rows overlapSums_;
  Index filledColumns_;
  /// The index in the recording of the first column of `input_`. It is negative at first.
  std::int64_t inputOffset_;
  std::int64_t pushedSampleCount_ = 0;
  StemChannels output_;
};

}  // namespace eigennote
