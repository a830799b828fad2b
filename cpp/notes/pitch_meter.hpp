#pragma once

#include <array>
#include <cstdint>

#include "music/note.hpp"
#include "support/arrays.hpp"
#include "support/grid.hpp"
#include "support/ring_buffer.hpp"

namespace eigennote {

/// Measures each note's exact pitch from the peaks of its partials in the long window.
class PitchMeter {
 public:
  /// The note tracker decides on a frame at most `delayFrames` after its spectrum is added.
  /// `isLive` corrects for the live window, whose asymmetry broadens its peaks.
  PitchMeter(int delayFrames, bool isLive);

  /// Takes a frame's magnitudes by FFT bin, with a stride of kLanes floats.
  void addFrame(const float* magnitudes);

  /// Both set `note.cents`: `startNote` from the note's first frames, `endNote` from all of them.
  void startNote(Note& note);
  void endNote(Note& note);

  /// Whether a note that has just started is quiet, steady and at a mains frequency, which lies
  /// between semitones. It needs a file's look-ahead, so it is nearly always false in live mode.
  [[nodiscard]] bool isMainsHum(const Note& note) const;

  /// Returns the offset from `pitch` over the last 0.1 s, relative to A = 440 Hz.
  [[nodiscard]] float measureLatestCents(int pitch) const;

  /// Whether `pitch` has an active note whose first partials have about the same power in `frame`
  /// as at its start.
  [[nodiscard]] bool hasSteadyPower(int pitch, std::int64_t frame) const;

 private:
  /// Up to 4.4 kHz, which is above the highest pitch.
  static constexpr int kBinCount = 564;
  using Spectrum = Eigen::Array<float, kBinCount, 1>;

  /// The weight of the partials by their offset in cents from the nominal pitch.
  class Histogram {
   public:
    void add(float cents, float weight);
    /// Returns the interquartile mean, which is robust to a scoop or another note's partial.
    [[nodiscard]] float computeCentreCents() const;

    static constexpr int kCentsPerStep = 4;
    static constexpr int kRadiusSteps = 40;

   private:
    std::array<float, 2 * kRadiusSteps + 1> weights_{};
  };

  struct NoteMeasurement {
    bool isActive = false;
    float tuningCents = 0;
    std::int64_t nextFrame = 0;
    Histogram histogram;
    float initialPower = 0;
  };

  /// Adds the partials of `pitch` in the frames [`firstFrame`, `endFrame`) to `histogram`.
  void measurePartials(int pitch, std::int64_t firstFrame, std::int64_t endFrame,
                       Histogram& histogram) const;
  [[nodiscard]] float computePower(int pitch, std::int64_t frame) const;
  /// Measures the active note at `pitch` up to `endFrame`.
  void extendMeasurement(int pitch, std::int64_t endFrame);

  int delayFrames_;
  float shiftScale_;
  RingBuffer<Spectrum> spectra_;
  std::array<NoteMeasurement, kPitchCount> measurements_;
  std::int64_t frameCount_ = 0;
};

}  // namespace eigennote
