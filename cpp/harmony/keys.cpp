#include "harmony/keys.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "harmony/params.hpp"
#include "harmony/prediction.hpp"
#include "support/viterbi.hpp"

// A signature is identified by the pitch class of its major tonic.
namespace eigennote {
namespace {

constexpr int kRelativeMinorSemitones = 9;
constexpr int kFifthSemitones = 7;

/// One bar's evidence for each signature. A silent bar has zeros.
struct SignatureScores {
  std::array<float, kPitchClassCount> costs{};
  /// The probability of the signature's minor key minus that of its major key, weighted.
  std::array<float, kPitchClassCount> minorMargins{};

  void addBeat(const HarmonyPrediction& prediction, float weightSeconds) {
    const auto getMajor = [&](int signature) {
      return prediction.keys[signature % kPitchClassCount];
    };
    const auto getMinor = [&](int signature) {
      return prediction
          .keys[kPitchClassCount + (signature + kRelativeMinorSemitones) % kPitchClassCount];
    };
    for (int signature = 0; signature < kPitchClassCount; ++signature) {
      const float dominant =
          getMajor(signature + kFifthSemitones) + getMinor(signature + kFifthSemitones);
      costs[signature] -= weightSeconds * std::log(getMajor(signature) + getMinor(signature) +
                                                   KeyParams::kDominantWeight * dominant +
                                                   KeyParams::kProbabilityFloor);
      minorMargins[signature] += weightSeconds * (getMinor(signature) - getMajor(signature));
    }
  }
};

/// Returns the weighted scores of each of `barCount` bars. The first also covers any pickup.
std::vector<SignatureScores> scoreBars(const NetworkModel& harmonyNetwork,
                                       std::span<const BeatChroma> beats, std::size_t barCount) {
  const std::vector<HarmonyPrediction> predictions = predictHarmony(harmonyNetwork, beats);
  std::vector<SignatureScores> scores(barCount);
  float elapsedSeconds = 0;
  for (Index beat = 0, bar = -1; beat < std::ssize(beats); ++beat) {
    bar += static_cast<Index>(beats[beat].isDownbeat);
    if (beats[beat].isSilent()) continue;
    const float gain = 1 + KeyParams::kInitialWeightGain *
                               std::exp(-elapsedSeconds / KeyParams::kInitialWeightDecaySeconds);
    scores[std::max<Index>(0, bar)].addBeat(predictions[beat], gain * beats[beat].durationSeconds);
    elapsedSeconds += beats[beat].durationSeconds;
  }
  return scores;
}

float getSignatureChangeCost(int from, int to) {
  const int semitonesUp = (to - from + kPitchClassCount) % kPitchClassCount;
  // Up a third costs two steps. Were it more, a path would pass through a false key in between.
  const int stepCount = (semitonesUp + 1) / 2;
  return stepCount <= 2 ? static_cast<float>(stepCount) * KeyParams::kStepUpChangeCost
                        : KeyParams::kSignatureChangeCost;
}

}  // namespace

std::vector<KeyChange> detectKeys(const NetworkModel& harmonyNetwork, std::span<const Note> notes,
                                  std::span<const double> beatSeconds,
                                  std::span<const double> downbeatSeconds) {
  const std::vector<SignatureScores> scores =
      scoreBars(harmonyNetwork, computeBeatChromas(notes, beatSeconds, downbeatSeconds),
                downbeatSeconds.size());
  ViterbiDecoder<> decoder(kPitchClassCount);
  for (const SignatureScores& bar : scores) decoder.addStep(bar.costs, getSignatureChangeCost);
  const std::vector<int> signatures = decoder.findBestPath();

  // Each run of bars with one signature gets one mode.
  std::vector<KeyChange> keys;
  for (std::size_t first = 0, end = 0; first < scores.size(); first = end) {
    const int signature = signatures[first];
    float minorMargin = 0;
    for (; end < scores.size() && signatures[end] == signature; ++end)
      minorMargin += scores[end].minorMargins[signature];
    const bool isMinor = minorMargin > 0;
    const int tonic = (signature + (isMinor ? kRelativeMinorSemitones : 0)) % kPitchClassCount;
    keys.push_back({downbeatSeconds[first], {tonic, isMinor}});
  }
  return keys;
}

}  // namespace eigennote
