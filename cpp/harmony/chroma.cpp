#include "harmony/chroma.hpp"

#include <algorithm>
#include <cmath>

namespace eigennote {
namespace {

/// A longer note counts for this duration, since it decays.
constexpr double kMaxChromaSeconds = 2;

/// A bass note has no lower onset within this time, which covers the other notes of a broken chord.
constexpr double kBassOnsetRadiusSeconds = 0.25;
/// How far back to search for a lower note that is still held.
constexpr double kHeldBassRadiusSeconds = 1.5;

/// Bounds the time per note for extremely dense input.
constexpr std::size_t kMaxNeighboursPerSide = 48;
constexpr double kMillisecondsPerSecond = 1000;

}  // namespace

ChromaTable::ChromaTable(std::span<const Note> notes, std::span<const float> noteWeights,
                         double durationSeconds, double stepSeconds)
    : stepSeconds_(stepSeconds) {
  const auto stepCount = static_cast<Index>(durationSeconds / stepSeconds) + 1;
  prefixSums_.setZero(stepCount + 1, kPitchClassCount);
  for (std::size_t i = 0; i < notes.size(); ++i) {
    const Note& note = notes[i];
    const double noteSeconds =
        std::clamp(note.releaseSeconds - note.startSeconds, kMinChromaSeconds, kMaxChromaSeconds);
    const double startStep = std::max(0.0, note.startSeconds / stepSeconds);
    const double endStep = (note.startSeconds + noteSeconds) / stepSeconds;
    for (auto step = static_cast<Index>(startStep); step < stepCount; ++step) {
      const auto position = static_cast<double>(step);
      const double overlapFraction =
          std::min(endStep, position + 1) - std::max(startStep, position);
      if (overlapFraction <= 0) break;
      prefixSums_(step + 1, note.pitch % kPitchClassCount) +=
          static_cast<int>(noteWeights[i] * overlapFraction * stepSeconds * kMillisecondsPerSecond);
    }
  }
  for (Index step = 0; step < stepCount; ++step) prefixSums_.row(step + 1) += prefixSums_.row(step);
}

Chroma ChromaTable::getChroma(double startSeconds, double endSeconds) const {
  const auto getPrefixSum = [this](double seconds) {
    return prefixSums_.row(
        std::clamp<Index>(std::lround(seconds / stepSeconds_), 0, prefixSums_.rows() - 1));
  };
  return (getPrefixSum(endSeconds) - getPrefixSum(startSeconds)).cast<float>() /
         static_cast<float>(kMillisecondsPerSecond);
}

float computeCosineSimilarity(const Chroma& first, const Chroma& second) {
  return (first * second).sum() / std::sqrt(first.square().sum() * second.square().sum() + 1e-9F);
}

std::span<const Note> findNearbyNotes(std::span<const Note> notes, std::size_t index,
                                      double radiusSeconds) {
  const double startSeconds = notes[index].startSeconds;
  std::size_t first = index;
  std::size_t end = index + 1;
  while (first > 0 && index - first < kMaxNeighboursPerSide &&
         startSeconds - notes[first - 1].startSeconds <= radiusSeconds) {
    --first;
  }
  while (end < notes.size() && end - index < kMaxNeighboursPerSide &&
         notes[end].startSeconds - startSeconds <= radiusSeconds) {
    ++end;
  }
  return notes.subspan(first, end - first);
}

std::vector<float> computeBassWeights(std::span<const Note> notes) {
  std::vector<float> weights(notes.size());
  for (std::size_t i = 0; i < notes.size(); ++i) {
    const Note& note = notes[i];
    const auto isConcurrentAndLower = [&note](const Note& other) {
      const double leadSeconds = note.startSeconds - other.startSeconds;
      const bool isHeld =
          leadSeconds > 0 && other.releaseSeconds > note.startSeconds + kMinChromaSeconds;
      return other.pitch < note.pitch &&
             (std::abs(leadSeconds) < kBassOnsetRadiusSeconds || isHeld);
    };
    weights[i] = std::ranges::none_of(findNearbyNotes(notes, i, kHeldBassRadiusSeconds),
                                      isConcurrentAndLower)
                     ? 1
                     : 0;
  }
  return weights;
}

}  // namespace eigennote
