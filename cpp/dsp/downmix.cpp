#include "dsp/downmix.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace eigennote {
namespace {

/// Returns a gain from −1 to 1. Spaced microphones are often slightly out of phase, and keep a gain
/// of 1. The transition is linear, so that a correlation near the threshold causes no clicks.
float computePolarity(double correlation) {
  constexpr double kMinUnchangedCorrelation = -0.5;
  constexpr double kMaxInvertedCorrelation = -0.8;
  const double fraction = (correlation - kMaxInvertedCorrelation) /
                          (kMinUnchangedCorrelation - kMaxInvertedCorrelation);
  return static_cast<float>(2 * std::clamp(fraction, 0.0, 1.0) - 1);
}

}  // namespace

Downmix::Downmix(int channelCount, int blockSamples, int historyBlocks)
    : channels_(channelCount, Channel{.history = std::vector<Sums>(historyBlocks, Sums::Zero())}),
      ramp_(Eigen::ArrayXf::LinSpaced(blockSamples, 0, 1)),
      centred_(blockSamples) {}

Downmix::Sums Downmix::Channel::add(const Sums& block, std::size_t slot) {
  history[slot] = block;
  cycleSums += block;
  if (slot + 1 < history.size()) return cycleSums + history[slot + 1];
  for (; slot > 0; --slot) history[slot - 1] += history[slot];
  return std::exchange(cycleSums, Sums::Zero());
}

void Downmix::process(const Eigen::Ref<const Rows>& block, Eigen::Ref<Eigen::ArrayXf> mono) {
  const Index length = block.cols();
  const auto ramp = ramp_.head(length);
  auto centred = centred_.head(length);
  const float gain = 1.0F / static_cast<float>(block.rows());
  mono.setZero();
  for (Index row = 0; row < block.rows(); ++row) {
    Channel& channel = channels_[row];
    const auto samples = block.row(row).transpose();
    const float sum = samples.sum();
    centred = samples - sum / static_cast<float>(length);
    Sums blockSums;
    blockSums << static_cast<double>(length), sum, centred.square().sum(), mono.square().sum(),
        (centred * mono).sum();

    const Sums sums = channel.add(blockSums, blockIndex_ % std::ssize(channel.history));
    const auto offset = static_cast<float>(sums[kSampleSum] / sums[kSampleCount]);
    const float polarity =
        computePolarity(sums[kCovariance] / (std::sqrt(sums[kEnergy] * sums[kMixEnergy]) + 1e-30));
    if (blockIndex_ == 0) {
      channel.offset = offset;
      channel.polarity = polarity;
    }
    mono += (samples - (channel.offset + (offset - channel.offset) * ramp)) *
            (gain * channel.polarity + gain * (polarity - channel.polarity) * ramp);
    channel.offset = offset;
    channel.polarity = polarity;
  }
  ++blockIndex_;
}

}  // namespace eigennote
