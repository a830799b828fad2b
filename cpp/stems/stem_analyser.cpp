#include "stems/stem_analyser.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "stems/stem_params.hpp"
#include "support/grid.hpp"

namespace eigennote {
namespace {

constexpr int kMaxPartialCount = 100;
constexpr float kMinModelSum = 1e-30F;

Rows computeChannelGains(int channelCount, const StemPlan& plan) {
  const auto pans = Eigen::ArrayXf::Map(plan.pans.data(), std::ssize(plan.pans));
  if (channelCount != 2 || pans.size() == 0 ||
      pans.maxCoeff() - pans.minCoeff() < StemParams::kMinPanRange) {
    return Rows::Ones(std::ssize(plan.groups), 1);
  }
  const float exponent = StemParams::kSharpenMasks ? 1.5F : 1;
  Rows gains(pans.size(), 2);
  for (Index source = 0; source < gains.rows(); ++source) {
    for (const Index channel : {0, 1}) {
      const float gain = channel == 0 ? 1 + pans[source] : 1 - pans[source];
      gains(source, channel) = std::pow(std::max(gain, StemParams::kMinChannelGain), exponent);
    }
  }
  return gains;
}

}  // namespace

int StemAnalyser::computeHopSamples(int sampleRateHz, double windowSeconds) {
  // The SIMD kernels need a multiple of 4 samples.
  return 4 * kiss_fft_next_fast_size(
                 static_cast<int>(windowSeconds * sampleRateHz / kHopsPerWindow / 4));
}

StemAnalyser::StemAnalyser(AudioFormat format, const StemPlan& plan)
    : format_(format),
      plan_(plan),
      hopSamples_(computeHopSamples(format.sampleRateHz, plan.needsMaskNetwork()
                                                             ? kMaskWindowSeconds
                                                             : StemParams::kWindowSeconds)),
      stft_(windowSamples()),
      combFit_(plan.notes, plan.tuningCents,
               static_cast<float>(format.sampleRateHz) / static_cast<float>(windowSamples()),
               getBinCount(windowSamples()), kMaxPartialCount, plan.needsMaskNetwork()),
      features_(plan),
      previousSpectra_(format.channelCount, stft_.makeZeroSpectra()),
      channelNovelty_(previousSpectra_.front().magnitudes),
      batchNovelty_(channelNovelty_),
      batchMagnitudes_(channelNovelty_),
      sourceModels_(std::ssize(plan.groups), getBinCount(windowSamples())),
      groupModels_(kStemGroupCount, sourceModels_.cols()),
      channelGains_(computeChannelGains(format.channelCount, plan)) {}

StemBatch StemAnalyser::makeZeroBatch() const {
  const LaneSpectra spectra = stft_.makeZeroSpectra();
  return {.spectra = std::vector(format_.channelCount, spectra),
          .masks = std::vector(plan_.stemCount * masksPerStem(), spectra.magnitudes)};
}

void StemAnalyser::analyseBatch(const Rows& input, Index column, std::int64_t sampleOffset,
                                StemBatch& batch) {
  const bool extractsFeatures = plan_.needsMaskNetwork();
  batchMagnitudes_.setZero();
  batchNovelty_.setZero();
  for (Index channel = 0; channel < input.rows(); ++channel) {
    LaneSpectra& spectra = batch.spectra[channel];
    stft_.transform(&input(channel, column + windowSamples() / 2), hopSamples_, spectra);
    batchMagnitudes_ += spectra.magnitudes;
    if (!extractsFeatures) continue;
    computeNovelty(previousSpectra_[channel], spectra, channelNovelty_);
    batchNovelty_ += channelNovelty_;
    previousSpectra_[channel] = spectra;
  }
  for (Index lane = 0; lane < kLanes; ++lane) {
    const std::int64_t centreSample = sampleOffset + lane * hopSamples_ + windowSamples() / 2;
    const double seconds = static_cast<double>(centreSample) / format_.sampleRateHz;
    frameMagnitudes_ = batchMagnitudes_.row(lane);
    fitSourceModels(seconds);
    if (extractsFeatures) {
      frameNovelty_ = batchNovelty_.row(lane);
      features_.extractFeatures(
          {seconds, frameMagnitudes_, frameNovelty_, combFit_.noiseFloor(), groupModels_},
          batch.features[lane]);
    }
    if (StemParams::kSharpenMasks) sourceModels_ *= sourceModels_.sqrt();
    for (Index source = 0; source < sourceModels_.rows(); ++source) {
      if (plan_.groups[source] != StemGroup::kOther) sourceModels_.row(source) += kMinModelSum;
    }
    for (Index channel = 0; channel < masksPerStem(); ++channel)
      computeMasks(lane, channel, batch.masks);
  }
}

/// Sets `sourceModels_` and `groupModels_` for the frame in `frameMagnitudes_`.
void StemAnalyser::fitSourceModels(double seconds) {
  combFit_.fitFrame(seconds, frameMagnitudes_, plan_.partials);
  sourceModels_.setZero();
  for (const Comb& comb : combFit_.combs()) {
    const int source = plan_.notes[comb.noteIndex].source;
    combFit_.renderComb(comb, sourceModels_.row(source).transpose(), kMaxPartialCount);
  }
  // Of several drum sources, the one with the latest hit gets the whole drum group.
  const double windowEndSeconds = seconds + kMaskWindowSeconds / 2;
  while (nextHitIndex_ < plan_.hits.size() &&
         plan_.hits[nextHitIndex_].startSeconds < windowEndSeconds) {
    lastDrumSource_ = plan_.hits[nextHitIndex_++].source;
  }
  if (lastDrumSource_ != kNoSource) sourceModels_.row(lastDrumSource_).setOnes();

  groupModels_.setZero();
  for (Index source = 0; source < sourceModels_.rows(); ++source)
    groupModels_.row(std::to_underlying(plan_.groups[source])) += sourceModels_.row(source);
}

/// Divides each group among its sources in proportion to their models. In `StemGroup::kOther` the
/// noise floor also gets a part, which ends up in the rest stem.
void StemAnalyser::computeMasks(Index lane, Index channel, std::vector<Lanes>& masks) {
  const auto getGroupTotal = [this](StemGroup group) {
    return groupModels_.row(std::to_underlying(group));
  };
  const auto getChannelModel = [&](Index source) {
    return channelGains_(source, channel) * sourceModels_.row(source);
  };
  groupModels_.setZero();
  auto otherTotal = getGroupTotal(StemGroup::kOther);
  otherTotal = StemParams::kRestFractionOfNoiseFloor * combFit_.noiseFloor();
  if (StemParams::kSharpenMasks) otherTotal *= otherTotal.sqrt();
  otherTotal += kMinModelSum;
  for (Index source = 0; source < sourceModels_.rows(); ++source)
    getGroupTotal(plan_.groups[source]) += getChannelModel(source);
  for (Index source = 0; source < plan_.stemCount; ++source) {
    frameMask_ = getChannelModel(source) / getGroupTotal(plan_.groups[source]);
    masks[source * masksPerStem() + channel].row(lane) = frameMask_;
  }
}

}  // namespace eigennote
