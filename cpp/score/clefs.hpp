#pragma once

#include <span>

#include "score/staff.hpp"

namespace eigennote::score {

/// A clef, with an optional octave line.
struct ClefOption {
  Clef clef;
  /// 1 for 8va, −1 for 8vb, and 0 for no line.
  int octaveShift = 0;
};

/// Adds the clef and octave line marks that minimise the cost of ledger lines plus that of changes.
/// `options[0]` is the staff's default.
void addClefs(Staff& staff, std::span<const ClefOption> options, const MeasureRange& measures);

}  // namespace eigennote::score
