#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "harmony/chroma.hpp"
#include "music/general_midi.hpp"
#include "rhythm/accent_features.hpp"
#include "rhythm/frame_grid.hpp"
#include "rhythm/input.hpp"

namespace eigennote {

/// The columns of the frame network's input. Before them come the `accent_feature` columns, summed
/// over the notes that start in the frame.
namespace frame_feature {
enum Column : std::uint8_t {
  kActiveNoteCount = accent_feature::kColumnCount,
  kReleaseCount,
  /// The chroma distance across the frame, for each of four window lengths.
  kHarmonicChange,
  /// The velocity of drum hits, with a column for each `DrumRegister`.
  kDrumVelocity = kHarmonicChange + 4,
  /// The spectral flux relative to its local mean, with a column for each onset band.
  kOnsetBand = kDrumVelocity + kDrumRegisterCount,
  /// A weighted sum of the onset features.
  kSalience = kOnsetBand + kOnsetBandCount,
  /// The local autocorrelation of the salience, with a column for each period class.
  kPeriodicity,
  kColumnCount = kPeriodicity + kPeriodClassCount,
};
}  // namespace frame_feature

/// The input of the frame network, and the tables from which the bar network's is sampled.
class RhythmFeatures {
 public:
  explicit RhythmFeatures(const RhythmInput& input);

  /// Returns the frame network's input, with a row for each rhythm frame.
  [[nodiscard]] const Rows& getFrameFeatures() const { return frames_; }

  /// Returns a weighted sum of `column` over the two or three frames nearest to `seconds`.
  [[nodiscard]] float sampleFrameFeature(double seconds, int column) const;

  [[nodiscard]] const ChromaTable& getChromas() const { return chroma_; }
  [[nodiscard]] const ChromaTable& getBassChromas() const { return bassChroma_; }

  /// Returns the cosine distance, from 0 to 1, between the chroma on either side of `splitSeconds`.
  [[nodiscard]] float computeHarmonicChange(double startSeconds, double splitSeconds,
                                            double endSeconds) const {
    return 1 - computeCosineSimilarity(chroma_.getChroma(startSeconds, splitSeconds),
                                       chroma_.getChroma(splitSeconds, endSeconds));
  }

 private:
  void setHarmonicChangeFeatures();

  std::vector<float> bassWeights_;
  ChromaTable chroma_;
  ChromaTable bassChroma_;
  Rows frames_;
};

}  // namespace eigennote
