#include "score/hand_features.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "score/algorithms.hpp"
#include "score/onset_groups.hpp"

namespace eigennote::score {
namespace {

constexpr int kHandFeatureCount = 40;
constexpr double kPitchScaleSemitones = 12;

/// The number of notes on each side that a note's features summarise.
constexpr int kHandContextNotes = 32;

/// The distance that is reported when there is no neighbour on one side.
constexpr int kNoNeighbourSemitones = 30;

/// Accumulates the intervals from one note to a set of its neighbours.
class IntervalStatistics {
 public:
  /// `semitones` is the neighbour's pitch minus the note's.
  void addInterval(int semitones) {
    Direction& direction = semitones > 0 ? above_ : below_;
    const int distance = std::abs(semitones);
    direction = {direction.count + 1, std::min(direction.minSemitones, distance),
                 std::max(direction.maxSemitones, distance)};
    sumSemitones_ += semitones;
  }

  /// Appends the largest interval above, the largest below, and the mean.
  void appendRangeFeatures(FeatureTable& features) const {
    features.append({above_.maxSemitones / kPitchScaleSemitones - 1,
                     below_.maxSemitones / kPitchScaleSemitones - 1,
                     sumSemitones_ / kPitchScaleSemitones / (1 + above_.count + below_.count)});
  }

  /// Appends the smallest interval above and the smallest below.
  void appendNearestFeatures(FeatureTable& features) const {
    features.append({applySoftsign(above_.minSemitones, 6), applySoftsign(below_.minSemitones, 6)});
  }

  /// Appends both of the above, and the numbers of neighbours above and below.
  void appendAllFeatures(FeatureTable& features) const {
    appendRangeFeatures(features);
    appendNearestFeatures(features);
    features.append({applySoftsign(above_.count, 2), applySoftsign(below_.count, 2)});
  }

 private:
  struct Direction {
    int count = 0;
    int minSemitones = kNoNeighbourSemitones;
    int maxSemitones = 0;
  };
  Direction above_;
  Direction below_;
  int sumSemitones_ = 0;
};

/// Appends interval statistics of the notes that start with `notes[index]`, overlap it, directly
/// precede it, directly follow it, and start within each of three time windows.
void appendNeighbourFeatures(const ScoreNotes& notes, int index, FeatureTable& features) {
  constexpr double kLegatoOverlapSeconds = 0.1;
  constexpr std::array kWindowSeconds = {0.3, 1.0, 4.0};
  const ScoreNote& note = notes[index];
  IntervalStatistics simultaneous;
  IntervalStatistics overlapping;
  IntervalStatistics preceding;
  IntervalStatistics following;
  std::array<IntervalStatistics, kWindowSeconds.size()> windows;
  const int endIndex = std::min(getCount(notes), index + kHandContextNotes);
  for (int i = std::max(0, index - kHandContextNotes); i < endIndex; ++i) {
    if (i == index) continue;
    const ScoreNote& other = notes[i];
    const int semitones = other.pitch - note.pitch;
    const double distanceSeconds = std::abs(other.startSeconds - note.startSeconds);
    const double overlapSeconds = std::min(other.releaseSeconds, note.releaseSeconds) -
                                  std::max(other.startSeconds, note.startSeconds);
    if (distanceSeconds < kSimultaneousSeconds) simultaneous.addInterval(semitones);
    if (distanceSeconds < kSimultaneousSeconds || overlapSeconds > kLegatoOverlapSeconds) {
      overlapping.addInterval(semitones);
    } else if (overlapSeconds > -2 * kLegatoOverlapSeconds) {
      (i < index ? preceding : following).addInterval(semitones);
    }
    for (std::size_t window = 0; window < windows.size(); ++window) {
      if (distanceSeconds < kWindowSeconds[window]) windows[window].addInterval(semitones);
    }
  }
  simultaneous.appendAllFeatures(features);
  overlapping.appendAllFeatures(features);
  preceding.appendNearestFeatures(features);
  following.appendNearestFeatures(features);
  for (const IntervalStatistics& window : windows) window.appendRangeFeatures(features);
}

/// Appends the differences in pitch, start time and release time between `note` and `other`.
void appendPairFeatures(const ScoreNote& note, const ScoreNote& other, FeatureTable& features) {
  const int semitones = other.pitch - note.pitch;
  features.append({semitones / kPitchScaleSemitones, applySoftsign(std::abs(semitones), 3),
                   toIndicator(std::abs(semitones) == 12),
                   2 * applySoftsign(std::abs(other.startSeconds - note.startSeconds), 0.15),
                   applySoftsign(std::abs(other.releaseSeconds - note.releaseSeconds), 0.15)});
}

}  // namespace

FeatureTable extractHandFeatures(ScoreNotes& notes) {
  sortGroupsByPitch(notes, groupByStartTime(notes));
  FeatureTable features{kHandFeatureCount};
  for (int index = 0; index < getCount(notes); ++index) {
    const ScoreNote& note = notes[index];
    features.append({(note.pitch - kMiddleC) / kPitchScaleSemitones,
                     2 * applySoftsign(note.pitch - kMiddleC, 4),
                     3 * applySoftsign(note.releaseSeconds - note.startSeconds, 0.3) - 1});
    appendPairFeatures(note, notes[std::max(0, index - 1)], features);
    appendPairFeatures(note, notes[std::min(getCount(notes) - 1, index + 1)], features);
    appendNeighbourFeatures(notes, index, features);
  }
  return features;
}

}  // namespace eigennote::score
