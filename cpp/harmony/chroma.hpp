#pragma once

#include <span>
#include <vector>

#include "music/note.hpp"
#include "support/arrays.hpp"

// `notes` are always sorted by start time.
namespace eigennote {

inline constexpr int kPitchClassCount = 12;

/// A shorter note counts for this duration, since a staccato note still implies its harmony.
inline constexpr double kMinChromaSeconds = 0.12;

/// A value for each pitch class, from C.
using Chroma = Eigen::Array<float, 1, kPitchClassCount>;

/// Prefix sums of the notes' durations by pitch class, for constant-time queries of any interval.
class ChromaTable {
 public:
  /// `noteWeights` has one weight for each of `notes`. Queries are rounded to `stepSeconds`.
  ChromaTable(std::span<const Note> notes, std::span<const float> noteWeights,
              double durationSeconds, double stepSeconds);

  /// Returns the weighted duration, in seconds, of each pitch class within the interval.
  [[nodiscard]] Chroma getChroma(double startSeconds, double endSeconds) const;

 private:
  double stepSeconds_;
  /// Row n sums the steps before n. It is in integer milliseconds, so that differences are exact.
  Eigen::Array<int, Eigen::Dynamic, kPitchClassCount, Eigen::RowMajor> prefixSums_;
};

/// Returns the cosine similarity of two chroma vectors, or 0 if either is zero.
float computeCosineSimilarity(const Chroma& first, const Chroma& second);

/// Returns 1 for each note that has no lower note starting near it or held under it, and otherwise
/// 0.
std::vector<float> computeBassWeights(std::span<const Note> notes);

/// Returns `notes[index]` and the notes that start within `radiusSeconds` of it, limited to 48 on
/// each side.
std::span<const Note> findNearbyNotes(std::span<const Note> notes, std::size_t index,
                                      double radiusSeconds);

}  // namespace eigennote
