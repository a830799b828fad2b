#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "dsp/band_stream.hpp"
#include "music/note.hpp"
#include "solver/dictionary.hpp"
#include "support/product.hpp"

namespace eigennote {

/// Adapts a dictionary's atoms to polyphonic recordings whose notes are known, by KL NMF. Each
/// frame is modelled by the noise atoms and those of its active notes only, and the initial atoms
/// act as a prior.
class Calibrator {
 public:
  /// Throws BAD_OPTION if `initial` is factored (SVD or CUR).
  explicit Calibrator(Dictionary initial);

  /// `notes` must be sorted by start time.
  void beginRecording(AudioFormat format, std::vector<Note> notes);
  /// `chunk` is channels × samples.
  void push(const RowsView& chunk);
  void endRecording();

  /// Returns the dictionary adapted to all recordings so far.
  [[nodiscard]] Dictionary fitDictionary() const;

 private:
  struct TrainingFrame {
    /// One row, divided by the recording's level.
    Rows spectrum;
    /// The atoms that may have a non-zero weight in this frame.
    std::vector<Index> atomIndices;
  };

  void addFrame(const RowsView& spectrum, float level);
  void updateActiveNotes(double seconds);
  void decimateFrames();

  Dictionary initial_;
  std::vector<std::vector<Index>> atomIndicesByPitch_;
  std::optional<BandStream> stream_;
  std::vector<Note> notes_;
  std::vector<Note> activeNotes_;
  std::size_t nextNoteIndex_ = 0;
  std::int64_t frameIndex_ = 0;
  /// One frame in this many is stored. It doubles whenever `frames_` is full, which bounds memory.
  std::int64_t frameStride_ = 2;
  std::vector<TrainingFrame> frames_;
};

}  // namespace eigennote
