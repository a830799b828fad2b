#include "rhythm/beat_tracker.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>

#include "rhythm/frame_grid.hpp"
#include "rhythm/params.hpp"

// A semi-Markov Viterbi decoder, whose transitions skip from beat to beat. A state is a beat on a
// frame, with its period. Periods are in frames, and a period's column is period −
// kMinPeriodFrames.
namespace eigennote {
namespace {

constexpr int kPeriodCount = kMaxPeriodFrames - kMinPeriodFrames + 1;
constexpr float kInfinity = std::numeric_limits<float>::infinity();

/// A larger change of period is a tempo jump.
constexpr int kMaxPeriodChangePercent = 30;

struct BeatPath {
  std::vector<Index> frames;
  float score;
};

/// Returns the cost of changing from each period (row) to each period (column). It is
/// `costPerLogRatio` × the log of their ratio, or infinite for a tempo jump.
Rows computePeriodChangeCosts(float costPerLogRatio) {
  Rows costs = Rows::Constant(kPeriodCount, kPeriodCount, kInfinity);
  for (int period = kMinPeriodFrames; period <= kMaxPeriodFrames; ++period) {
    const int maxChange = std::max(1, period * kMaxPeriodChangePercent / 100);
    for (int nextPeriod = std::max(kMinPeriodFrames, period - maxChange);
         nextPeriod <= std::min(kMaxPeriodFrames, period + maxChange); ++nextPeriod) {
      const float freeLogRatio =
          2 * RhythmParams::kFreePeriodChangeFrames / static_cast<float>(nextPeriod + period);
      const float logRatio =
          std::abs(std::log(static_cast<float>(nextPeriod) / static_cast<float>(period)));
      costs(period - kMinPeriodFrames, nextPeriod - kMinPeriodFrames) =
          costPerLogRatio * std::max(0.0F, logRatio - freeLogRatio);
    }
  }
  return costs;
}

class BeatTrellis {
 public:
  /// Runs the forward pass.
  BeatTrellis(std::span<const float> beatScores, const Rows& periodScores, float tempoChangeCost,
              float pauseCost)
      : beatScores_(beatScores),
        periodChangeCosts_(computePeriodChangeCosts(tempoChangeCost)),
        pauseCost_(pauseCost),
        frameCount_(std::ssize(beatScores)),
        periodScoreSums_(Rows::Zero(frameCount_ + 1, kPeriodCount)),
        pathScores_(Rows::Constant(frameCount_, kPeriodCount, -kInfinity)),
        backPointers_(pathScores_.size()) {
    for (int period = kMinPeriodFrames; period <= kMaxPeriodFrames; ++period)
      initialisePeriod(period, periodScores);
    for (Index frame = 0; frame < frameCount_; ++frame) expandFrame(frame);
  }

  [[nodiscard]] BeatPath findBestPath() const {
    // The last beat must lie within one period of the end.
    Index frame = frameCount_ - 1;
    Index column = 0;
    float bestScore = -kInfinity;
    for (Index lastColumn = 0; lastColumn < kPeriodCount; ++lastColumn) {
      for (Index lastFrame = std::max<Index>(0, frameCount_ - kMinPeriodFrames - lastColumn);
           lastFrame < frameCount_; ++lastFrame) {
        const float score = pathScores_(lastFrame, lastColumn) +
                            periodScoreSums_(frameCount_, lastColumn) -
                            periodScoreSums_(lastFrame + 1, lastColumn);
        if (score > bestScore)
          std::tie(bestScore, frame, column) = std::tuple(score, lastFrame, lastColumn);
      }
    }
    std::vector<Index> frames{frame};
    for (BackPointer pointer;
         (pointer = backPointers_[frame * kPeriodCount + column]).intervalFrames > 0;) {
      frame -= pointer.intervalFrames;
      column = pointer.previousPeriod - kMinPeriodFrames;
      frames.push_back(frame);
    }
    std::ranges::reverse(frames);
    return {frames, bestScore};
  }

 private:
  struct BackPointer {
    /// The distance to the previous beat, or 0 for the first beat.
    std::uint8_t intervalFrames = 0;
    std::uint8_t previousPeriod = 0;
  };

  /// Interpolates the scores of `period` between its two classes, and scores the possible first
  /// beats, which lie within one period of the start.
  void initialisePeriod(int period, const Rows& periodScores) {
    const double periodClass = std::min(periodFramesToClass(period), kPeriodClassCount - 1.001);
    const auto lowerClass = static_cast<Index>(periodClass);
    const auto fraction = static_cast<float>(periodClass - static_cast<double>(lowerClass));
    const Index column = period - kMinPeriodFrames;
    for (Index frame = 0; frame < frameCount_; ++frame) {
      periodScoreSums_(frame + 1, column) = periodScoreSums_(frame, column) +
                                            (1 - fraction) * periodScores(frame, lowerClass) +
                                            fraction * periodScores(frame, lowerClass + 1);
    }
    for (Index frame = 0; frame < std::min<Index>(period, frameCount_); ++frame) {
      pathScores_(frame, column) = beatScores_[frame] + periodScoreSums_(frame + 1, column);
    }
  }

  /// Extends the paths that have a beat on `frame` to every possible next beat.
  void expandFrame(Index frame) {
    const float* scores = &pathScores_(frame, 0);
    const float* best = std::max_element(scores, scores + kPeriodCount);
    const int bestPeriod = kMinPeriodFrames + static_cast<int>(best - scores);
    // The best score and previous period for each next period. A tempo jump reaches any of them.
    std::array<float, kPeriodCount> nextScores;
    std::array<int, kPeriodCount> previousPeriods;
    nextScores.fill(*best - RhythmParams::kTempoJumpCost);
    previousPeriods.fill(bestPeriod);
    for (int column = 0; column < kPeriodCount; ++column) {
      const float score = scores[column];
      if (score < *best - RhythmParams::kBeamCost) continue;
      const float* costs = &periodChangeCosts_(column, 0);
      // Written without branches, so that it vectorises.
      for (int next = 0; next < kPeriodCount; ++next) {
        const bool isBetter = score - costs[next] > nextScores[next];
        nextScores[next] = isBetter ? score - costs[next] : nextScores[next];
        previousPeriods[next] = isBetter ? kMinPeriodFrames + column : previousPeriods[next];
      }
    }
    for (int nextPeriod = kMinPeriodFrames; nextPeriod <= kMaxPeriodFrames; ++nextPeriod) {
      const int column = nextPeriod - kMinPeriodFrames;
      relaxTransition(frame, previousPeriods[column], nextPeriod, nextPeriod, nextScores[column]);
    }
    // A pause lengthens one beat and keeps the period.
    for (int intervalFrames = bestPeriod + 2; intervalFrames < 2 * bestPeriod; ++intervalFrames) {
      relaxTransition(frame, bestPeriod, intervalFrames, bestPeriod, *best - pauseCost_);
    }
  }

  /// Records the transition from (`frame`, `period`) to (`frame` + `intervalFrames`, `nextPeriod`)
  /// if it improves that state. `score` already includes the transition's cost.
  void relaxTransition(Index frame, int period, int intervalFrames, int nextPeriod, float score) {
    const Index nextFrame = frame + intervalFrames;
    if (nextFrame >= frameCount_) return;
    const Index column = nextPeriod - kMinPeriodFrames;
    score += beatScores_[nextFrame] + periodScoreSums_(nextFrame + 1, column) -
             periodScoreSums_(frame + 1, column);
    if (score <= pathScores_(nextFrame, column)) return;
    pathScores_(nextFrame, column) = score;
    backPointers_[nextFrame * kPeriodCount + column] = {static_cast<std::uint8_t>(intervalFrames),
                                                        static_cast<std::uint8_t>(period)};
  }

  std::span<const float> beatScores_;
  Rows periodChangeCosts_;
  float pauseCost_;
  Index frameCount_;
  /// Row n has each period's score, summed over the frames before n.
  Rows periodScoreSums_;
  /// Frames × periods: the score of the best path that ends in each state.
  Rows pathScores_;
  std::vector<BackPointer> backPointers_;
};

}  // namespace

std::vector<Index> decodeBeatFrames(std::span<const float> beatScores, const Rows& periodScores) {
  const auto decode = [&](float tempoChangeCost, float pauseCost) {
    return BeatTrellis(beatScores, periodScores, tempoChangeCost, pauseCost).findBestPath();
  };
  const BeatPath strict =
      decode(RhythmParams::kStrictTempoChangeCost, RhythmParams::kStrictPauseCost);
  const BeatPath rubato =
      decode(RhythmParams::kRubatoTempoChangeCost, RhythmParams::kRubatoPauseCost);
  const float bonus = RhythmParams::kStrictTimeBonus * static_cast<float>(rubato.frames.size());
  return strict.score + bonus > rubato.score ? strict.frames : rubato.frames;
}

}  // namespace eigennote
