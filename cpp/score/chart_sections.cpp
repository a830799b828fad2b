#include "score/chart_sections.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "score/algorithms.hpp"

namespace eigennote::score {
namespace {

/// In order of preference.
constexpr std::array kSectionBarCounts = {4, 8, 12, 16};
constexpr int kSectionLetterCount = 26;

/// The ID of a bar that cannot join a repetition: a pickup, or one that already belongs to another.
constexpr int kExcludedBar = -1;

struct Repetition {
  int barCount = 0;
  /// The first bar of each occurrence. Occurrences do not overlap.
  std::vector<int> firstBars;
  int letterIndex = ChartSection::kUnique;

  [[nodiscard]] int countSavedBars() const { return barCount * (getCount(firstBars) - 1); }
};

/// Numbers distinct sequences from 0, in order of first occurrence.
class SequenceIds {
 public:
  int getOrAdd(std::vector<int> sequence) {
    return ids_.try_emplace(std::move(sequence), getCount(ids_)).first->second;
  }

 private:
  std::map<std::vector<int>, int> ids_;
};

/// Bars with the same time signature and chords get the same ID.
std::vector<int> assignBarIds(const std::vector<ChartBar>& bars) {
  SequenceIds ids;
  std::vector<int> barIds;
  for (const ChartBar& bar : bars) {
    std::vector<int> content{bar.numerator, bar.denominator};
    for (const ChartBeat& beat : bar.beats) {
      for (const int value : {beat.symbol.root, beat.symbol.bass, beat.symbol.quality})
        content.push_back(value);
    }
    barIds.push_back(bar.number < 1 ? kExcludedBar : ids.getOrAdd(std::move(content)));
  }
  return barIds;
}

/// Returns the repetition that saves the most bars. It saves none if nothing recurs.
Repetition findBestRepetition(const std::vector<int>& barIds) {
  SequenceIds ids;
  std::vector<Repetition> candidates(1);
  for (const int barCount : kSectionBarCounts) {
    for (int first = 0; first + barCount <= getCount(barIds); ++first) {
      std::vector<int> sequence(barIds.begin() + first, barIds.begin() + first + barCount);
      if (std::ranges::contains(sequence, kExcludedBar)) continue;
      const int index = 1 + ids.getOrAdd(std::move(sequence));
      if (index == getCount(candidates)) candidates.push_back({barCount});
      std::vector<int>& firstBars = candidates[index].firstBars;
      if (firstBars.empty() || first >= firstBars.back() + barCount) firstBars.push_back(first);
    }
  }
  return *std::ranges::max_element(candidates, {}, &Repetition::countSavedBars);
}

}  // namespace

std::vector<ChartSection> splitIntoSections(const std::vector<ChartBar>& bars) {
  std::vector<int> barIds = assignBarIds(bars);
  std::array<Repetition, kSectionLetterCount> repetitions;
  std::vector<Repetition*> repetitionByFirstBar(bars.size());
  for (Repetition& repetition : repetitions) {
    repetition = findBestRepetition(barIds);
    if (repetition.countSavedBars() == 0) break;
    for (const int first : repetition.firstBars) {
      repetitionByFirstBar[first] = &repetition;
      std::fill_n(barIds.begin() + first, repetition.barCount, kExcludedBar);
    }
  }

  std::vector<ChartSection> sections;
  int letterCount = 0;
  for (int index = 0; index < getCount(bars);) {
    ChartSection next{.firstBar = index, .barCount = 1};
    if (Repetition* repetition = repetitionByFirstBar[index]) {
      if (repetition->letterIndex == ChartSection::kUnique) repetition->letterIndex = letterCount++;
      next = {repetition->letterIndex, index, repetition->barCount};
    }
    // Bar 1 starts a section, so that a pickup does not displace the phrases within their lines.
    if (sections.empty() || sections.back().letterIndex != next.letterIndex ||
        bars[index].number == 1)
      sections.push_back(next);
    else if (next.letterIndex == ChartSection::kUnique)
      ++sections.back().barCount;
    else
      ++sections.back().playCount;
    index += next.barCount;
  }
  return sections;
}

}  // namespace eigennote::score
