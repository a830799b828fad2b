#pragma once

#include <cmath>
#include <numbers>
#include <random>
#include <vector>

#include "support/arrays.hpp"
#include "support/grid.hpp"

namespace eigennote {

inline Rows synthesiseSine(double hz, double seconds, int rateHz = kAnalysisRateHz,
                           float amplitude = 0.5F) {
  Rows audio(1, static_cast<Index>(seconds * rateHz));
  for (Index i = 0; i < audio.cols(); ++i) {
    const double phase = 2 * std::numbers::pi * hz * static_cast<double>(i) / rateHz;
    audio(0, i) = amplitude * static_cast<float>(std::sin(phase));
  }
  return audio;
}

/// Returns values that are uniform in [0, 1).
inline Rows makeRandomRows(Index rows, Index columns, unsigned seed) {
  std::mt19937 generator(seed);
  std::uniform_real_distribution<float> uniform;
  Rows values(rows, columns);
  for (Index i = 0; i < values.size(); ++i) values(i) = uniform(generator);
  return values;
}

/// Returns decaying harmonic tones, one every 0.5 s from 0.25 s, each 0.4 s long.
inline Rows synthesiseMelody(const std::vector<double>& pitches, int rateHz = kAnalysisRateHz) {
  Rows audio = Rows::Zero(1, (std::ssize(pitches) + 1) * rateHz / 2);
  Index first = rateHz / 4;
  for (const double pitch : pitches) {
    for (int harmonic = 1; harmonic <= 6; ++harmonic) {
      const Rows partial = synthesiseSine(harmonic * pitchToHz(pitch), 0.4, rateHz,
                                          0.1F / static_cast<float>(harmonic));
      for (Index i = 0; i < partial.cols(); ++i) {
        const float time = static_cast<float>(i) / static_cast<float>(rateHz);
        const float damper = std::min(1.0F, (0.4F - time) * 50);
        audio(0, first + i) += partial(0, i) * std::exp(-3 * time) * damper;
      }
    }
    first += rateHz / 2;
  }
  return audio;
}

}  // namespace eigennote
