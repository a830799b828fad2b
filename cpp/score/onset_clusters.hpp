#pragma once

#include <vector>

#include "score/onset_groups.hpp"

namespace eigennote::score {

/// Notes that the quantiser must assign to the same tick.
struct OnsetCluster {
  OnsetGroup notes;
  /// The median of their start times.
  double seconds;
  /// The negative log likelihood that this cluster has the same tick as the previous one, which is
  /// then part of its chord or a grace note.
  float mergeCost;
};

/// Clusters simultaneous notes and spread chords. `chordSpreadSeconds` is the instrument's typical
/// spread of onsets within a chord.
std::vector<OnsetCluster> clusterOnsets(ScoreNotes& notes, double chordSpreadSeconds);

/// Whether the onsets before `notes[firstIndex]` and after `notes[lastIndex]` are both more than
/// `minGapSeconds` away.
bool isIsolated(const ScoreNotes& notes, int firstIndex, int lastIndex, double minGapSeconds);

/// Whether two notes form a melodic succession and not a chord: they are not simultaneous, and they
/// have the same pitch or overlap only briefly.
bool isMelodicSuccession(const ScoreNote& earlier, const ScoreNote& later);

}  // namespace eigennote::score
