#include "practice/performance_timing.hpp"

#include <algorithm>

#include "support/median.hpp"

namespace eigennote {
namespace {

/// The neighbours that predict an onset. With a majority before it, a hesitation makes only the
/// first chord after it late. One misplaced chord never outvotes the others.
constexpr int kPreviousAnchorCount = 3;
constexpr int kNextAnchorCount = 2;

/// A shorter part of a bar, in the reference or the performance, gives no tempo.
constexpr double kMinMeasuredSeconds = 0.02;

}  // namespace

double predictAnchorSeconds(std::span<const Anchor> anchors, int index) {
  const Anchor& anchor = anchors[index];
  // The first chord of an attempt sets the time.
  if (index == 0) return anchor.seconds;
  const double timeScale = computeLocalTimeScale(anchors, index);
  const int lastIndex = std::min(index + kNextAnchorCount, static_cast<int>(anchors.size()) - 1);
  std::vector<double> predictions;
  for (int other = std::max(0, index - kPreviousAnchorCount); other <= lastIndex; ++other) {
    if (other == index) continue;
    predictions.push_back(anchors[other].seconds +
                          timeScale * (anchor.referenceSeconds - anchors[other].referenceSeconds));
  }
  return computeLowerMedian(predictions);
}

std::vector<PerformedBar> measureBars(std::span<const Attempt> attempts,
                                      std::span<const double> barLineSeconds) {
  std::vector<PerformedBar> bars(barLineSeconds.size(), {.index = -1});
  for (const Attempt& attempt : attempts) {
    const std::span<const Anchor> anchors = attempt.anchors;
    for (int index = 0; index + 1 < std::ssize(barLineSeconds); ++index) {
      const double from = std::max(barLineSeconds[index], anchors.front().referenceSeconds);
      const double to = std::min(barLineSeconds[index + 1], anchors.back().referenceSeconds);
      if (to - from < kMinMeasuredSeconds) continue;
      const double start = interpolateAnchors(anchors, from);
      const double measuredSeconds = interpolateAnchors(anchors, to) - start;
      if (measuredSeconds < kMinMeasuredSeconds) continue;
      bars[index] = {index, start, interpolateAnchors(anchors, barLineSeconds[index + 1]),
                     (to - from) / measuredSeconds};
    }
  }
  std::erase_if(bars, [](const PerformedBar& bar) { return bar.index < 0; });
  return bars;
}

}  // namespace eigennote
