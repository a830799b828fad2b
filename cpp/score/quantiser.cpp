#include "score/quantiser.hpp"

#include <algorithm>
#include <cmath>

#include "score/algorithms.hpp"
#include "score/onset_clusters.hpp"
#include "score/params.hpp"
#include "score/subdivision_grid.hpp"

// An onset's offset is its performed time minus the time of its grid position, in seconds.
namespace eigennote::score {
namespace {

/// Timing costs are negative log densities per this unit, so they are comparable with merge costs.
constexpr double kDensityUnitSeconds = 0.018;

/// The number of tracks, from the one with the most notes, whose timing informs the others.
constexpr int kMaxReferenceTracks = 4;

/// Returns the negative log density of `error` under a Student's t distribution with scale `sigma`,
/// without its normalisation term.
float computeNegativeLogLikelihood(double error, double sigma) {
  const double ratio = error / sigma;
  return static_cast<float>((ScoreParams::kDegreesOfFreedom + 1) / 2) *
         std::log(static_cast<float>(1 + ratio * ratio / ScoreParams::kDegreesOfFreedom));
}

/// An onset of another track that has already been quantised.
struct ReferenceOnset {
  double seconds;
  double offsetSeconds;
};

/// The distribution of a track's offsets near one onset: a first-order autoregressive process.
struct TimingModel {
  double jitterSigma;
  /// The sigma that accumulates per second between two onsets.
  double driftRate;
  /// The marginal sigma of an offset.
  double offsetSigma;

  /// Returns the sigma of an offset given that of an onset `gapSeconds` away.
  [[nodiscard]] double getConditionalSigma(double gapSeconds) const {
    return std::min(offsetSigma, std::sqrt(jitterSigma * jitterSigma +
                                           driftRate * gapSeconds * driftRate * gapSeconds));
  }

  /// Returns the correlation between two offsets that have this `conditionalSigma`.
  [[nodiscard]] double getCorrelation(double conditionalSigma) const {
    return std::sqrt(1 - conditionalSigma * conditionalSigma / (offsetSigma * offsetSigma));
  }

  /// Returns the cost of an onset at `seconds` having `offsetSeconds`, given that of `reference`.
  [[nodiscard]] float computeEnsembleCost(double seconds, double offsetSeconds,
                                          const ReferenceOnset& reference) const {
    const double sigma = getConditionalSigma(reference.seconds - seconds);
    const double correlation = getCorrelation(sigma);
    return static_cast<float>(ScoreParams::kEnsembleWeight * correlation) *
           computeNegativeLogLikelihood(offsetSeconds - correlation * reference.offsetSeconds,
                                        sigma);
  }
};

struct GridPath {
  /// One for each onset cluster.
  std::vector<GridPosition> positions;
  double cost = 0;
};

struct BeamState {
  GridPosition position;
  float cost = 0;
  float offsetSeconds = 0;
  /// The index of the previous onset's state, or −1.
  int previousIndex = -1;
};

/// Prunes `candidates` to the beam, and appends them to `states` in ascending order of cost.
/// Subtracts the minimum cost from each, and returns that minimum.
float appendPrunedBeam(std::vector<BeamState>& candidates, std::vector<BeamState>& states) {
  const float minCost = std::ranges::min(candidates, {}, &BeamState::cost).cost;
  std::erase_if(candidates, [&](const BeamState& state) {
    return state.cost > minCost + ScoreParams::kBeamCost;
  });
  sortByKey(candidates, [](const BeamState& state) { return state.cost; });
  for (int i = 0; i < std::min(ScoreParams::kBeamWidth, getCount(candidates)); ++i) {
    candidates[i].cost -= minCost;
    states.push_back(candidates[i]);
  }
  return minCost;
}

/// Returns the fraction of a beat at which swung off-beat eighths are played: the median of the
/// onsets in the plausible range, with a prior of two thirds.
double estimateSwingOffset(std::span<const QuantiserTrack> tracks, const TimeMap& timeMap) {
  constexpr double kMinSwingOffset = 0.54;
  constexpr double kMaxSwingOffset = 0.8;
  std::vector<double> offsets{2.0 / 3};
  for (const QuantiserTrack& track : tracks) {
    for (const ScoreNote& note : track.notes) {
      const double beat = timeMap.secondsToBeat(note.startSeconds);
      const double offset = beat - std::floor(beat);
      if (offset > kMinSwingOffset && offset < kMaxSwingOffset) offsets.push_back(offset);
    }
  }
  return computeQuantile(offsets, 0.5);
}

/// Finds the most probable grid positions of one track's onsets, by beam search.
class TrackDecoder {
 public:
  TrackDecoder(const TimeMap& timeMap, const RhythmPriors& priors, double swingOffset,
               QuantiserTrack& track)
      : timeMap_(&timeMap),
        priors_(&priors),
        precision_(track.precision),
        grid_(timeMap, priors, swingOffset, track.precision.minSlotSeconds, track.limits),
        clusters_(clusterOnsets(track.notes, track.precision.chordSpreadSeconds)) {}

  /// Decodes the track alone, and chooses between normal and precise timing.
  void runFirstPass() {
    const RhythmCosts priorCosts(*priors_, {});
    GridPath normal = decodePath(priorCosts, 1, {});
    if (!ScoreParams::kTestPreciseTiming || !precision_.mayBePrecise) {
      positions_.swap(normal.positions);
      return;
    }
    const bool seedsFromLiteral = ScoreParams::kSeedFromLiteralTiming && precision_.tupletCost > 0;
    GridPath precise = decodePath(
        priorCosts,
        seedsFromLiteral ? ScoreParams::kLiteralSigmaScale : ScoreParams::kPreciseSigmaScale, {});
    if (seedsFromLiteral) {
      // Each hypothesis is rescored with the priors adapted to its own rhythms.
      normal = decodePath(RhythmCosts(*priors_, normal.positions), 1, {});
      precise =
          decodePath(RhythmCosts(*priors_, precise.positions), ScoreParams::kPreciseSigmaScale, {});
    }
    const bool isPrecise =
        precise.cost + ScoreParams::kPreciseMarginPerOnset * getCount(clusters_) < normal.cost;
    sigmaScale_ = isPrecise ? ScoreParams::kPreciseSigmaScale : 1;
    positions_.swap(isPrecise ? precise.positions : normal.positions);
  }

  /// Decodes with the priors adapted to the first pass and with `references`, which must be sorted
  /// by time. Writes the result to the notes' ticks.
  void runSecondPass(std::span<const ReferenceOnset> references) {
    positions_ = decodePath(RhythmCosts(*priors_, positions_), sigmaScale_, references).positions;
    for (int index = 0; index < getCount(clusters_); ++index) {
      for (ScoreNote& note : clusters_[index].notes) note.tick = grid_.toTick(positions_[index]);
    }
  }

  /// Appends the onsets of the latest pass to `references`.
  void appendReferenceOnsets(std::vector<ReferenceOnset>& references) const {
    for (int index = 0; index < getCount(positions_); ++index) {
      const double seconds = clusters_[index].seconds;
      references.push_back({seconds, seconds - grid_.toSeconds(positions_[index])});
    }
  }

 private:
  /// `sigmaScale` multiplies every sigma of the timing model.
  [[nodiscard]] GridPath decodePath(const RhythmCosts& costs, double sigmaScale,
                                    std::span<const ReferenceOnset> references) const {
    GridPath path{std::vector<GridPosition>(clusters_.size())};
    // The beams of all onsets so far, concatenated. The latest starts at `beamStart`.
    std::vector<BeamState> states(1);
    int beamStart = 0;
    for (int index = 0; index < getCount(clusters_); ++index) {
      const double seconds = clusters_[index].seconds;
      // Advances until `references[0]` is the nearest in time.
      while (references.size() > 1 && references[1].seconds + references[0].seconds <= 2 * seconds)
        references = references.subspan(1);
      const TimingModel timing = createTimingModel(seconds, sigmaScale);
      std::vector<BeamState> candidates =
          expandBeam(index, std::span(states).subspan(beamStart), costs, timing);
      for (BeamState& state : candidates) {
        state.previousIndex += beamStart;
        if (!references.empty())
          state.cost += timing.computeEnsembleCost(seconds, state.offsetSeconds, references[0]);
      }
      beamStart = getCount(states);
      path.cost += appendPrunedBeam(candidates, states);
    }
    for (int index = getCount(clusters_), state = beamStart; index-- > 0;
         state = states[state].previousIndex)
      path.positions[index] = states[state].position;
    return path;
  }

  [[nodiscard]] TimingModel createTimingModel(double seconds, double sigmaScale) const {
    const double beatSeconds = timeMap_->getBeatDurationAt(seconds);
    const double jitterSeconds = precision_.jitterSeconds;
    return {sigmaScale * jitterSeconds, sigmaScale * ScoreParams::kIntervalSigmaFraction,
            sigmaScale * (ScoreParams::kOffsetSigmaPerJitter * jitterSeconds +
                          ScoreParams::kOffsetSigmaBeats * beatSeconds)};
  }

  /// Returns the candidate states of `clusters_[index]`. `beam` has the states of the previous
  /// cluster in ascending order of cost, and each `previousIndex` is an index into it.
  [[nodiscard]] std::vector<BeamState> expandBeam(int index, std::span<const BeamState> beam,
                                                  const RhythmCosts& costs,
                                                  const TimingModel& timing) const {
    const OnsetCluster& cluster = clusters_[index];
    const double sigma =
        index > 0 ? timing.getConditionalSigma(cluster.seconds - clusters_[index - 1].seconds)
                  : timing.offsetSigma;
    const double correlation = timing.getCorrelation(sigma);
    const double normalisationCost = std::log(static_cast<float>(sigma / kDensityUnitSeconds));

    std::vector<BeamState> candidates;
    for (const GridPosition& position : grid_.findPositionsNear(
             cluster.seconds, ScoreParams::kSearchRadiusSigmas * timing.offsetSigma)) {
      const double offsetSeconds = cluster.seconds - grid_.toSeconds(position);
      BeamState state{position, kInfiniteCost, static_cast<float>(offsetSeconds)};
      for (int i = 0; i < getCount(beam) && beam[i].cost < state.cost; ++i) {
        const BeamState& from = beam[i];
        if (!grid_.isValidTransition(from.position, position)) continue;
        const float cost =
            from.cost + costs.getTransitionCost(from.position, position) +
            computeNegativeLogLikelihood(offsetSeconds - correlation * from.offsetSeconds, sigma);
        if (cost >= state.cost) continue;
        state.cost = cost;
        state.previousIndex = i;
      }
      const double zScore =
          std::min(ScoreParams::kSearchRadiusSigmas, std::abs(offsetSeconds) / timing.offsetSigma);
      state.cost += static_cast<float>(normalisationCost +
                                       ScoreParams::kAbsoluteOffsetWeight * zScore * zScore);
      if (position.slot > 0 && grid_.isTuplet(position))
        state.cost += static_cast<float>(ScoreParams::kTupletCostScale * precision_.tupletCost);
      if (state.previousIndex >= 0) candidates.push_back(state);
    }
    // The cluster may also share the previous one's position.
    for (int i = 0; index > 0 && i < getCount(beam); ++i) {
      const BeamState& from = beam[i];
      const auto offsetSeconds =
          static_cast<float>(cluster.seconds - grid_.toSeconds(from.position));
      candidates.push_back({from.position, from.cost + cluster.mergeCost, offsetSeconds, i});
    }
    return candidates;
  }

  const TimeMap* timeMap_;
  const RhythmPriors* priors_;
  TimingPrecision precision_;
  SubdivisionGrid grid_;
  std::vector<OnsetCluster> clusters_;
  double sigmaScale_ = 1;
  /// The result of the latest pass, one for each cluster.
  std::vector<GridPosition> positions_;
};

}  // namespace

void quantiseTracks(std::span<QuantiserTrack> tracks, const TimeMap& timeMap, bool hasSwing,
                    const RhythmPriors& priors) {
  const double swingOffset = hasSwing ? estimateSwingOffset(tracks, timeMap) : 0.5;
  // Tracks are decoded in descending order of note count, since denser ones reveal the rubato best.
  std::vector<double> negatedNoteCounts;
  for (const QuantiserTrack& track : tracks) negatedNoteCounts.push_back(-getCount(track.notes));
  std::vector<TrackDecoder> decoders;
  for (const int trackIndex : argsort(negatedNoteCounts))
    decoders.emplace_back(timeMap, priors, swingOffset, tracks[trackIndex]);

  for (TrackDecoder& decoder : decoders) decoder.runFirstPass();
  for (TrackDecoder& decoder : decoders) {
    std::vector<ReferenceOnset> references;
    for (const TrackDecoder& other :
         std::span(decoders).first(std::min(kMaxReferenceTracks, getCount(decoders)))) {
      if (&other != &decoder) other.appendReferenceOnsets(references);
    }
    sortByKey(references, [](const ReferenceOnset& onset) { return onset.seconds; });
    decoder.runSecondPass(references);
  }
}

}  // namespace eigennote::score
