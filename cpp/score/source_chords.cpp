#include "score/source_chords.hpp"

namespace eigennote::score {

std::vector<ChordSegment> recogniseSourceChords(const NetworkModel& harmonyNetwork,
                                                const ScoreInput& input) {
  std::vector<Note> notes;
  for (const ScoreSource& source : input.sources) {
    if (source.role == Role::kDrums) continue;
    for (const ScoreNote& note : source.notes) {
      notes.push_back({.startSeconds = note.startSeconds,
                       .releaseSeconds = note.releaseSeconds,
                       .pitch = note.pitch});
    }
  }
  std::vector<double> downbeatSeconds;
  for (int beat = 0; const BarSignature& bar : input.bars) {
    downbeatSeconds.push_back(input.beatSeconds[beat]);
    beat += bar.beatCount;
  }
  return recogniseChords(harmonyNetwork,
                         computeBeatChromas(notes, input.beatSeconds, downbeatSeconds));
}

}  // namespace eigennote::score
