#include "score/spelling_features.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "score/line_of_fifths.hpp"

namespace eigennote::score {
namespace {

constexpr int kSpellingFeatureCount = 48;
constexpr int kChromaticDegreeCount = 5;

/// The number of notes on each side that a note's features summarise.
constexpr int kSpellingContextNotes = 24;

/// Searches from `notes[index]` in `direction` (±1) for a note one or two semitones away at another
/// tick. Returns the signed interval to it, or 0 if there is none.
int findMelodicStep(const ScoreNotes& notes, int index, int direction) {
  for (int i = index + direction;
       i >= 0 && i < getCount(notes) && std::abs(i - index) < kSpellingContextNotes;
       i += direction) {
    const int semitones = notes[i].pitch - notes[index].pitch;
    if (semitones != 0 && std::abs(semitones) <= 2 && notes[i].tick != notes[index].tick)
      return semitones;
  }
  return 0;
}

/// Appends three histograms of pitch class relative to `notes[index]`: of the notes that overlap
/// it, precede it and follow it. Nearer notes have more weight.
void appendIntervalHistograms(const ScoreNotes& notes, int index, FeatureTable& features) {
  const ScoreNote& note = notes[index];
  std::array<std::array<double, 12>, 3> histograms{};
  const int endIndex = std::min(getCount(notes), index + kSpellingContextNotes);
  for (int i = std::max(0, index - kSpellingContextNotes); i < endIndex; ++i) {
    const ScoreNote& other = notes[i];
    const bool overlaps = other.tick == note.tick || (other.startSeconds < note.releaseSeconds &&
                                                      note.startSeconds < other.releaseSeconds);
    const int histogramIndex = overlaps ? 0 : (i < index ? 1 : 2);
    histograms[histogramIndex][floorMod(other.pitch - note.pitch, 12)] +=
        1 - std::abs(i - index) / (kSpellingContextNotes + 1.0);
  }
  for (const auto& histogram : histograms) {
    for (const double weight : histogram) features.append({2 * applySoftsign(weight, 1)});
  }
}

}  // namespace

FeatureTable extractSpellingFeatures(const ScoreNotes& notes, std::span<const int> keyFifths) {
  FeatureTable features{kSpellingFeatureCount};
  for (int index = 0; index < getCount(notes); ++index) {
    const int chromaticDegree =
        getRelativeSharpSpelling(notes[index].pitch, keyFifths[index]) - kMaxDiatonicFifths;
    if (chromaticDegree <= 0) continue;
    for (int degree = 1; degree <= kChromaticDegreeCount; ++degree)
      features.append({toIndicator(degree == chromaticDegree)});
    features.append({keyFifths[index] / 4.0});
    for (const int direction : {-1, 1}) {
      const int step = findMelodicStep(notes, index, direction);
      features.append({toIndicator(step == 1), toIndicator(step == -1), step / 2.0});
    }
    appendIntervalHistograms(notes, index, features);
  }
  return features;
}

}  // namespace eigennote::score
