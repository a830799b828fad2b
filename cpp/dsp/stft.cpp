#include "dsp/stft.hpp"

#include <cmath>
#include <new>
#include <numbers>

#include "support/grid.hpp"

namespace eigennote {

static_assert(sizeof(kiss_fft_scalar) == kLanes * sizeof(float), "KissFFT needs USE_SIMD");

namespace {

FftPlan makePlan(int size, bool inverse) {
  FftPlan plan(kiss_fftr_alloc(size, static_cast<int>(inverse), nullptr, nullptr));
  if (!plan) throw std::bad_alloc();
  return plan;
}

Eigen::ArrayXf makeHannWindow(int riseSamples, int fallSamples, double scale) {
  Eigen::ArrayXf window(riseSamples + fallSamples);
  for (int i = 0; i < window.size(); ++i) {
    const double edgeSamples = i < riseSamples ? riseSamples : fallSamples;
    window[i] = static_cast<float>(
        scale * (0.5 + 0.5 * std::cos(std::numbers::pi * (i - riseSamples) / edgeSamples)));
  }
  return window;
}

}  // namespace

Stft::Stft(int windowSamples, int fallSamples)
    : plan_(makePlan(windowSamples, false)),
      riseSamples_(windowSamples - fallSamples),
      window_(makeHannWindow(riseSamples_, fallSamples, 4.0 / windowSamples)),
      frames_(kLanes, windowSamples) {}

LaneSpectra Stft::makeZeroSpectra() const {
  const Index bins = getBinCount(static_cast<int>(window_.size()));
  return {Lanes::Zero(kLanes, 2 * bins), Lanes::Zero(kLanes, bins)};
}

void Stft::transform(const float* firstCentre, int hopSamples, LaneSpectra& spectra) {
  interleaveWindowed(firstCentre - riseSamples_, hopSamples, window_, frames_);
  kiss_fftr(plan_.get(), reinterpret_cast<const kiss_fft_scalar*>(frames_.data()),
            reinterpret_cast<kiss_fft_cpx*>(spectra.bins.data()));
  computeMagnitudes(spectra);
}

// The forward window has a gain of 4, and four squared Hann windows sum to 1.5.
InverseStft::InverseStft(int windowSamples)
    : plan_(makePlan(windowSamples, true)),
      window_(makeHannWindow(windowSamples / 2, windowSamples / 2, 1 / (4 * 1.5))),
      frames_(kLanes, windowSamples) {}

void InverseStft::overlapAdd(const Lanes& bins, int hopSamples, float* samples) {
  kiss_fftri(plan_.get(), reinterpret_cast<const kiss_fft_cpx*>(bins.data()),
             reinterpret_cast<kiss_fft_scalar*>(frames_.data()));
  overlapWindowed(frames_, window_, hopSamples, samples);
}

}  // namespace eigennote
