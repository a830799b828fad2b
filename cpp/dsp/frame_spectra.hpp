#pragma once

#include <utility>

#include "dsp/stft.hpp"
#include "support/grid.hpp"

namespace eigennote {

/// The decoder's three inputs for a batch of frames: long-window magnitudes, short-window
/// magnitudes and novelty.
class FrameSpectra {
 public:
  /// The arguments are the lengths of the windows' falling edges.
  FrameSpectra(int longFallSamples, int shortFallSamples)
      : longStft_(kLongWindowSamples, longFallSamples),
        shortStft_(kShortWindowSamples, shortFallSamples) {}

  /// Computes the next kLanes frames, centred on `firstCentre` and each hop after it.
  void advance(const float* firstCentre) {
    std::swap(previous_, current_);
    longStft_.transform(firstCentre, kHopSamples, current_);
    shortStft_.transform(firstCentre, kHopSamples, short_);
    computeNovelty(previous_, current_, novelty_);
  }

  [[nodiscard]] const Lanes& getLongWindow() const { return current_.magnitudes; }
  [[nodiscard]] const Lanes& getShortWindow() const { return short_.magnitudes; }
  [[nodiscard]] const Lanes& getNovelty() const { return novelty_; }

 private:
  Stft longStft_;
  Stft shortStft_;
  LaneSpectra previous_ = longStft_.makeZeroSpectra();
  LaneSpectra current_ = longStft_.makeZeroSpectra();
  LaneSpectra short_ = shortStft_.makeZeroSpectra();
  Lanes novelty_ = current_.magnitudes;
};

}  // namespace eigennote
