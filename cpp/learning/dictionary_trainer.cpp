#include "learning/dictionary_trainer.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace eigennote {
namespace {

/// A larger transposition changes the timbre too much to represent the instrument.
constexpr int kMaxTranspositionSemitones = 12;

}  // namespace

DictionaryTrainer::DictionaryTrainer(ReductionSettings settings, FrequencyScale scale,
                                     std::span<const int> recordedPitches, float tuningCents)
    : scale_(scale),
      tuningCents_(tuningCents),
      reducer_(settings, createDictionaryBands(scale), createNoiseAtoms(scale)) {
  for (int pitchIndex = 0; pitchIndex < kPitchCount && !recordedPitches.empty(); ++pitchIndex) {
    const auto getDistance = [&](int pitch) { return std::abs(pitch - kLowestPitch - pitchIndex); };
    const int nearestPitch = std::ranges::min(recordedPitches, {}, getDistance);
    if (getDistance(nearestPitch) <= kMaxTranspositionSemitones)
      nearestRecordedPitches_[pitchIndex] = nearestPitch;
  }
}

void DictionaryTrainer::addNote(const RowsView& audio, int pitch) {
  for (int pitchIndex = 0; pitchIndex < kPitchCount; ++pitchIndex) {
    if (nearestRecordedPitches_[pitchIndex] != pitch) continue;
    const int targetPitch = kLowestPitch + pitchIndex;
    const Rows columns = extractNoteColumns(audio, targetPitch - pitch, targetPitch, scale_);
    reducer_.addColumns(columns, targetPitch);
    currentPassColumnCount_ += columns.rows();
  }
}

std::optional<Dictionary> DictionaryTrainer::endPass() {
  previousPassColumnCount_ = std::exchange(currentPassColumnCount_, 0);
  auto dictionary = reducer_.endPass();
  if (dictionary) dictionary->tuningCents = tuningCents_;
  return dictionary;
}

}  // namespace eigennote
