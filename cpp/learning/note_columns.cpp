#include "learning/note_columns.hpp"

#include <cmath>

#include "dsp/band_stream.hpp"
#include "support/grid.hpp"

namespace eigennote {
namespace {

constexpr float kBinHz = getBinWidthHz(kLongWindowSamples);
constexpr Index kNoiseAtomCount = 8;

/// Levels relative to the loudest frame: the note starts at the first frame above the first, and
/// later frames below the second are dropped.
constexpr float kMinOnsetLevel = 0.1F;
constexpr float kMinColumnLevel = 1e-3F;

/// Sample rates are rounded to this step, which keeps the resampler's filter table small. The pitch
/// error is under two cents.
constexpr int kRateStepHz = 8;

}  // namespace

std::vector<Band> createDictionaryBands(FrequencyScale scale) {
  std::vector<Band> bands;
  if (scale == FrequencyScale::kLinear) {
    for (int bin = 0; bin < getBinCount(kLongWindowSamples); ++bin) {
      bands.push_back({static_cast<float>(bin) * kBinHz, kBinHz});
    }
    return bands;
  }
  for (const Band& band : makePitchBands()) {
    if (bands.empty() || band.centreHz - bands.back().centreHz >= 0.9F * kBinHz)
      bands.push_back(band);
  }
  return bands;
}

Rows createNoiseAtoms(FrequencyScale scale) {
  const Index bandCount = std::ssize(createDictionaryBands(scale));
  Rows atoms(scale == FrequencyScale::kLinear ? 0 : kNoiseAtomCount, bandCount);
  const Eigen::ArrayXf positions = Eigen::ArrayXf::LinSpaced(bandCount, 0, kNoiseAtomCount - 1);
  for (Index atom = 0; atom < atoms.rows(); ++atom) {
    atoms.row(atom) = (1 - (positions - static_cast<float>(atom)).abs() / 1.5F).max(0.0F);
  }
  normaliseRows(atoms);
  return atoms;
}

Rows extractNoteColumns(const RowsView& audio, double semitones, int pitch, FrequencyScale scale) {
  const std::vector<Band> bands = createDictionaryBands(scale);
  // Declaring a higher sample rate transposes the audio up.
  const auto rateSteps = std::lround(kAnalysisRateHz * std::exp2(semitones / 12) / kRateStepHz);
  Rows frames = computeBandSpectra(audio, kRateStepHz * static_cast<int>(rateSteps), bands);
  // Energy below the fundamental is not part of the note, and the solver skips leading zeros.
  const double minHz =
      scale == FrequencyScale::kPitchBands ? 0.9 * pitchToHz(pitch) - 2 * kBinHz : 0;
  for (Index band = 0; bands[band].centreHz < minHz; ++band) frames.col(band) = 0;

  const Eigen::ArrayXf levels = frames.rowwise().sum();
  const float maxLevel = levels.maxCoeff();
  RowList columns(frames.cols());
  for (Index frame = 0; frame < frames.rows(); ++frame) {
    const float minRelativeLevel = columns.size() == 0 ? kMinOnsetLevel : kMinColumnLevel;
    if (levels[frame] > minRelativeLevel * maxLevel) columns.append(frames.row(frame) / maxLevel);
  }
  return columns.rows();
}

}  // namespace eigennote
