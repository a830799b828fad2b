#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "dsp/filterbank.hpp"
#include "music/note.hpp"
#include "support/grid.hpp"
#include "support/ring_buffer.hpp"

namespace eigennote {

/// Tracks the pitch of each active note over time, from the long window's bands.
class BendTracker {
 public:
  /// The note tracker decides on a frame at most `delayFrames` after its features are added.
  explicit BendTracker(int delayFrames);

  /// Takes a frame's features, which start with the long window's bands.
  void addFrame(const float* features);

  void startNote(const Note& note);
  /// Sets `note.bendCents`, if the note's pitch varies enough.
  void endNote(Note& note);

 private:
  using Bands = Eigen::Array<float, kPitchBandCount, 1>;

  struct BendTrack {
    bool isActive = false;
    std::int64_t nextFrame = 0;
    std::vector<float> cents;
  };

  void extendTrack(int pitchIndex);

  RingBuffer<Bands> bands_;
  std::array<BendTrack, kPitchCount> tracks_;
  std::int64_t frameCount_ = 0;
};

}  // namespace eigennote
