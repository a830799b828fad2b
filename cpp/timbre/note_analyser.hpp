#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "dsp/audio_preprocessor.hpp"
#include "dsp/comb_fit.hpp"
#include "dsp/filterbank.hpp"
#include "dsp/spectrum_stream.hpp"
#include "support/product.hpp"
#include "timbre/left_channel_spectra.hpp"
#include "timbre/note_envelope.hpp"

namespace eigennote {

/// A unit vector from the timbre network. Notes of one source have a high cosine similarity.
using TimbreEmbedding = Eigen::Array<float, 15, 1>;

/// The measured timbre of one note.
struct NoteTimbre {
  /// The natural logarithm of each partial's mean amplitude.
  PartialArray logAmplitudes;
  /// In [0, 1] for each partial: 1 if no other note overlapped it.
  PartialArray reliability;
  /// The natural logarithm of the mean pitch change, in cents per frame.
  float logPitchVariation;
  /// From −1 (right) to 1 (left). It is 0 unless the recording is stereo.
  float pan = 0;
  /// Set by `classifyNotes`.
  TimbreEmbedding embedding = TimbreEmbedding::Zero();
};

/// The input of PET: the summed band spectrum of a span in which the same notes are active.
struct SpectrumSegment {
  static constexpr float kMaxCompandedValue = 255;

  /// Square-root companded, relative to `peak`. An hour has tens of thousands of segments.
  std::vector<std::uint8_t> compandedBands;
  float peak = 0;
  std::vector<std::int32_t> noteIndices;
  double endSeconds = 0;
};

/// Measures the timbre and envelope of known notes in a stream of audio.
class NoteAnalyser {
 public:
  /// `notes` are sorted by start and must outlive this object. `onSpectra` also receives each batch
  /// of spectra, so that other stages need not compute them again.
  NoteAnalyser(AudioFormat format, std::span<const Note> notes, float tuningCents,
               double warmUpSeconds = 0, SpectrumSource::Sink onSpectra = {});

  // The members hold callbacks to this object.
  NoteAnalyser(const NoteAnalyser&) = delete;
  NoteAnalyser& operator=(const NoteAnalyser&) = delete;

  /// `chunk` has one row per channel.
  void push(const RowsView& chunk);
  void flush();

  /// One for each note.
  [[nodiscard]] std::vector<NoteTimbre> computeTimbres() const;
  [[nodiscard]] const std::vector<NoteEnvelopeFeatures>& envelopes() const { return envelopes_; }
  [[nodiscard]] const std::vector<SpectrumSegment>& segments() const { return segments_; }
  /// Of the audio pushed so far, without the warm-up.
  [[nodiscard]] double getDurationSeconds() const {
    return preprocessor_.getDurationSeconds() - warmUpSeconds_;
  }

 private:
  struct NoteSums {
    PartialArray weightedAmplitudes = PartialArray::Zero();
    PartialArray weights = PartialArray::Zero();
    float frameCount = 0;
    float pitchVariationCents = 0;
    float lastCents = 0;
    /// Magnitudes at the reliable partials, in the left channel and in the downmix.
    float leftMagnitude = 0;
    float downmixMagnitude = 0;
  };

  void processBatch(const SpectrumBatch& batch);
  void accumulateComb(const Comb& comb);
  void finishSegment();

  std::span<const Note> notes_;
  SpectrumSource::Sink onSpectra_;
  double warmUpSeconds_;
  std::optional<LeftChannelSpectra> leftChannel_;
  AudioPreprocessor preprocessor_;
  SpectrumStream spectra_;
  Filterbank filterbank_;
  CombFit combFit_;
  Rows bands_;
  Eigen::ArrayXf magnitudes_;
  Eigen::ArrayXf leftMagnitudes_;
  std::vector<NoteSums> noteSums_;
  std::vector<NoteEnvelopeFeatures> envelopes_;
  std::vector<SpectrumSegment> segments_;
  std::vector<std::int32_t> segmentNoteIndices_;
  Rows segmentSum_;
  Index segmentFrameCount_ = 0;
  Index frameIndex_ = 0;
};

}  // namespace eigennote
