#include "drums/groove.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>
#include <ranges>
#include <tuple>
#include <utility>

#include "drums/drum_params.hpp"
#include "music/general_midi.hpp"
#include "support/arrays.hpp"
#include "support/grid.hpp"

namespace eigennote {
namespace {

/// A drum is not damped, so the duration of its note is only a convention.
constexpr double kHitSeconds = 0.1;

Index getClassIndex(const Note& hit) { return std::to_underlying(getDrumClass(hit.pitch)); }

/// The confidences of one segment's hits, by drum class and frame. Each hit also fills the two
/// adjacent frames.
class HitGrid {
 public:
  /// `hits` is not empty.
  explicit HitGrid(std::span<const Note> hits)
      : hits_(hits), confidences_(Rows::Zero(kDrumClassCount, getFrame(hits.back()) + 2)) {
    for (const Note& hit : hits) {
      for (const Index offset : {-1, 0, 1}) {
        float& confidence = confidences_(getClassIndex(hit), getFrame(hit) + offset);
        const float weight = offset == 0 ? 1 : DrumParams::kAdjacentFrameWeight;
        confidence = std::max(confidence, hit.confidence * weight);
      }
    }
  }

  /// The lag of the highest autocorrelation, or 0 if the segment is too short for any pattern.
  [[nodiscard]] Index estimatePatternFrames() const {
    Index bestLag = 0;
    float bestCorrelation = 0;
    const Index maxLag = std::min<Index>(DrumParams::kMaxPatternFrames, confidences_.cols() / 3);
    for (Index lag = DrumParams::kMinPatternFrames; lag <= maxLag; ++lag) {
      float correlation = 0;
      for (const Note& hit : hits_) {
        if (getFrame(hit) >= lag)
          correlation += hit.confidence * confidences_(getClassIndex(hit), getFrame(hit) - lag);
      }
      correlation /= static_cast<float>(confidences_.cols() - lag);
      if (correlation > bestCorrelation)
        std::tie(bestLag, bestCorrelation) = std::pair(lag, correlation);
    }
    return bestLag;
  }

  /// The mean confidence at the position of `hit` in the two patterns on each side.
  [[nodiscard]] float averageRepetitions(const Note& hit, Index patternFrames) const {
    float sum = 0;
    float count = 0;
    for (const Index repetition : {-2, -1, 1, 2}) {
      const Index frame = getFrame(hit) + repetition * patternFrames;
      if (frame < 0 || frame >= confidences_.cols()) continue;
      sum += confidences_(getClassIndex(hit), frame);
      ++count;
    }
    return sum / count;
  }

 private:
  [[nodiscard]] Index getFrame(const Note& hit) const {
    return 1 + std::lround((hit.startSeconds - hits_.front().startSeconds) / kFrameSeconds);
  }

  std::span<const Note> hits_;
  Rows confidences_;
};

/// The minimum confidence for each drum class, adapted to its best hits.
std::array<float, kDrumClassCount> computeThresholds(std::span<const Note> hits) {
  std::array<std::vector<float>, kDrumClassCount> confidencesByClass;
  for (const Note& hit : hits) confidencesByClass[getClassIndex(hit)].push_back(hit.confidence);
  std::array thresholds{DrumParams::kKickThreshold, DrumParams::kSnareThreshold,
                        DrumParams::kHiHatThreshold, DrumParams::kTomThreshold,
                        DrumParams::kCymbalThreshold};
  for (int drum = 0; drum < kDrumClassCount; ++drum) {
    std::vector<float>& best = confidencesByClass[drum];
    std::ranges::sort(best, std::greater());
    best.resize(DrumParams::kBestHitCount);
    const float mean =
        std::accumulate(best.begin(), best.end(), 0.0F) / static_cast<float>(best.size());
    thresholds[drum] += DrumParams::kThresholdSlope * (DrumParams::kReferenceConfidence - mean);
  }
  return thresholds;
}

void selectSegmentHits(std::span<const Note> candidates, std::vector<Note>& selected) {
  const HitGrid grid(candidates);
  const Index patternFrames = grid.estimatePatternFrames();
  std::vector<Note> rescored(candidates.begin(), candidates.end());
  for (Note& hit : rescored) {
    const float blended = std::lerp(hit.confidence, grid.averageRepetitions(hit, patternFrames),
                                    DrumParams::kPatternWeight);
    const bool isIndependent = hit.confidence > DrumParams::kIndependentHitConfidence;
    hit.confidence = isIndependent ? std::max(hit.confidence, blended) : blended;
  }
  const auto thresholds = computeThresholds(rescored);
  for (const Note& hit : rescored) {
    if (hit.confidence >= thresholds[getClassIndex(hit)]) selected.push_back(hit);
  }
}

/// Ends each hit after `kHitSeconds`, or at the next hit of the same drum note if that is sooner.
void setHitEnds(std::vector<Note>& hits, double durationSeconds) {
  std::array<double, kMidiPitchCount> nextStarts{};
  nextStarts.fill(durationSeconds);
  for (Note& hit : std::views::reverse(hits)) {
    const double nextStart = std::exchange(nextStarts[hit.pitch], hit.startSeconds);
    hit.endSeconds = hit.releaseSeconds = std::min(nextStart, hit.startSeconds + kHitSeconds);
  }
  std::erase_if(hits, [](const Note& hit) { return hit.endSeconds <= hit.startSeconds; });
}

/// The rate of hits of at least `minConfidence`, in the window that has the most.
double computePeakHitRateHz(std::span<const Note> hits, float minConfidence,
                            double durationSeconds) {
  std::vector<double> starts;
  std::size_t windowBegin = 0;
  std::size_t maxCount = 0;
  for (const Note& hit : hits) {
    if (hit.confidence < minConfidence) continue;
    starts.push_back(hit.startSeconds);
    while (starts[windowBegin] < hit.startSeconds - DrumParams::kHitRateWindowSeconds)
      ++windowBegin;
    maxCount = std::max(maxCount, starts.size() - windowBegin);
  }
  return static_cast<double>(maxCount) / std::clamp(durationSeconds,
                                                    DrumParams::kMinHitRateWindowSeconds,
                                                    DrumParams::kHitRateWindowSeconds);
}

}  // namespace

bool detectDrumKit(std::span<const Note> candidates, bool isBand, double durationSeconds) {
  const float minConfidence =
      isBand ? DrumParams::kMinBandHitConfidence : DrumParams::kMinSoloHitConfidence;
  const double minRateHz = isBand ? DrumParams::kMinBandHitRateHz : DrumParams::kMinSoloHitRateHz;
  return computePeakHitRateHz(candidates, minConfidence, durationSeconds) >= minRateHz;
}

std::vector<Note> selectHits(std::span<const Note> candidates, double durationSeconds) {
  std::vector<Note> selected;
  const long segmentCount =
      std::max(1L, std::lround(durationSeconds / DrumParams::kPatternSegmentSeconds));
  for (long segment = 1; segment <= segmentCount; ++segment) {
    const double endSeconds =
        durationSeconds * static_cast<double>(segment) / static_cast<double>(segmentCount);
    const auto count = std::ranges::upper_bound(candidates, endSeconds, {}, &Note::startSeconds) -
                       candidates.begin();
    if (count > 0) selectSegmentHits(candidates.first(count), selected);
    candidates = candidates.subspan(count);
  }
  setHitEnds(selected, durationSeconds);
  return selected;
}

}  // namespace eigennote
