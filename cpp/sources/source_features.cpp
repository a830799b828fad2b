#include "sources/source_features.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "support/byte_writer.hpp"

namespace eigennote {
namespace {

constexpr std::string_view kFeaturesTag = "ENSV";
constexpr int kFeaturesVersion = 1;

struct SerialisedHit {
  double startSeconds;
  int drumNote;
  int velocity;
  float confidence;
};

}  // namespace

void SourceFeatures::appendSegment(Bytes serialised) {
  ByteReader reader(serialised, "source features", kFeaturesTag, kFeaturesVersion);
  reader.verifyChecksum(serialised);
  timbres.append_range(reader.readList<NoteTimbre>());
  envelopes.append_range(reader.readList<NoteEnvelopeFeatures>());
  for (auto remaining = reader.readValue<std::int32_t>(); remaining > 0; --remaining) {
    spectrumSegments.push_back({.compandedBands = reader.readList<std::uint8_t>(),
                                .peak = reader.readValue<float>(),
                                .noteIndices = reader.readList<std::int32_t>()});
  }
  for (auto& steps : f0Candidates) steps.append_range(reader.readList<F0Candidates>());
  for (const auto& [start, drumNote, velocity, confidence] : reader.readList<SerialisedHit>())
    candidateHits.push_back({start, start, start, drumNote, velocity, confidence});
}

SourceFeatureExtractor::SourceFeatureExtractor(AudioFormat format, const SongNetworks& networks,
                                               FeatureSegment segment, float tuningCents)
    : segment_(std::move(segment)),
      drumDetector_(networks.drums),
      f0Tracker_(networks.f0, tuningCents),
      noteAnalyser_(format, segment_.notes, tuningCents, segment_.warmUpSeconds,
                    [this](const SpectrumBatch& batch) {
                      drumDetector_.push(batch);
                      f0Tracker_.push(batch);
                    }) {}

std::vector<std::uint8_t> SourceFeatureExtractor::flush() {
  noteAnalyser_.flush();
  ByteWriter writer(kFeaturesTag, kFeaturesVersion);

  const auto countNotesBefore = [this](double seconds) {
    return std::ranges::lower_bound(segment_.notes, seconds, {}, &Note::startSeconds) -
           segment_.notes.begin();
  };
  const auto firstNote = countNotesBefore(segment_.startSeconds);
  const auto noteCount = countNotesBefore(segment_.endSeconds) - firstNote;
  const std::vector<NoteTimbre> timbres = noteAnalyser_.computeTimbres();
  writer.writeList(std::span(timbres).subspan(firstNote, noteCount));
  writer.writeList(std::span(noteAnalyser_.envelopes()).subspan(firstNote, noteCount));

  std::vector<SpectrumSegment> spectra = noteAnalyser_.segments();
  std::erase_if(spectra, [this](const SpectrumSegment& spectrum) {
    return !isInSegment(spectrum.endSeconds);
  });
  writer.writeInt32(std::ssize(spectra));
  for (SpectrumSegment& spectrum : spectra) {
    for (std::int32_t& index : spectrum.noteIndices) index = segment_.noteIndices[index];
    writer.writeList(spectrum.compandedBands);
    writer.writeArray(std::array{spectrum.peak});
    writer.writeList(spectrum.noteIndices);
  }

  for (const auto& steps : f0Tracker_.flush()) {
    const auto countStepsBefore = [&](double seconds) {
      return std::lround(std::min(seconds / kF0StepSeconds, static_cast<double>(steps.size())));
    };
    writer.writeList(std::span(steps)
                         .first(countStepsBefore(segment_.endSeconds))
                         .subspan(countStepsBefore(segment_.startSeconds)));
  }

  std::vector<SerialisedHit> hits;
  for (const Note& hit : drumDetector_.flush(noteAnalyser_.getDurationSeconds())) {
    if (!isInSegment(hit.startSeconds)) continue;
    hits.push_back(
        {segment_.originSeconds + hit.startSeconds, hit.pitch, hit.velocity, hit.confidence});
  }
  writer.writeList(hits);
  return std::move(writer).finish();
}

}  // namespace eigennote
