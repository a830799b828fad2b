#include "alignment/position_tracker.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "alignment/tracker_params.hpp"

namespace eigennote {
namespace {

constexpr int kMaxOctaves = 2;
/// See `getStateIndex`.
constexpr int kStatesPerChord = 2 * (2 * kMaxOctaves + 1);

/// These bound the work per note. One step passes at most `kMaxChordAdvance` chords, and only the
/// first `kMaxAdvanceMatches` of them that have the pitch are candidates.
constexpr std::size_t kMaxHypothesisCount = 1500;
constexpr int kMaxChordAdvance = 24;
constexpr int kMaxAdvanceMatches = 4;

/// Bounds the logarithm of the time scale: from 7 times faster to 7 times slower.
constexpr double kMaxLogTimeScale = 2;

/// The pitch in the reference of a note that is performed `octaves` higher.
int toReferencePitch(const NoteOnset& onset, int octaves) {
  return onset.pitch - octaves * kSemitonesPerOctave;
}

bool containsPitch(const PitchSet& pitches, int pitch) {
  return pitch >= 0 && pitch < kMidiPitchCount && pitches[pitch];
}

bool containsNearbyPitch(const PitchSet& pitches, int pitch) {
  for (int distance = 1; distance <= TrackerParams::kMaxWrongSemitones; ++distance) {
    if (containsPitch(pitches, pitch - distance) || containsPitch(pitches, pitch + distance))
      return true;
  }
  return false;
}

/// The cost of an error under Student's t distribution with two degrees of freedom.
double computeTimingCost(double squaredError, double variance) {
  return 1.5 * std::log1p(squaredError / variance);
}

/// Updates the tempo of `hypothesis` with one inter-onset interval, and returns the interval's
/// cost.
double observeInterval(PositionHypothesis& hypothesis, double referenceSeconds,
                       double performedSeconds) {
  using Params = TrackerParams;
  const double expectedSeconds = referenceSeconds * std::exp(hypothesis.logTimeScale);
  const double offsetExpected = expectedSeconds + Params::kIntervalOffsetSeconds;
  const double error =
      std::log((performedSeconds + Params::kIntervalOffsetSeconds) / offsetExpected);
  const double slope = expectedSeconds / offsetExpected;
  double& tempoVariance = hypothesis.logTimeScaleVariance;
  tempoVariance = std::min(Params::kInitialTempoVariance,
                           tempoVariance + Params::kTempoVariancePerSecond * referenceSeconds);
  const double noiseVariance = Params::kIntervalDeviation * Params::kIntervalDeviation;
  const double variance = slope * slope * tempoVariance + noiseVariance;
  // Adding the squared error makes an outlier, such as a pause, change the tempo little.
  const double kalmanGain = slope * tempoVariance / (variance + error * error / 2);
  hypothesis.logTimeScale =
      std::clamp(hypothesis.logTimeScale + kalmanGain * error, -kMaxLogTimeScale, kMaxLogTimeScale);
  tempoVariance *= 1 - kalmanGain * slope;
  const double cost =
      computeTimingCost(error * error, variance) + 0.5 * std::log(variance / noiseVariance);
  return error > 0 ? std::min(cost, Params::kPauseCost) : cost;
}

void applyGain(PositionHypothesis& hypothesis, double gain) {
  const double deduction =
      std::min(hypothesis.deferredCost, TrackerParams::kDeferredCostRate * gain);
  hypothesis.deferredCost -= deduction;
  hypothesis.cost -= gain - deduction;
}

/// The cost of a jump from `from` to `chordIndex`, excluding any change of octave.
double computeJumpCost(const PathStep& from, int chordIndex) {
  using Params = TrackerParams;
  const bool isStart = from.chordIndex < 0;
  if (chordIndex == 0) return isStart ? 0 : Params::kJumpCost;
  const int distance = chordIndex - from.chordIndex;
  const double distanceCost = Params::kJumpDistanceCost * std::log1p(std::abs(distance));
  if (isStart) return Params::kLateStartCost + distanceCost;
  return Params::kJumpCost + distanceCost + (distance > 0 ? Params::kForwardJumpCost : 0);
}

}  // namespace

std::vector<ReferenceChord> groupChords(std::span<const NoteOnset> reference) {
  std::vector<ReferenceChord> chords;
  for (int index = 0; const NoteOnset& onset : reference) {
    if (chords.empty() || onset.seconds - chords.back().seconds > TrackerParams::kChordSeconds)
      chords.push_back({.seconds = onset.seconds, .firstNoteIndex = index});
    chords.back().pitches[onset.pitch] = true;
    chords.back().endNoteIndex = ++index;
  }
  return chords;
}

PositionTracker::PositionTracker(std::span<const ReferenceChord> chords, TrackerSettings settings)
    : chords_(chords),
      settings_(settings),
      beamCost_(settings.allowsRestarts ? TrackerParams::kBeamCost
                                        : TrackerParams::kForwardBeamCost),
      hypotheses_{{.logTimeScaleVariance = TrackerParams::kInitialTempoVariance}},
      candidateIndices_((chords.size() + 1) * kStatesPerChord, -1) {
  for (int index = 0; index < std::ssize(chords_); ++index) {
    for (int pitch = 0; pitch < kMidiPitchCount; ++pitch) {
      if (chords_[index].pitches[pitch]) chordIndicesByPitch_[pitch].push_back(index);
    }
  }
}

void PositionTracker::pushOnset(const NoteOnset& onset) {
  maxGain_ += computeGainScale(onset) * TrackerParams::kMatchGain;
  latestSeconds_ = onset.seconds;
  candidates_.clear();
  minCandidateCost_ = HUGE_VAL;
  for (int index = 0; index < std::ssize(hypotheses_); ++index) {
    const bool hasEntered = hypotheses_[index].step.chordIndex >= 0;
    addSameChordCandidate(index, onset);
    if (hasEntered) addLaterChordCandidates(index, onset);
    if (index == 0 || !hasEntered) addJumpCandidates(index, onset);
  }
  pruneCandidates();
  std::swap(hypotheses_, candidates_);
}

double PositionTracker::getReferenceSeconds() const {
  return chords_[std::max(0, hypotheses_.front().step.chordIndex)].seconds;
}

double PositionTracker::computeConfidence() const {
  const PositionHypothesis& best = hypotheses_.front();
  if (best.step.chordIndex < 0) return 0;
  double nearWeight = 0;
  double totalWeight = 0;
  for (const PositionHypothesis& hypothesis : hypotheses_) {
    const double weight = std::exp(best.cost - hypothesis.cost);
    const int chordIndex = hypothesis.step.chordIndex;
    totalWeight += weight;
    if (chordIndex >= 0 && std::abs(chordIndex - best.step.chordIndex) <= 1) nearWeight += weight;
  }
  return nearWeight / totalWeight;
}

double PositionTracker::computeRelativeGain() const {
  return maxGain_ > 0 ? -hypotheses_.front().cost / maxGain_ : 0;
}

double PositionTracker::computeGainScale(const NoteOnset& onset) const {
  return settings_.gainScale * (1 - TrackerParams::kConfidenceWeight * (1 - onset.confidence));
}

/// A state is a chord, an octave, and whether the chord has only just started. Without the last, a
/// spurious note before a chord would displace the hypothesis that starts the chord on time.
int PositionTracker::getStateIndex(const PositionHypothesis& hypothesis) const {
  const bool isRecent =
      latestSeconds_ - hypothesis.onsetSeconds < TrackerParams::kChordSpreadSeconds;
  return (hypothesis.step.chordIndex + 1) * kStatesPerChord +
         2 * (hypothesis.step.octaves + kMaxOctaves) + static_cast<int>(isRecent);
}

bool PositionTracker::isPaused(const PositionHypothesis& hypothesis) const {
  const int index = hypothesis.step.chordIndex;
  if (index < 0) return false;
  const double interval =
      index + 1 < std::ssize(chords_) ? chords_[index + 1].seconds - chords_[index].seconds : 0;
  return latestSeconds_ - hypothesis.onsetSeconds >
         interval * std::exp(hypothesis.logTimeScale) + TrackerParams::kMinPauseSeconds;
}

/// Returns the parent moved to `chordIndex` at `seconds`, with the costs of timing and omissions.
PositionHypothesis PositionTracker::advanceHypothesis(int parentIndex, int chordIndex,
                                                      double seconds) const {
  using Params = TrackerParams;
  const PositionHypothesis& parent = hypotheses_[parentIndex];
  const ReferenceChord& from = chords_[parent.step.chordIndex];
  const ReferenceChord& to = chords_[chordIndex];
  PositionHypothesis next = parent;
  next.step = {chordIndex, parentIndex, parent.step.octaves};
  next.onsetSeconds = seconds;
  next.pendingPitches = to.pitches;
  next.cost += observeInterval(next, to.seconds - from.seconds,
                               std::max(0.0, seconds - parent.onsetSeconds));

  // Omissions are correlated, so the cost grows with the square root of their number.
  const auto skippedCount = static_cast<double>(to.firstNoteIndex - from.endNoteIndex);
  const double omittedCount = skippedCount + static_cast<double>(parent.pendingPitches.count());
  next.cost -= Params::kOmissionWeight * std::sqrt(omittedCount) *
               std::log(std::max(parent.omissionRate, Params::kMinOmissionRate));
  const double omittedFraction = omittedCount / (to.firstNoteIndex - from.firstNoteIndex);
  next.omissionRate += Params::kOmissionRateStep * (omittedFraction - parent.omissionRate);
  return next;
}

/// Retains `candidate` if it is the best one so far for its state.
void PositionTracker::addCandidate(const PositionHypothesis& candidate) {
  if (candidate.cost > minCandidateCost_ + beamCost_) return;
  minCandidateCost_ = std::min(minCandidateCost_, candidate.cost);
  int& index = candidateIndices_[getStateIndex(candidate)];
  if (index < 0) {
    index = static_cast<int>(candidates_.size());
    candidates_.push_back(candidate);
  } else if (candidate.cost < candidates_[index].cost) {
    candidates_[index] = candidate;
  }
}

/// The note belongs to the current chord, or is not in the reference.
void PositionTracker::addSameChordCandidate(int parentIndex, const NoteOnset& onset) {
  using Params = TrackerParams;
  PositionHypothesis same = hypotheses_[parentIndex];
  same.step = {same.step.chordIndex, parentIndex, same.step.octaves};
  const int pitch = toReferencePitch(onset, same.step.octaves);
  if (containsPitch(same.pendingPitches, pitch)) {
    const double spread = (onset.seconds - same.onsetSeconds) / Params::kChordSpreadSeconds;
    const double gain = computeGainScale(onset) * Params::kMatchGain -
                        std::min(computeTimingCost(spread * spread, 1), Params::kMaxSpreadCost);
    if (gain > 0) {
      applyGain(same, gain);
      same.step.isMatch = true;
      same.pendingPitches[pitch] = false;
    }
  }
  addCandidate(same);
}

/// The note starts one of the next chords, or is a wrong note at the next chord's time.
void PositionTracker::addLaterChordCandidates(int parentIndex, const NoteOnset& onset) {
  using Params = TrackerParams;
  const PositionHypothesis& parent = hypotheses_[parentIndex];
  const int pitch = toReferencePitch(onset, parent.step.octaves);
  const int firstIndex = parent.step.chordIndex + 1;
  const int endIndex = std::min(firstIndex + kMaxChordAdvance, static_cast<int>(chords_.size()));
  int matchCount = 0;
  for (int index = firstIndex; index < endIndex && matchCount < kMaxAdvanceMatches; ++index) {
    const bool isMatch = containsPitch(chords_[index].pitches, pitch);
    if (!isMatch && (index > firstIndex || !containsNearbyPitch(chords_[index].pitches, pitch)))
      continue;
    const double gain =
        computeGainScale(onset) * (isMatch ? Params::kMatchGain : Params::kWrongNoteGain);
    if (parent.cost - gain > minCandidateCost_ + beamCost_) continue;
    PositionHypothesis next = advanceHypothesis(parentIndex, index, onset.seconds);
    applyGain(next, gain);
    next.step.isMatch = isMatch;
    if (isMatch) {
      next.pendingPitches[pitch] = false;
      ++matchCount;
    }
    addCandidate(next);
  }
}

/// The note is the first one at a new position, which may be any chord that has its pitch.
void PositionTracker::addJumpCandidates(int parentIndex, const NoteOnset& onset) {
  using Params = TrackerParams;
  const PositionHypothesis& parent = hypotheses_[parentIndex];
  PositionHypothesis jump = parent;
  jump.onsetSeconds = onset.seconds;
  jump.logTimeScaleVariance += Params::kJumpTempoVariance;
  if (isPaused(parent)) jump.cost -= Params::kPauseJumpDiscount;
  const double matchedCost = jump.cost - computeGainScale(onset) * Params::kMatchGain;
  const double minJumpCost = computeJumpCost(parent.step, 0);
  const double maxCost = minCandidateCost_ + Params::kJumpBeamCost;
  const int maxOctaves = settings_.allowsRestarts ? kMaxOctaves : 0;
  for (int octaves = -maxOctaves; octaves <= maxOctaves; ++octaves) {
    const int pitch = toReferencePitch(onset, octaves);
    if (pitch < 0 || pitch >= kMidiPitchCount) continue;
    const double baseCost =
        matchedCost + Params::kOctaveCost * std::abs(octaves - parent.step.octaves);
    if (baseCost + minJumpCost > maxCost) continue;
    for (const int chordIndex : chordIndicesByPitch_[pitch]) {
      if (!settings_.allowsRestarts && chordIndex <= parent.step.chordIndex) continue;
      jump.cost = baseCost + computeJumpCost(parent.step, chordIndex);
      if (jump.cost > maxCost) continue;
      jump.step = {chordIndex, parentIndex, static_cast<std::int8_t>(octaves), true, true};
      const bool isRegularStart = parent.step.chordIndex < 0 && chordIndex < kMaxAdvanceMatches;
      jump.deferredCost = isRegularStart ? 0 : Params::kDeferredJumpCost;
      jump.pendingPitches = chords_[chordIndex].pitches;
      jump.pendingPitches[pitch] = false;
      addCandidate(jump);
    }
  }
  // A performance may also begin with a wrong note.
  if (parent.step.chordIndex < 0 && containsNearbyPitch(chords_.front().pitches, onset.pitch)) {
    jump.step = {.chordIndex = 0, .parentIndex = parentIndex, .isJump = true};
    jump.cost = parent.cost - computeGainScale(onset) * Params::kWrongNoteGain;
    jump.deferredCost = 0;
    jump.pendingPitches = chords_.front().pitches;
    addCandidate(jump);
  }
}

/// Leaves the best `kMaxHypothesisCount` candidates within the beam, with the best one first.
void PositionTracker::pruneCandidates() {
  for (const auto& candidate : candidates_) candidateIndices_[getStateIndex(candidate)] = -1;
  const auto getRank = [this](const PositionHypothesis& hypothesis) {
    return std::pair(hypothesis.cost, getStateIndex(hypothesis));
  };
  std::pair maxRank(minCandidateCost_ + beamCost_, 0);
  if (candidates_.size() > kMaxHypothesisCount) {
    std::vector<decltype(maxRank)> ranks(candidates_.size());
    std::ranges::transform(candidates_, ranks.begin(), getRank);
    std::ranges::nth_element(ranks, ranks.begin() + kMaxHypothesisCount);
    maxRank = std::min(maxRank, ranks[kMaxHypothesisCount]);
  }
  std::erase_if(candidates_, [&](const auto& candidate) { return getRank(candidate) >= maxRank; });
  std::iter_swap(candidates_.begin(), std::ranges::min_element(candidates_, {}, getRank));
}

}  // namespace eigennote
