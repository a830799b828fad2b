#include "stems/separator.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "support/softmax.hpp"

namespace eigennote {
namespace {

/// Each group's fraction of one band: the softmax over the groups whose `presence` is 1.
GroupWeights computeGroupFractions(const float* logits, const GroupWeights& presence) {
  GroupWeights fractions{};
  for (Index group = 0; group < kStemGroupCount; ++group)
    fractions[group] = presence[group] > 0 ? logits[group] : -INFINITY;
  applySoftmax(fractions);
  return fractions;
}

}  // namespace

Separator::Separator(AudioFormat format, const StemPlan& plan, const NetworkModel* maskNetwork)
    : groups_(plan.groups),
      analyser_(format, plan),
      samplesPerBatch_(Index{kLanes} * analyser_.hopSamples()),
      network_(plan.needsMaskNetwork()
                   ? std::make_unique<DenseStream>(
                         *maskNetwork, kMaskPositionCount,
                         [this](const RowsView& logits) { applyNetworkOutput(logits); })
                   : nullptr),
      delayBatches_(network_ ? (network_->getDelayFrames() + kLanes - 1) / kLanes : 0),
      batches_(static_cast<int>(delayBatches_ + 1), analyser_.makeZeroBatch()),
      inverseStft_(analyser_.windowSamples()),
      maskedBins_(batches_[0].spectra.front().bins),
      input_(Rows::Zero(format.channelCount, (delayBatches_ + 1) * samplesPerBatch_ +
                                                 analyser_.windowSamples() -
                                                 analyser_.hopSamples())),
      overlapSums_(Rows::Zero(plan.stemCount * format.channelCount,
                              input_.cols() - delayBatches_ * samplesPerBatch_)),
      filledColumns_(input_.cols() - samplesPerBatch_),
      inputOffset_(-filledColumns_),
      output_(overlapSums_.rows() + input_.rows()) {}

const Separator::StemChannels& Separator::push(const RowsView& chunk) {
  for (auto& samples : output_) samples.clear();
  pushedSampleCount_ += chunk.cols();
  appendInput(chunk);
  return output_;
}

const Separator::StemChannels& Separator::flush() {
  for (auto& samples : output_) samples.clear();
  while (inputOffset_ < pushedSampleCount_)
    appendInput(Rows::Zero(input_.rows(), analyser_.hopSamples()));
  return output_;
}

/// Copies `chunk` into `input_`, and processes a batch whenever that is full.
void Separator::appendInput(const RowsView& chunk) {
  for (Index offset = 0; offset < chunk.cols();) {
    const Index count = std::min(chunk.cols() - offset, input_.cols() - filledColumns_);
    input_.middleCols(filledColumns_, count) = chunk.middleCols(offset, count);
    offset += count;
    filledColumns_ += count;
    if (filledColumns_ < input_.cols()) continue;
    processBatch();
    emitCompletedSamples();
  }
}

/// Analyses the newest batch, and resynthesises the oldest into `overlapSums_`.
void Separator::processBatch() {
  const Index newestColumn = delayBatches_ * samplesPerBatch_;
  StemBatch& newest = batches_[analysedBatchCount_];
  analyser_.analyseBatch(input_, newestColumn, inputOffset_ + newestColumn, newest);
  if (network_) {
    for (const Rows& features : newest.features) network_->push(features);
  }
  const StemBatch& oldest = batches_[analysedBatchCount_++ - delayBatches_];
  const Index masksPerStem = analyser_.masksPerStem();
  for (Index row = 0; row < overlapSums_.rows(); ++row) {
    const Index stem = row / input_.rows();
    const Index channel = row % input_.rows();
    applyMask(oldest.spectra[channel].bins,
              oldest.masks[stem * masksPerStem + channel % masksPerStem], maskedBins_);
    inverseStft_.overlapAdd(maskedBins_, analyser_.hopSamples(), &overlapSums_(row, 0));
  }
}

/// Multiplies one frame's masks by the fraction that the network gives to each stem's group.
void Separator::applyNetworkOutput(const RowsView& logits) {
  static const auto kBandEdges = computeMaskBandEdges();
  std::vector<Lanes>& masks = batches_[networkFrameCount_ / kLanes].masks;
  const Index lane = networkFrameCount_++ % kLanes;
  const auto scaleMasks = [&](Index firstBin, Index endBin, const GroupWeights& fractions) {
    for (Index mask = 0; mask < std::ssize(masks); ++mask) {
      const float fraction =
          fractions[std::to_underlying(groups_[mask / analyser_.masksPerStem()])];
      const Index end = std::min(endBin, masks[mask].cols());
      for (Index bin = firstBin; bin < end; ++bin) masks[mask](lane, bin) *= fraction;
    }
  };

  const GroupWeights presence = markPresentGroups(groups_);
  // The bins above the last band get the mean fractions of the last position's bands.
  GroupWeights trebleFractions{};
  for (Index band = 0; band < kMaskBandCount; ++band) {
    const float* bandLogits = logits.row(band / kMaskBandsPerPosition).data() +
                              band % kMaskBandsPerPosition * kStemGroupCount;
    const GroupWeights fractions = computeGroupFractions(bandLogits, presence);
    scaleMasks(kBandEdges[band], kBandEdges[band + 1], fractions);
    if (band < kMaskBandCount - kMaskBandsPerPosition) continue;
    for (Index group = 0; group < kStemGroupCount; ++group)
      trebleFractions[group] += fractions[group] / kMaskBandsPerPosition;
  }
  scaleMasks(kBandEdges.back(), maskedBins_.cols(), trebleFractions);
}

/// Outputs the samples that no later window overlaps, and advances the buffers by one batch.
void Separator::emitCompletedSamples() {
  const Index count = samplesPerBatch_;
  const auto first = static_cast<Index>(std::clamp<std::int64_t>(-inputOffset_, 0, count));
  const auto end =
      static_cast<Index>(std::clamp<std::int64_t>(pushedSampleCount_ - inputOffset_, first, count));
  const auto appendOutput = [&](const auto& samples, Index row) {
    output_[row].insert(output_[row].end(), samples.data() + first, samples.data() + end);
  };
  for (Index row = 0; row < overlapSums_.rows(); ++row) {
    appendOutput(overlapSums_.row(row), row);
    input_.row(row % input_.rows()).head(count) -= overlapSums_.row(row).head(count);
  }
  for (Index channel = 0; channel < input_.rows(); ++channel)
    appendOutput(input_.row(channel), overlapSums_.rows() + channel);
  filledColumns_ -= count;
  inputOffset_ += count;
  for (Rows* buffer : {&input_, &overlapSums_}) {
    for (Index row = 0; row < buffer->rows(); ++row) {
      float* samples = buffer->row(row).data();
      std::fill_n(std::shift_left(samples, samples + buffer->cols(), count), count, 0.0F);
    }
  }
}

}  // namespace eigennote
