#include "harmony/beat_chroma.hpp"

#include <cmath>

// Changing one of these constants requires retraining the harmony network.
namespace eigennote {
namespace {

/// Each beat's window starts this fraction of a beat early, since onsets on the beat are inexact.
constexpr double kWindowLeadBeats = 0.12;
/// A note is the bass only of the beats that it starts in or fills this fraction of.
constexpr float kMinBassFraction = 0.35F;

/// Returns a weight that rises from 0 at `zeroPitch` to 1 at `fullPitch`.
float getRegisterWeight(int pitch, int zeroPitch, int fullPitch) {
  return std::clamp(
      static_cast<float>(pitch - zeroPitch) / static_cast<float>(fullPitch - zeroPitch), 0.0F,
      1.0F);
}

}  // namespace

std::vector<BeatChroma> computeBeatChromas(std::span<const Note> notes,
                                           std::span<const double> beatSeconds,
                                           std::span<const double> downbeatSeconds) {
  std::vector<BeatChroma> beats(beatSeconds.size() - 1);
  std::vector<double> boundaries(beatSeconds.begin(), beatSeconds.end());
  for (std::size_t beat = 0; beat < beats.size(); ++beat) {
    beats[beat].durationSeconds = static_cast<float>(beatSeconds[beat + 1] - beatSeconds[beat]);
    beats[beat].isDownbeat = std::ranges::binary_search(downbeatSeconds, beatSeconds[beat]);
    boundaries[beat] -= kWindowLeadBeats * beats[beat].durationSeconds;
  }
  for (const Note& note : notes) {
    const int pitchClass = note.pitch % kPitchClassCount;
    const double endSeconds = std::max(note.releaseSeconds, note.startSeconds + kMinChromaSeconds);
    const Index onsetBeat = std::max<Index>(
        0, std::ranges::upper_bound(boundaries, note.startSeconds) - boundaries.begin() - 1);
    for (Index index = onsetBeat; index < std::ssize(beats) && boundaries[index] < endSeconds;
         ++index) {
      BeatChroma& beat = beats[index];
      const auto fraction = static_cast<float>((std::min(endSeconds, boundaries[index + 1]) -
                                                std::max(note.startSeconds, boundaries[index])) /
                                               (boundaries[index + 1] - boundaries[index]));
      beat.all[pitchClass] += fraction;
      beat.low[pitchClass] += fraction * getRegisterWeight(note.pitch, 57, 43);
      beat.high[pitchClass] += fraction * getRegisterWeight(note.pitch, 62, 74);
      beat.onsets[pitchClass] += static_cast<float>(index == onsetBeat);
      if (index == onsetBeat || fraction > kMinBassFraction)
        beat.lowestPitch = std::min(beat.lowestPitch, note.pitch);
    }
  }
  return beats;
}

}  // namespace eigennote
