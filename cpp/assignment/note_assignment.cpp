#include "assignment/note_assignment.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "assignment/source_timbre.hpp"
#include "assignment/voice_leading.hpp"
#include "ensemble/class_evidence.hpp"
#include "ensemble/source_params.hpp"
#include "support/indices.hpp"

// Every `Rows` of scores here has a row per note and a column per source.
namespace eigennote {
namespace {

/// A feature with a smaller range, such as pan in mono, cannot separate sources.
constexpr float kMinFeatureRange = 0.01F;

/// Starting from `initialScores`, alternately fits each source's timbre to its notes and reassigns
/// the notes by that timbre plus `priorScores`, until the assignment converges.
NoteAssignment refineAssignment(const ClassifiedNotes& classified,
                                std::span<const EnsembleSource> sources, const Rows& initialScores,
                                const Rows& priorScores) {
  std::vector<int> polyphonies;
  for (const EnsembleSource& source : sources) polyphonies.push_back(source.polyphony);
  const auto weights = Eigen::ArrayXf::Map(classified.weights.data(), classified.size());
  const auto searchAssignment = [&](const Rows& scores) {
    return assignByVoiceLeading(classified.notes, scores.colwise() * weights, polyphonies);
  };

  NoteAssignment assignment = searchAssignment(initialScores);
  for (int iteration = 0; iteration < SourceParams::kMaxAssignmentIterations; ++iteration) {
    Rows scores = priorScores;
    for (int source = 0; source < scores.cols(); ++source) {
      const SourceTimbre timbre(classified, assignment.sourceIndices, source);
      for (Index note = 0; note < scores.rows(); ++note)
        scores(note, source) += timbre.scoreNote(note);
    }
    const NoteAssignment previous = std::exchange(assignment, searchAssignment(scores));
    if (previous.sourceIndices == assignment.sourceIndices) break;
  }
  return assignment;
}

/// Scores each note by the probability of each source's class, among the classes of `sources`.
Rows computeClassScores(const ClassifiedNotes& classified,
                        std::span<const EnsembleSource> sources) {
  ClassDistribution isPresent;
  for (const EnsembleSource& source : sources) isPresent[source.instrumentClass] = 1;
  Rows scores(classified.size(), std::ssize(sources));
  for (Index note = 0; note < scores.rows(); ++note) {
    const auto posterior = computeClassPosterior(classified.classProbabilities[note], isPresent);
    for (Index source = 0; source < scores.cols(); ++source) {
      const float probability = posterior[sources[source].instrumentClass];
      scores(note, source) =
          SourceParams::kClassWeight * std::log(probability + SourceParams::kMinClassProbability);
    }
  }
  return scores;
}

float countSameClass(std::span<const EnsembleSource> sources, const EnsembleSource& source) {
  return static_cast<float>(
      std::ranges::count(sources, source.instrumentClass, &EnsembleSource::instrumentClass));
}

/// Initial scores that separate sources of the same class. Each ranks the notes by one feature, and
/// favours a different quantile for each of those sources.
std::vector<Rows> createFeatureSplits(const ClassifiedNotes& classified,
                                      std::span<const EnsembleSource> sources) {
  const Index noteCount = classified.size();
  Rows features(noteCount, 6);
  for (Index index = 0; index < noteCount; ++index) {
    const Note& note = classified.notes[index];
    const NoteTimbre& timbre = classified.timbres[index];
    const PartialArray& partials = timbre.logAmplitudes;
    const float brightness = partials.segment<6>(3).mean() - partials.head<2>().mean();
    const float evenToOddRatio = partials[1] - (partials[0] + partials[2]) / 2;
    features.row(index) << static_cast<float>(note.pitch), note.getSustainProbability(),
        timbre.logPitchVariation, brightness, evenToOddRatio, timbre.pan;
  }
  std::vector<Rows> splits;
  for (const auto feature : features.colwise()) {
    if (feature.maxCoeff() - feature.minCoeff() < kMinFeatureRange) continue;
    auto order = makeIndices<Index>(noteCount);
    std::ranges::stable_sort(order, std::greater(), [&](Index note) { return feature[note]; });
    Rows& scores = splits.emplace_back(Rows::Zero(noteCount, std::ssize(sources)));
    for (Index source = 0; source < scores.cols(); ++source) {
      const float classSize = countSameClass(sources, sources[source]);
      const float indexInClass = countSameClass(sources.first(source), sources[source]);
      for (Index rank = 0; rank < noteCount && classSize > 1; ++rank) {
        const float distance = (indexInClass + 0.5F) / classSize -
                               static_cast<float>(rank) / static_cast<float>(noteCount);
        scores(order[rank], source) = -SourceParams::kFeatureSplitWeight * distance * distance;
      }
    }
  }
  return splits;
}

/// Permutes `sourceIndices` among sources of the same class, to maximise the sum of
/// `affinities(old index, new index)`.
void relabelSources(std::vector<int>& sourceIndices, const Rows& affinities,
                    std::span<const EnsembleSource> sources) {
  auto permutation = makeIndices<int>(sources.size());
  std::vector<int> best;
  float bestScore = -INFINITY;
  do {
    float score = 0;
    for (int from = 0; from < affinities.rows(); ++from) {
      const int to = permutation[from];
      const bool isSameClass = sources[from].instrumentClass == sources[to].instrumentClass;
      score += isSameClass ? affinities(from, to) : -INFINITY;
    }
    if (best.empty() || score > bestScore)
      std::tie(best, bestScore) = std::pair(permutation, score);
  } while (std::ranges::next_permutation(permutation).found);
  for (int& index : sourceIndices) index = index == kNoSource ? index : best[index];
}

Rows convertAssignmentToScores(std::span<const int> sourceIndices, Index sourceCount) {
  Rows scores = Rows::Zero(std::ssize(sourceIndices), sourceCount);
  for (Index note = 0; note < scores.rows(); ++note) {
    if (sourceIndices[note] != kNoSource)
      scores(note, sourceIndices[note]) = SourceParams::kRelabelBonus;
  }
  return scores;
}

/// Gives each source whose instrument is known the cluster of notes that best fits that instrument.
void relabelByInstrument(const ClassifiedNotes& classified, std::span<const EnsembleSource> sources,
                         const InstrumentPriors& priors, std::vector<int>& sourceIndices) {
  const Rows logProbabilities =
      computeInstrumentLogProbabilities(classified, priors, sourceIndices, sources);
  Rows affinities = Rows::Zero(std::ssize(sources), std::ssize(sources));
  for (Index source = 0; source < affinities.cols(); ++source) {
    const Instrument* instrument = sources[source].instrument;
    if (instrument != nullptr)
      affinities.col(source) = logProbabilities.col(instrument - priors.basis.instruments.data());
  }
  relabelSources(sourceIndices, affinities, sources);
}

/// Orders the clusters of identical sources by descending mean pitch.
void relabelByPitch(const ClassifiedNotes& classified, std::span<const EnsembleSource> sources,
                    std::vector<int>& sourceIndices) {
  Rows pitchesAndOnes = Rows::Ones(classified.size(), 2);
  for (Index note = 0; note < classified.size(); ++note)
    pitchesAndOnes(note, 0) = static_cast<float>(classified.notes[note].pitch);
  const Rows sums = sumBySource(classified, pitchesAndOnes, sourceIndices, std::ssize(sources));
  Eigen::ArrayXf meanPitches = sums.col(0) / (sums.col(1) + 1e-9F);
  for (int first = 0; first < meanPitches.size(); ++first) {
    for (int second = first + 1; second < meanPitches.size(); ++second) {
      if (sources[first] != sources[second] || meanPitches[first] >= meanPitches[second]) continue;
      std::swap(meanPitches[first], meanPitches[second]);
      for (int& index : sourceIndices) {
        if (index == first || index == second) index = first + second - index;
      }
    }
  }
}

}  // namespace

std::vector<int> assignNotes(const ClassifiedNotes& classified,
                             std::span<const EnsembleSource> sources,
                             const InstrumentPriors& priors, const Rows& petScores) {
  const Index sourceCount = std::ssize(sources);
  const bool knowsAllInstruments =
      !std::ranges::contains(sources, nullptr, &EnsembleSource::instrument);
  const bool hasRepeatedClass = std::ranges::any_of(
      sources, [&](const EnsembleSource& source) { return countSameClass(sources, source) > 1; });

  const Rows classScores = computeClassScores(classified, sources);
  // With known instruments, the classes only initialise the search, and the ranges replace them.
  Rows priorScores = classScores;
  for (Index source = 0; knowsAllInstruments && source < sourceCount; ++source)
    priorScores.col(source) = scorePitchRange(classified, sources[source].instrument->type);

  std::vector<Rows> initialisations;
  if (hasRepeatedClass) initialisations = createFeatureSplits(classified, sources);
  if (initialisations.empty())
    initialisations.emplace_back(Rows::Zero(classified.size(), sourceCount));
  if (petScores.size() > 0) {
    if (knowsAllInstruments) priorScores += SourceParams::kPetWeight * petScores;
    initialisations.emplace_back(priorScores + petScores);
  }

  NoteAssignment best{{}, -INFINITY};
  for (const Rows& initialScores : initialisations) {
    auto assignment =
        refineAssignment(classified, sources, initialScores + classScores, classScores);
    if (knowsAllInstruments) {
      std::vector<int>& indices = assignment.sourceIndices;
      relabelSources(indices, sumBySource(classified, priorScores, indices, sourceCount), sources);
      assignment = refineAssignment(classified, sources,
                                    convertAssignmentToScores(indices, sourceCount), priorScores);
    }
    if (assignment.score > best.score) best = assignment;
  }
  if (!knowsAllInstruments && hasRepeatedClass)
    relabelByInstrument(classified, sources, priors, best.sourceIndices);
  relabelByPitch(classified, sources, best.sourceIndices);
  return best.sourceIndices;
}

}  // namespace eigennote
