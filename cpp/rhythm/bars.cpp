#include "rhythm/bars.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

#include "rhythm/params.hpp"

// A Viterbi decoder over bar positions, whose transitions can also insert and delete beats. Scores
// are log probabilities.
namespace eigennote {
namespace {

constexpr double kForbiddenCost = std::numeric_limits<double>::infinity();

struct BarPosition {
  int beatsPerBar;
  int beatInBar;
};

/// Returns the bar network's probability of `position`, plus a fraction of that of the equivalent
/// positions in the related metre: two beats per bar for four, and four for two.
float getSmoothedPositionProbability(const Beat& beat, BarPosition position) {
  const auto [beatsPerBar, beatInBar] = position;
  float relatedProbability = 0;
  if (beatsPerBar == 4) relatedProbability = beat.getPositionProbability(2, beatInBar % 2);
  if (beatsPerBar == 2)
    relatedProbability =
        beat.getPositionProbability(4, beatInBar) + beat.getPositionProbability(4, beatInBar + 2);
  return beat.getPositionProbability(beatsPerBar, beatInBar) +
         RhythmParams::kRelatedMetreWeight * relatedProbability;
}

/// Returns the score of `beat` being at `position`, from the bar network and the harmonic change.
float computePositionScore(const Beat& beat, BarPosition position) {
  // This sums to zero over a bar, so the harmonic change favours no metre.
  const float centredDownbeat =
      static_cast<float>(position.beatInBar == 0) - 1 / static_cast<float>(position.beatsPerBar);
  return RhythmParams::kHarmonicChangeWeight * centredDownbeat * beat.harmonicChange +
         RhythmParams::kBarPositionWeight *
             std::log(getSmoothedPositionProbability(beat, position) +
                      RhythmParams::kBarPositionProbabilityFloor);
}

/// Returns the cost of starting a bar of `beatsPerBar` after a beat at `previous`.
double getBarLineCost(BarPosition previous, int beatsPerBar, bool isConstantTempo,
                      bool allowsShortBars) {
  const bool isBarComplete = previous.beatInBar == previous.beatsPerBar - 1;
  if (beatsPerBar == previous.beatsPerBar) {
    if (isBarComplete) return 0;
    return allowsShortBars && previous.beatInBar > 0 ? RhythmParams::kShortBarCost : kForbiddenCost;
  }
  if (!isBarComplete) return kForbiddenCost;
  return isConstantTempo ? RhythmParams::kConstantTempoMetreChangeCost
                         : RhythmParams::kMetreChangeCost;
}

/// Whether there is a metre hint to which the bar network gives a low mean probability.
bool contradictsMetreHint(std::span<const Beat> beats, const RhythmHints& hints) {
  if (!hints.metre) return false;
  float probabilitySum = 0;
  for (const Beat& beat : beats)
    probabilitySum += beat.getMetreProbability(hints.metre->getBeatsPerBar());
  return probabilitySum < RhythmParams::kMinMetreHintProbability * static_cast<float>(beats.size());
}

class BarPositionDecoder {
 public:
  /// Runs the forward pass over bars of each length in `beatsPerBarOptions`.
  BarPositionDecoder(std::span<const Beat> beats, std::initializer_list<int> beatsPerBarOptions,
                     const RhythmHints& hints, bool isConstantTempo)
      : beats_(beats),
        isConstantTempo_(isConstantTempo),
        allowsShortBars_(!hints.metre),
        allowsEdits_(!isConstantTempo && !contradictsMetreHint(beats, hints)) {
    for (const int beatsPerBar : beatsPerBarOptions) {
      for (int beatInBar = 0; beatInBar < beatsPerBar; ++beatInBar)
        states_.push_back({beatsPerBar, beatInBar});
    }
    if (const auto hintSeconds = hints.downbeatSeconds) {
      const auto getDistance = [&](const Beat& beat) {
        return std::abs(beat.seconds - *hintSeconds);
      };
      hintedDownbeatIndex_ = std::ranges::min_element(beats, {}, getDistance) - beats.begin();
    }
    scores_.resize(states_.size());
    backPointers_.resize(beats.size() * states_.size());
    for (Index index = 0; index < std::ssize(beats); ++index) processBeat(index);
  }

  [[nodiscard]] double getBestScore() const { return std::ranges::max(scores_); }

  [[nodiscard]] std::vector<PositionedBeat> findBestPath() const {
    std::vector<PositionedBeat> path;
    Index state = std::ranges::max_element(scores_) - scores_.begin();
    for (Index index = std::ssize(beats_) - 1; index >= 0; --index) {
      const auto [beatsPerBar, beatInBar] = states_[state];
      const BackPointer pointer = backPointers_[index * std::ssize(states_) + state];
      if (pointer.edit != BeatEdit::kDelete)
        path.push_back({beats_[index], beatInBar, beatsPerBar});
      if (pointer.edit == BeatEdit::kInsertBefore) {
        const Beat inserted{(beats_[index - 1].seconds + beats_[index].seconds) / 2};
        path.push_back({inserted, (beatInBar + beatsPerBar - 1) % beatsPerBar, beatsPerBar});
      }
      state = pointer.previousState;
    }
    std::ranges::reverse(path);
    return path;
  }

 private:
  enum class BeatEdit : std::uint8_t { kNone, kDelete, kInsertBefore };

  struct BackPointer {
    std::uint8_t previousState = 0;
    BeatEdit edit = BeatEdit::kNone;
  };

  /// Returns the cost of inserting a beat before `beats_[index]`, which falls as the gap grows.
  [[nodiscard]] double computeInsertionCost(Index index) const {
    constexpr Index kRadiusBeats = 4;
    const Index first = std::max<Index>(0, index - kRadiusBeats);
    const Index end = std::min(std::ssize(beats_), index + kRadiusBeats);
    const double gapSeconds = beats_[index].seconds - beats_[index - 1].seconds;
    const double doublings =
        std::log2(gapSeconds / estimatePeriodSeconds(beats_.subspan(first, end - first)));
    return RhythmParams::kInsertBeatCost -
           RhythmParams::kInsertBeatGapDiscount * std::min(1.0, doublings);
  }

  static float computeDeletionCost(const Beat& beat) {
    return (beat.hasOnset ? RhythmParams::kDeleteOnsetBeatCost
                          : RhythmParams::kDeleteSilentBeatCost) +
           RhythmParams::kDeleteCostPerProbability * beat.beatProbability;
  }

  /// Advances `scores_` over `beats_[index]`, and records that beat's back pointers.
  void processBeat(Index index) {
    const Beat& beat = beats_[index];
    const Index stateCount = std::ssize(states_);
    const bool allowsEdits = allowsEdits_ && index > 1;
    const bool allowsInsertion = allowsEdits && RhythmParams::kInsertMissedBeats;
    const bool allowsDeletion =
        allowsEdits && RhythmParams::kDeleteExtraBeats && index != hintedDownbeatIndex_;
    const double insertionCost = allowsInsertion ? computeInsertionCost(index) : 0;
    std::vector<double> nextScores(stateCount, -kForbiddenCost);
    for (Index state = 0; state < stateCount; ++state) {
      const auto [beatsPerBar, beatInBar] = states_[state];
      const float positionScore = computePositionScore(beat, states_[state]);
      const auto relaxTransition = [&](Index from, BeatEdit edit, double score) {
        if (scores_[from] + score <= nextScores[state]) return;
        nextScores[state] = scores_[from] + score;
        backPointers_[index * stateCount + state] = {static_cast<std::uint8_t>(from), edit};
      };
      if (beatInBar > 0) relaxTransition(state - 1, BeatEdit::kNone, positionScore);
      for (Index from = 0; beatInBar == 0 && from < stateCount; ++from) {
        relaxTransition(from, BeatEdit::kNone,
                        positionScore - getBarLineCost(states_[from], beatsPerBar, isConstantTempo_,
                                                       allowsShortBars_));
      }
      const Index twoBeatsEarlier =
          state - beatInBar + (beatInBar + 2 * beatsPerBar - 2) % beatsPerBar;
      if (allowsInsertion)
        relaxTransition(twoBeatsEarlier, BeatEdit::kInsertBefore, positionScore - insertionCost);
      if (allowsDeletion) relaxTransition(state, BeatEdit::kDelete, -computeDeletionCost(beat));
    }
    scores_ = std::move(nextScores);
  }

  std::span<const Beat> beats_;
  bool isConstantTempo_;
  bool allowsShortBars_;
  /// Whether beats may be inserted and deleted.
  bool allowsEdits_;
  /// The beat nearest to the downbeat hint, which is never deleted, or −1.
  Index hintedDownbeatIndex_ = -1;
  /// The positions of each metre are consecutive.
  std::vector<BarPosition> states_;
  /// For each state, the score of the best path that ends in it.
  std::vector<double> scores_;
  /// Beats × states, row-major.
  std::vector<BackPointer> backPointers_;
};

/// Delays all bar lines by the same number of beats, so that the beat nearest to `downbeatSeconds`
/// is a downbeat.
void shiftBarLines(std::vector<PositionedBeat>& beats, double downbeatSeconds) {
  const auto getDistance = [&](const PositionedBeat& positioned) {
    return std::abs(positioned.beat.seconds - downbeatSeconds);
  };
  const int delayBeats = std::ranges::min(beats, {}, getDistance).beatInBar;
  for (Index index = std::ssize(beats) - 1; index >= 0; --index) {
    const PositionedBeat& source = beats[std::max<Index>(0, index - delayBeats)];
    // A source before the first beat is extrapolated by counting backwards from that beat.
    const auto stepsBack = static_cast<int>(std::max<Index>(0, delayBeats - index));
    beats[index].beatInBar =
        (source.beatInBar + stepsBack * (source.beatsPerBar - 1)) % source.beatsPerBar;
    beats[index].beatsPerBar = source.beatsPerBar;
  }
}

}  // namespace

std::vector<PositionedBeat> assignBarPositions(std::span<const Beat> beats,
                                               const RhythmHints& hints, bool isConstantTempo) {
  const auto decode = [&](std::initializer_list<int> beatsPerBarOptions) {
    return BarPositionDecoder(beats, beatsPerBarOptions, hints, isConstantTempo);
  };
  std::vector<PositionedBeat> positioned;
  if (hints.metre) {
    positioned = decode({hints.metre->getBeatsPerBar()}).findBestPath();
  } else {
    // Two and four beats per bar fit the same music, so a piece has only one of them.
    const BarPositionDecoder inTwo = decode({2, 3, 5, 7});
    const BarPositionDecoder inFour = decode({3, 4, 5, 7});
    positioned = (inTwo.getBestScore() > inFour.getBestScore() ? inTwo : inFour).findBestPath();
  }
  if (hints.downbeatSeconds) shiftBarLines(positioned, *hints.downbeatSeconds);
  return positioned;
}

}  // namespace eigennote
