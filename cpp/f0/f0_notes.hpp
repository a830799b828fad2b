#pragma once

#include <span>
#include <vector>

#include "f0/f0_track.hpp"
#include "music/note.hpp"

// Converts between f0 tracks and notes.
namespace eigennote {

/// The fraction of the steps of `note` at which `track` has its pitch.
float computeTrackAgreement(const Note& note, const F0Track& track);

/// The fraction of the voiced steps of `track` at which one of `notes` has its pitch.
double computeTrackCoverage(const F0Track& track, std::span<const Note> notes);

/// Sets the unvoiced steps of `track` during `note` to that note's pitch.
void fillUnvoicedSteps(F0Track& track, const Note& note);

/// Segments `track` into notes that are sorted and do not overlap. `detectedNotes` are the note
/// decoder's notes on the track, sorted by start, and they retain their onsets. Where the track
/// continues beyond them, they are lengthened or notes are added. Voice notes get the track's bend.
std::vector<Note> convertTrackToNotes(F0Target target, const F0Track& track,
                                      std::vector<Note> detectedNotes, float tuningCents,
                                      double durationSeconds);

}  // namespace eigennote
