#pragma once

#include <span>
#include <vector>

#include "score/score.hpp"
#include "score/time_map.hpp"

namespace eigennote::score {

/// Chooses note values, dots and tuplets for one voice of one bar, such that the beats stay
/// visible.
class NoteValueSelector {
 public:
  /// `boundaryTicks` are the ticks at which the voice's notes start or end.
  NoteValueSelector(const Bar& bar, std::span<const int> boundaryTicks);

  /// Returns the longest valid symbol, without noteheads, with which a note or rest from `tick` to
  /// `endTick` can start. The caller writes any remainder with further symbols.
  [[nodiscard]] Symbol selectFirstSymbol(int tick, int endTick, bool isRest) const;

 private:
  struct TupletSpan {
    int tick;
    int endTick;
    int actual;
    int normal;
  };

  void findTuplets(std::span<const int> boundaryTicks, int tick, int lengthTicks, bool isTernary);
  [[nodiscard]] bool isValidSymbol(const Symbol& symbol, int endTick, bool isRest) const;
  [[nodiscard]] bool isValidNote(int offsetInBar, int lengthTicks, bool endsNote) const;
  [[nodiscard]] bool isValidRest(int offsetInBar, int lengthTicks, bool isDotted) const;

  Bar bar_;
  /// Sorted by tick.
  std::vector<TupletSpan> tuplets_;
};

}  // namespace eigennote::score
