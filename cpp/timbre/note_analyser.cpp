#include "timbre/note_analyser.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "learning/note_columns.hpp"

namespace eigennote {
namespace {

/// Relative to a note's strongest partial. Weaker ones are masked by leakage from other notes.
constexpr float kMinRelativeAmplitude = 0.003F;
constexpr Index kMinSegmentFrames = 4;
constexpr double kNoteEdgeSeconds = 0.05;
/// A larger change means that the comb has jumped to another note's peak.
constexpr float kMaxCentsPerFrame = 15;
/// The measurement noise on a note of constant pitch.
constexpr float kMinCentsPerFrame = 0.3F;

/// Whether `seconds` is inside `note` and clear of its edges, which the window smears.
bool isInSteadyPart(const Note& note, double seconds) {
  const double margin =
      std::min(kNoteEdgeSeconds, (note.endSeconds - note.startSeconds - kFrameSeconds) / 3);
  return seconds >= note.startSeconds + margin && seconds <= note.endSeconds - margin;
}

}  // namespace

NoteAnalyser::NoteAnalyser(AudioFormat format, std::span<const Note> notes, float tuningCents,
                           double warmUpSeconds, SpectrumSource::Sink onSpectra)
    : notes_(notes),
      onSpectra_(std::move(onSpectra)),
      warmUpSeconds_(warmUpSeconds),
      preprocessor_(format, AudioPreprocessor::kFileBlocksPerSecond,
                    [this](std::span<const float> mono) { spectra_.push(mono); }),
      spectra_([this](const SpectrumBatch& batch) { processBatch(batch); }, warmUpSeconds),
      filterbank_(createDictionaryBands(FrequencyScale::kPitchBands), kLongWindowSamples),
      combFit_(notes, tuningCents, getBinWidthHz(kLongWindowSamples),
               getBinCount(kLongWindowSamples), kTimbrePartialCount),
      bands_(kLanes, filterbank_.size()),
      noteSums_(notes.size()),
      envelopes_(notes.size()),
      segmentSum_(Rows::Zero(1, filterbank_.size())) {
  filterbank_.setTuning(tuningCents);
  if (format.channelCount == 2) leftChannel_.emplace(format.sampleRateHz, warmUpSeconds);
}

void NoteAnalyser::push(const RowsView& chunk) {
  if (leftChannel_) leftChannel_->push(chunk);
  preprocessor_.push(chunk);
}

void NoteAnalyser::flush() {
  if (leftChannel_) leftChannel_->flush();
  preprocessor_.flush();
  spectra_.flush();
  finishSegment();
}

void NoteAnalyser::processBatch(const SpectrumBatch& batch) {
  if (onSpectra_) onSpectra_(batch);
  filterbank_.apply(batch.longWindow, bands_);
  const Lanes& left = leftChannel_ ? leftChannel_->computeNextBatch() : batch.longWindow;
  for (Index lane = 0; lane < kLanes; ++lane) {
    const double seconds = frameToSeconds(static_cast<double>(frameIndex_++));
    magnitudes_ = batch.longWindow.row(lane);
    leftMagnitudes_ = left.row(lane);
    combFit_.fitFrame(seconds, magnitudes_, {});
    std::vector<std::int32_t> activeIndices;
    for (const Comb& comb : combFit_.combs()) {
      const Note& note = notes_[comb.noteIndex];
      envelopes_[comb.noteIndex].addFrame(note, comb, batch, lane, seconds);
      if (!isInSteadyPart(note, seconds)) continue;
      accumulateComb(comb);
      if (note.pitch >= kLowestPitch && note.pitch < kLowestPitch + kPitchCount)
        activeIndices.push_back(static_cast<std::int32_t>(comb.noteIndex));
    }
    if (activeIndices != segmentNoteIndices_) finishSegment();
    segmentNoteIndices_ = activeIndices;
    segmentSum_ += bands_.row(lane) / batch.localLevel[lane];
    ++segmentFrameCount_;
  }
}

void NoteAnalyser::accumulateComb(const Comb& comb) {
  NoteSums& sums = noteSums_[comb.noteIndex];
  for (Index index = 0; index < std::ssize(comb.partials); ++index) {
    const Comb::Partial& partial = comb.partials[index];
    const float amplitude = partial.amplitude * partial.weightSum / 2 + 1e-9F;
    // Only other notes reduce the weight: a partial below the noise floor is reliably weak.
    const float noiseFloor = combFit_.noiseFloor()[partial.firstBin];
    const float purity =
        std::min(1.0F, partial.purity * (1 + noiseFloor / (partial.amplitude + 1e-12F)));
    const float weight = purity * purity * purity + 1e-3F;
    sums.weightedAmplitudes[index] += weight * amplitude;
    sums.weights[index] += weight;
    sums.leftMagnitude += weight * weight * leftMagnitudes_[partial.centreBin()];
    sums.downmixMagnitude += weight * weight * magnitudes_[partial.centreBin()];
  }
  if (sums.frameCount++ > 0)
    sums.pitchVariationCents += std::min(kMaxCentsPerFrame, std::abs(comb.cents - sums.lastCents));
  sums.lastCents = comb.cents;
}

void NoteAnalyser::finishSegment() {
  if (segmentFrameCount_ >= kMinSegmentFrames && !segmentNoteIndices_.empty()) {
    const ByteRows companded = compandRows(segmentSum_, SpectrumSegment::kMaxCompandedValue);
    segments_.push_back({{companded.data(), companded.data() + companded.size()},
                         segmentSum_.maxCoeff(),
                         segmentNoteIndices_,
                         frameToSeconds(static_cast<double>(frameIndex_))});
  }
  segmentSum_.setZero();
  segmentFrameCount_ = 0;
}

std::vector<NoteTimbre> NoteAnalyser::computeTimbres() const {
  std::vector<NoteTimbre> timbres;
  timbres.reserve(noteSums_.size());
  for (const NoteSums& sums : noteSums_) {
    const float frameCount = std::max(1.0F, sums.frameCount);
    const PartialArray amplitudes = sums.weightedAmplitudes / (sums.weights + 1e-9F);
    const float pan =
        (sums.leftMagnitude - sums.downmixMagnitude) / (sums.downmixMagnitude + 1e-12F);
    timbres.push_back({(amplitudes + kMinRelativeAmplitude * amplitudes.maxCoeff() + 1e-9F).log(),
                       (sums.weights / frameCount).min(1.0F),
                       std::log(kMinCentsPerFrame + sums.pitchVariationCents / frameCount),
                       std::min(1.0F, pan)});
  }
  return timbres;
}

}  // namespace eigennote
