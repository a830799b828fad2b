#pragma once

#include <string_view>
#include <vector>

#include "dsp/band_stream.hpp"
#include "music/note.hpp"
#include "pet/pet.hpp"
#include "posters/piano_roll.hpp"

namespace eigennote {

/// Parses a value of the public option `method`. Throws BAD_OPTION if it is not a PET variant.
PetVariant parsePetVariant(std::string_view method);

/// The eigeninstruments poster's algorithm from audio to notes, with no decoder network. It fits
/// segments of 60 seconds, so memory does not grow with length.
class PetTranscriber {
 public:
  struct JointDistribution {
    /// P(p,t|s) = P(s|p,t) P(p|t) P(t) / Σ_{p,t} P(s|p,t) P(p|t) P(t), as frames × pitches from
    /// time zero.
    Rows probabilities;
    /// P(s) Σ V: the divisor at the scale of V.
    float magnitude;
  };

  /// `threshold` is γ, as a fraction of the source's maximum P(p,t|s) in the segment.
  /// `retainsJoint` stores every frame's activations, for `computeJointDistribution`.
  PetTranscriber(AudioFormat format, const Eigeninstruments& basis,
                 std::vector<const Instrument*> sources, PetSettings settings, float threshold,
                 bool retainsJoint);

  /// `chunk` is channels × samples.
  void push(const RowsView& chunk) { stream_.push(chunk); }

  /// Ends the input, and returns all notes.
  std::vector<Note> flush();

  [[nodiscard]] JointDistribution computeJointDistribution(Index source) const;

  /// P(k|s) after the last segment, as sources × eigeninstruments.
  [[nodiscard]] const Rows& getSourceWeights() const { return pet_.getSourceWeights(); }
  /// With `retainsJoint`, element i is D[V‖V̂] after i iterations, summed over the segments.
  [[nodiscard]] const std::vector<double>& getDivergences() const { return divergences_; }
  [[nodiscard]] double getDurationSeconds() const { return stream_.getDurationSeconds(); }

 private:
  void addFrame(const RowsView& spectrum);
  void fitSegment();

  bool retainsJoint_;
  Pet pet_;
  PetData segment_;
  BandStream stream_;
  /// For each source, its unnormalised P(p,t|s) as frames × pitches.
  std::vector<RowList> retainedActivations_;
  std::vector<double> divergences_;
  std::vector<PetPianoRoll> pianoRolls_;
};

}  // namespace eigennote
