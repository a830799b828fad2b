#pragma once

#include "score/input.hpp"

namespace eigennote::score {

/// Leaves one of the visible sources visible: a sung melody, else any melody, else any pitched
/// source. The highest median pitch breaks ties.
///
/// If that source is an unseparated mix with a singer in it, it keeps only the sung line, and its
/// other notes move to a new hidden source.
void selectLeadSource(ScoreInput& input);

/// Returns the highest note at each tick, except where a clearly higher melody note is still held.
/// `notes` must be sorted by tick and then pitch.
ScoreNotes extractTopLine(ScoreNotes notes);

}  // namespace eigennote::score
