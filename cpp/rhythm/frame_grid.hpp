#pragma once

#include <cmath>

#include "support/arrays.hpp"

// The time and tempo axes of the rhythm analysis.
namespace eigennote {

/// Twice the note decoder's frame length. An onset between two frames is divided between them
/// linearly, which preserves its exact time.
inline constexpr double kRhythmFrameSeconds = 0.04;

/// The range of beat periods: from 300 down to 30 beats per minute.
inline constexpr int kMinPeriodFrames = 5;
inline constexpr int kMaxPeriodFrames = 50;

/// The networks quantise the period to this many logarithmically spaced classes.
inline constexpr int kPeriodClassCount = 24;

/// Returns the nearest frame.
inline Index secondsToRhythmFrame(double seconds) {
  return std::lround(seconds / kRhythmFrameSeconds);
}
inline double rhythmFrameToSeconds(Index frame) {
  return static_cast<double>(frame) * kRhythmFrameSeconds;
}

/// Returns a fractional class.
inline double periodFramesToClass(double periodFrames) {
  return (kPeriodClassCount - 1) * std::log(periodFrames / kMinPeriodFrames) /
         std::log(double{kMaxPeriodFrames} / kMinPeriodFrames);
}

inline double periodSecondsToClass(double periodSeconds) {
  return periodFramesToClass(periodSeconds / kRhythmFrameSeconds);
}

inline double periodClassToSeconds(double periodClass) {
  return kMinPeriodFrames *
         std::pow(double{kMaxPeriodFrames} / kMinPeriodFrames,
                  periodClass / (kPeriodClassCount - 1)) *
         kRhythmFrameSeconds;
}

}  // namespace eigennote
