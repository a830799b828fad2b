#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "dsp/audio_preprocessor.hpp"
#include "dsp/stft.hpp"
#include "pitch/pitch_path.hpp"
#include "pitch/refinement.hpp"
#include "pitch/ringing_mask.hpp"
#include "pitch/salience.hpp"

namespace eigennote {

/// Consecutive frames. Frame i is centred on (i + ½) × kPitchHopSeconds.
struct PitchFrames {
  /// Fractional MIDI numbers at A = 440 Hz, or NaN where the frame is unvoiced.
  std::vector<float> pitches;
  /// From 0 to 1, and 0 where the frame is unvoiced.
  std::vector<float> confidences;
};

/// Streams the pitch curve of one voice or instrument. The chunk size never changes the result.
class PitchTracker {
 public:
  /// With `isLive` a frame is returned about 80 ms after its centre, and otherwise about 400 ms.
  PitchTracker(AudioFormat format, bool isLive);
  PitchTracker(const PitchTracker&) = delete;
  PitchTracker& operator=(const PitchTracker&) = delete;

  /// `chunk` has one row per channel.
  void push(const Eigen::Ref<const Rows>& chunk);
  void flush();

  /// Returns the frames that have become final since the previous call.
  PitchFrames takeFrames();

 private:
  /// The analysis at one window length.
  struct Resolution {
    explicit Resolution(int windowSamples);
    /// Copies one lane of `spectra` to `spectrum`, with no background.
    void readLane(int lane, PartialSpectrum& spectrum) const;

    float binWidthHz;
    Stft stft;
    LaneSpectra spectra;
    PitchSalience salience;
  };

  /// What `refinePitch` needs of a frame, retained until its candidate is chosen.
  struct PendingFrame {
    PartialSpectrum shortSpectrum;
    PartialSpectrum longSpectrum;
  };

  void appendSamples(std::span<const float> samples);
  void analyseFrame(int lane);
  void emitFramesBefore(std::int64_t endFrame);

  bool isLive_;
  int lagFrames_;
  AudioPreprocessor preprocessor_;
  /// From the start of the next frame's long window.
  std::vector<float> samples_;
  Resolution short_;
  Resolution long_;
  /// For each step of the salience.
  Eigen::ArrayXf longWindowWeights_ = Eigen::ArrayXf(PitchSalience::kStepCount);
  Eigen::ArrayXf bassCosts_ = Eigen::ArrayXf(PitchSalience::kStepCount);
  Eigen::ArrayXf salience_;
  RingingMask mask_;
  PitchPath path_;
  RingBuffer<PendingFrame> pendingFrames_;
  float peakLevel_ = 0;
  std::int64_t analysedCount_ = 0;
  std::int64_t emittedCount_ = 0;
  PitchFrames output_;
};

}  // namespace eigennote
