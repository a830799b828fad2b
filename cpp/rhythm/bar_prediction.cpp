#include "rhythm/bar_prediction.hpp"

#include <algorithm>
#include <cmath>

#include "network/sequence.hpp"
#include "rhythm/beat_features.hpp"
#include "support/softmax.hpp"

namespace eigennote {

std::vector<Beat> predictBarOutputs(const NetworkModel& barNetwork, const RhythmFeatures& features,
                                    const BeatActivations& activations,
                                    std::span<const double> beatSeconds) {
  const Rows logits =
      runSequence(barNetwork, extractBeatFeatures(features, activations, beatSeconds));
  const Index beatCount = std::ssize(beatSeconds);
  std::vector<Beat> beats;
  beats.reserve(beatCount);
  for (Index index = 0; index < beatCount; ++index) {
    const double seconds = beatSeconds[index];
    Beat beat{.seconds = seconds,
              .beatProbability = activations.getPeakProbability(seconds, frame_output::kBeat),
              .hasOnset = !activations.findOnsetsNear(seconds).empty()};
    if (index >= 2 && index + 2 < beatCount)
      beat.harmonicChange =
          features.computeHarmonicChange(beatSeconds[index - 2], seconds, beatSeconds[index + 2]);
    std::copy_n(&logits(index, 0), beat.barOutputs.size(), beat.barOutputs.begin());
    applySoftmax(std::span(beat.barOutputs).subspan(bar_output::kFirstBarPosition));
    beats.push_back(beat);
  }
  return beats;
}

}  // namespace eigennote
