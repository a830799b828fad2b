#pragma once

#include <vector>

#include "f0/f0_track.hpp"
#include "sources/source_features.hpp"
#include "timbre/timbre_network.hpp"

namespace eigennote {

/// The decoded outputs of the drum, f0 and timbre networks for a whole recording.
struct SourceAnalysis {
  std::vector<SpectrumSegment> spectrumSegments;
  double durationSeconds;
  float tuningCents;
  ClassifiedNotes classified;
  F0Tracks tracks;
  /// Empty if the recording has no drums.
  std::vector<Note> hits;
};

/// `features` were extracted for `notes`. Both are consumed, since an hour's take tens of MB.
SourceAnalysis analyseSources(SourceFeatures features, std::vector<Note> notes,
                              const SongNetworks& networks, float tuningCents,
                              double durationSeconds);

}  // namespace eigennote
