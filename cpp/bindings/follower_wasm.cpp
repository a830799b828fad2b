// The score follower's entry points in score.wasm. Each follower has its own instance, so nothing
// is freed.
#include "alignment/position_tracker.hpp"

namespace eigennote {

/// `packedOnsets` has the start and the pitch of each of `noteCount` notes, sorted by start.
extern "C" PositionTracker* createFollower(const double* packedOnsets, int noteCount) {
  std::vector<NoteOnset> reference(noteCount);
  for (NoteOnset& onset : reference) {
    onset = {packedOnsets[0], static_cast<int>(packedOnsets[1])};
    packedOnsets += 2;
  }
  return new PositionTracker(*new std::vector(groupChords(reference)));
}

/// Returns the position after the note, in seconds of the reference.
extern "C" double pushFollowerOnset(PositionTracker* tracker, double seconds, int pitch,
                                    float confidence) {
  tracker->pushOnset({seconds, pitch, confidence});
  return tracker->getReferenceSeconds();
}

extern "C" double computeFollowerConfidence(const PositionTracker* tracker) {
  return tracker->computeConfidence();
}

}  // namespace eigennote
