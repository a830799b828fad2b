#pragma once

#include <span>

#include "score/score.hpp"
#include "score/time_map.hpp"

// `playback` is indexed by `ScoreNote::index`. When a function removes a note, it sets that note's
// `writtenNoteIndex` to the note that replaces it.
namespace eigennote::score {

/// Replaces the notes of each trill and mordent with one note whose `ornament` is set.
void collapseOrnaments(ScoreNotes& notes, const TimeMap& timeMap, std::span<NotePlayback> playback);

/// Merges each scoop or fall of a sung line, which is a short note slurred to a longer one within
/// two semitones, into that longer note.
void mergeScoops(ScoreNotes& notes, const TimeMap& timeMap, std::span<NotePlayback> playback);

/// Clears the ornaments and rolls of `notes`, and removes all `graceNotes`. `notes` must be sorted
/// by tick, and have a note at the tick of each grace note.
void removeOrnaments(ScoreNotes& notes, ScoreNotes& graceNotes, std::span<NotePlayback> playback);

/// Sets `isRolled` on the notes of each rolled chord, and gives them a common start time.
void mergeRolledChords(ScoreNotes& notes, const TimeMap& timeMap);

/// Removes and returns each quantised note that is followed melodically by another at the same
/// tick.
ScoreNotes extractGraceNotes(ScoreNotes& notes);

/// Sorts the notes of each tick by pitch, and merges notes with the same tick and pitch.
void mergeDuplicateNotes(ScoreNotes& notes, std::span<NotePlayback> playback);

}  // namespace eigennote::score
