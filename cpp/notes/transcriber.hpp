#pragma once

#include <optional>
#include <vector>

#include "notes/decoder.hpp"
#include "notes/evidence_recorder.hpp"
#include "notes/front_end.hpp"
#include "notes/onset_bands.hpp"
#include "notes/postprocessor.hpp"
#include "notes/threshold_decoder.hpp"

namespace eigennote {

struct TranscriberSettings {
  Latency latency = Latency::kFile;
  SolverSettings solver;
  /// If positive, a `ThresholdDecoder` with this threshold replaces the network.
  float activationThreshold = 0;
  /// See `SpectrumStream`.
  double warmUpSeconds = 0;
  NoteSelection selection;
  /// Whether to fill `getActivationEvidence()` and `getProbabilityEvidence()`.
  bool retainsEvidence = false;
};

/// The notes stage: features (`FrontEnd`), network (`Decoder`) and post-processing
/// (`NotePostprocessor`). Construct it, push any number of chunks, then flush once.
class Transcriber {
 public:
  /// `dictionary` and `decoder` must outlive the transcriber.
  Transcriber(AudioFormat format, const Dictionary& dictionary, const DecoderModel& decoder,
              TranscriberSettings settings = {});

  /// `chunk` has one row per channel. Returns the notes that ended, valid until the next call.
  const std::vector<Note>& push(const Eigen::Ref<const Rows>& chunk);
  const std::vector<Note>& flush();

  /// All events of the last `push` or `flush`.
  [[nodiscard]] const NoteEvents& getEvents() const { return postprocessor_.getEvents(); }

  /// For each frame that the last `push` or `flush` analysed, excluding the lead-in.
  [[nodiscard]] const std::vector<OnsetBands>& getOnsetBands() const { return onsetBands_; }

  /// 100 × the solver's activations, for the same frames. See `EvidenceRecorder`.
  [[nodiscard]] const std::vector<std::uint8_t>& getActivationEvidence() const {
    return activationEvidence_.getBytes();
  }
  /// 255 × the greater of the onset and frame probabilities, for each frame that the last `push` or
  /// `flush` decoded.
  [[nodiscard]] const std::vector<std::uint8_t>& getProbabilityEvidence() const {
    return probabilityEvidence_.getBytes();
  }

  /// The current offset of the active note at `pitch`, relative to A = 440 Hz.
  [[nodiscard]] float measureLatestCents(int pitch) const {
    return postprocessor_.getPitchMeter().measureLatestCents(pitch);
  }

  /// The duration of the audio pushed so far, excluding the warm-up.
  [[nodiscard]] double getDurationSeconds() const { return frontEnd_.getDurationSeconds(); }

  /// The decoder's look-ahead, which depends on the model.
  [[nodiscard]] double getDecoderDelaySeconds() const {
    return decoder_.getDelayFrames() * kFrameSeconds;
  }

 private:
  void decodeFrame(const AnalysedFrame& frame);
  void handlePrediction(const FramePrediction& prediction);
  void clearOutputs();

  FrontEnd frontEnd_;
  Decoder decoder_;
  std::optional<ThresholdDecoder> thresholdDecoder_;
  NotePostprocessor postprocessor_;
  std::vector<OnsetBands> onsetBands_;
  bool retainsEvidence_;
  EvidenceRecorder activationEvidence_{100};
  EvidenceRecorder probabilityEvidence_{255};
  std::int64_t frameCount_ = 0;
};

}  // namespace eigennote
