#pragma once

#include <span>
#include <vector>

#include "timbre/timbre_network.hpp"

namespace eigennote {

/// The timbre of one source in one recording, fitted to the notes that are currently assigned to
/// it. Notes of the same pitch have the most weight, because an instrument in a room gives each
/// pitch its own pattern of partials.
class SourceTimbre {
 public:
  /// `sourceIndices` has the source of each note. Both it and `classified` must outlive this
  /// object.
  SourceTimbre(const ClassifiedNotes& classified, std::span<const int> sourceIndices,
               int sourceIndex);

  /// The log-likelihood that this source played a note. The spectral term leaves that note out.
  [[nodiscard]] float scoreNote(Index noteIndex) const;

  /// A note's relative partial amplitudes, with a maximum of 1: the source's, interpolated towards
  /// the measured ones where those are reliable.
  [[nodiscard]] PartialArray estimatePartials(Index noteIndex) const;

  /// How much better a note's partials fit this source and `assigned` together than `assigned`
  /// alone.
  [[nodiscard]] float computeUnisonLossReduction(Index noteIndex,
                                                 const SourceTimbre& assigned) const;

  /// The median pan of its notes.
  [[nodiscard]] float getPan() const { return pan_; }

 private:
  /// The numerator and denominator of a weighted mean of level-normalised log-amplitudes.
  struct ShapeSums {
    PartialArray logAmplitudes = PartialArray::Zero();
    PartialArray weights = PartialArray::Zero();
  };
  /// Pitch, log-level, probability of sustain, and log pitch variation.
  using NoteFeatures = Eigen::Array4f;

  [[nodiscard]] ShapeSums computeShapeSums(Index noteIndex) const;
  [[nodiscard]] PartialArray predictShape(Index noteIndex) const;
  [[nodiscard]] NoteFeatures getNoteFeatures(Index noteIndex) const;
  [[nodiscard]] float computePanCost(Index noteIndex) const;
  void estimatePan();
  void smoothAcrossPitches(std::span<const ShapeSums> unsmoothed);

  std::span<const Note> notes_;
  std::span<const NoteTimbre> timbres_;
  std::span<const int> sourceIndices_;
  int sourceIndex_;
  /// Indexed by MIDI pitch, and smoothed across pitches.
  std::vector<ShapeSums> shapesByPitch_;
  NoteFeatures meanFeatures_;
  TimbreEmbedding meanEmbedding_ = TimbreEmbedding::Zero();
  float pan_ = 0;
  float panSpread_ = 0;
};

}  // namespace eigennote
