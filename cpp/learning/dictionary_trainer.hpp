#pragma once

#include <array>
#include <optional>
#include <span>

#include "learning/dictionary_reducer.hpp"
#include "learning/note_columns.hpp"

namespace eigennote {

/// Learns a dictionary from recordings of single notes. The caller adds all recordings, in the same
/// order, once per pass. A pitch with no recording is transposed from the nearest recorded pitch.
class DictionaryTrainer {
 public:
  /// `recordedPitches` are MIDI pitches. `tuningCents` is the recordings' offset from A = 440 Hz.
  DictionaryTrainer(ReductionSettings settings, FrequencyScale scale,
                    std::span<const int> recordedPitches, float tuningCents);

  [[nodiscard]] int getPassCount() const { return reducer_.getPassCount(); }
  /// N: the column count of the unreduced dictionary. It is valid after the first pass.
  [[nodiscard]] Index getColumnCount() const { return previousPassColumnCount_; }

  [[nodiscard]] const std::optional<LeverageScores>& getLeverageScores() const {
    return reducer_.getLeverageScores();
  }

  /// `audio` is one note at MIDI `pitch`, mono at the analysis rate.
  void addNote(const RowsView& audio, int pitch);

  /// Returns the dictionary after the last pass, and nothing before it.
  std::optional<Dictionary> endPass();

 private:
  FrequencyScale scale_;
  float tuningCents_;
  /// For each pitch index, the recorded pitch that is transposed to it, or 0 if none is near.
  std::array<int, kPitchCount> nearestRecordedPitches_{};
  DictionaryReducer reducer_;
  Index currentPassColumnCount_ = 0;
  Index previousPassColumnCount_ = 0;
};

}  // namespace eigennote
