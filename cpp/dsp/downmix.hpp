#pragma once

#include <cstdint>
#include <vector>

#include "support/arrays.hpp"

namespace eigennote {

/// Averages channels to mono after removing their DC offsets, inverting any channel that would
/// cancel the mix of the preceding ones. Offsets and polarities are estimated from the last
/// `historyBlocks` blocks.
class Downmix {
 public:
  Downmix(int channelCount, int blockSamples, int historyBlocks);

  /// `block` has one row per channel.
  void process(const Eigen::Ref<const Rows>& block, Eigen::Ref<Eigen::ArrayXf> mono);

 private:
  /// Statistics of one block of a channel, and of the mix of the preceding channels.
  enum Sum : std::uint8_t { kSampleCount, kSampleSum, kEnergy, kMixEnergy, kCovariance, kSumCount };
  using Sums = Eigen::Array<double, kSumCount, 1>;

  struct Channel {
    /// Replaces the oldest block's statistics, and returns the sums over the full history.
    Sums add(const Sums& block, std::size_t slot);

    /// Filled cyclically. A slot that the current cycle has not reached holds the suffix sum of the
    /// previous cycle, so a total takes one addition and accumulates no rounding drift.
    std::vector<Sums> history;
    Sums cycleSums = Sums::Zero();
    float offset = 0;
    float polarity = 1;
  };

  std::vector<Channel> channels_;
  Eigen::ArrayXf ramp_;
  Eigen::ArrayXf centred_;
  std::int64_t blockIndex_ = 0;
};

}  // namespace eigennote
