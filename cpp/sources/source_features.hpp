#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

#include "drums/drum_detector.hpp"
#include "f0/f0_tracker.hpp"
#include "sources/song_networks.hpp"
#include "support/byte_reader.hpp"
#include "timbre/note_analyser.hpp"

namespace eigennote {

/// Everything that is measured in a recording whose notes are known. It is extracted in segments,
/// so that workers can run in parallel.
struct SourceFeatures {
  /// Appends the next segment, as serialised by `SourceFeatureExtractor::flush`.
  void appendSegment(Bytes serialised);

  /// One for each note.
  std::vector<NoteTimbre> timbres;
  std::vector<NoteEnvelopeFeatures> envelopes;
  /// Their note indices are into the whole recording's notes.
  std::vector<SpectrumSegment> spectrumSegments;
  F0CandidateLists f0Candidates;
  /// Sorted by start.
  std::vector<Note> candidateHits;
};

/// One job's part of a recording. All times except `originSeconds` are relative to that.
struct FeatureSegment {
  /// The time in the recording at which full analysis starts.
  double originSeconds = 0;
  /// The length of the audio before the origin, as in `SpectrumStream`.
  double warmUpSeconds = 0;
  /// Events that start in [startSeconds, endSeconds) belong to this segment. Each bound is an
  /// integer or infinite.
  double startSeconds = 0;
  double endSeconds = HUGE_VAL;
  /// The notes that are active anywhere in the job's audio, sorted by start, and the index of each
  /// in the whole recording's notes.
  std::vector<Note> notes;
  std::vector<std::int32_t> noteIndices;
};

/// Extracts the `SourceFeatures` of one segment from a stream of audio.
class SourceFeatureExtractor {
 public:
  /// `networks` must outlive this object.
  SourceFeatureExtractor(AudioFormat format, const SongNetworks& networks, FeatureSegment segment,
                         float tuningCents);

  /// `chunk` has one row per channel.
  void push(const RowsView& chunk) { noteAnalyser_.push(chunk); }
  /// Returns the serialised features. The bytes only pass between workers, and are never stored.
  std::vector<std::uint8_t> flush();

 private:
  [[nodiscard]] bool isInSegment(double seconds) const {
    return seconds >= segment_.startSeconds && seconds < segment_.endSeconds;
  }

  FeatureSegment segment_;
  DrumDetector drumDetector_;
  F0Tracker f0Tracker_;
  NoteAnalyser noteAnalyser_;
};

}  // namespace eigennote
