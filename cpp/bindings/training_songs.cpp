// The C functions from which training gets the inputs of the networks in songs.bin.

#include <algorithm>

#include "bindings/training_support.hpp"
#include "drums/drum_features.hpp"
#include "f0/f0_features.hpp"
#include "music/note_order.hpp"
#include "notes/transcriber.hpp"
#include "solver/dictionary_file.hpp"
#include "stems/stem_analyser.hpp"
#include "timbre/timbre_features.hpp"

namespace {

using namespace eigennote;

template <class Extractor>
void sendFrameFeatures(Extractor extractor, Floats audio, Sink sink) {
  RowList table(Extractor::kFeatureCount);
  SpectrumStream spectra(
      [&](const SpectrumBatch& batch) { table.append(extractor.extractFeatures(batch)); });
  spectra.push(audio.all());
  spectra.flush();
  sink(table.rows().data(), table.size(), Extractor::kFeatureCount);
}

std::vector<Note> transcribeSorted(Transcriber& transcriber, Floats audio) {
  std::vector<Note> notes = transcriber.push(audio.table());
  notes.append_range(transcriber.flush());
  sortByStart(notes);
  return notes;
}

}  // namespace

extern "C" {

/// Sends one row: the f0 network's frames per step, minimum pitch and pitch count, and then the
/// mask network's position count and hop in samples.
void getSongGrids(Sink sink) {
  const int hopSamples = StemAnalyser::computeHopSamples(kAnalysisRateHz, kMaskWindowSeconds);
  send(Rows{{kFramesPerF0Step, kMinF0Pitch, kF0PitchCount, kMaskPositionCount,
             static_cast<float>(hopSamples)}},
       sink);
}

/// Sends one row per frame.
void extractDrumFeatures(Floats audio, Sink sink) {
  sendFrameFeatures(DrumFeatures(), audio, sink);
}

/// Sends the f0 network's input: one row for each pitch of each step.
void extractF0Features(Floats audio, Sink sink) { sendFrameFeatures(F0Features(0), audio, sink); }

/// Sends one row per detected note: its start, end and pitch, and then its timbre features.
void extractNoteTimbres(File dictionaryFile, File decoderFile, Floats audio, Sink sink) {
  const Dictionary dictionary = readDictionary(dictionaryFile.all());
  const DecoderModel decoder = readDecoderModel(decoderFile.all());
  Transcriber transcriber(kFormat, dictionary, decoder);
  const std::vector<Note> notes = transcribeSorted(transcriber, audio);
  NoteAnalyser analyser(kFormat, notes, notes.empty() ? 0 : notes[notes.size() / 2].tuningCents);
  analyser.push(audio.table());
  analyser.flush();
  const Rows features =
      extractTimbreFeatures(notes, analyser.computeTimbres(), analyser.envelopes());
  std::vector<float> table;
  for (Index index = 0; index < features.rows(); ++index) {
    const Note& note = notes[index];
    for (const double value : {note.startSeconds, note.endSeconds, 1.0 * note.pitch})
      table.push_back(static_cast<float>(value));
    table.insert(table.end(), &features(index, 0), &features(index, 0) + features.cols());
  }
  sink(table.data(), features.rows(), 3 + features.cols());
}

/// Sends one row: the FFT bin of each band edge of the mask network.
void getMaskBands(Sink sink) {
  const auto edges = computeMaskBandEdges();
  const std::vector<float> values(edges.begin(), edges.end());
  sink(values.data(), 1, std::ssize(values));
}

/// Sends one row for each position of each frame. The first window starts at the first sample.
/// `noteRows` is sorted by start, and has each note's start, end, fractional pitch and `StemGroup`.
/// `voicePitches` has the voice's pitch in each analysis frame from time zero.
void extractMaskFeatures(Floats audio, Floats noteRows, Floats voicePitches,
                         Input<std::int32_t> presentGroups, Sink sink) {
  StemPlan plan{.stemCount = 0};
  for (const int group : presentGroups.all()) plan.groups.push_back(static_cast<StemGroup>(group));
  std::vector<Note> notes;
  std::vector<Note> hits;
  for (Index index = 0; index < noteRows.rows; ++index) {
    const float* row = noteRows.data + index * noteRows.columns;
    const auto group = static_cast<StemGroup>(row[3]);
    Note note{
        .startSeconds = row[0],
        .endSeconds = row[1],
        .pitch = static_cast<int>(std::lround(row[2])),
        .source = static_cast<int>(std::ranges::find(plan.groups, group) - plan.groups.begin())};
    const auto endFrame =
        std::min<Index>(std::lround(note.endSeconds / kFrameSeconds) + 1, voicePitches.columns);
    for (auto frame = std::lround(note.startSeconds / kFrameSeconds); frame < endFrame; ++frame) {
      const float pitch = group == StemGroup::kVoice ? voicePitches.data[frame] : row[2];
      note.bendCents.push_back(100 * (pitch - static_cast<float>(note.pitch)));
    }
    (group == StemGroup::kDrums ? hits : notes).push_back(note);
  }
  plan.notes = notes;
  plan.hits = hits;

  StemAnalyser analyser(kFormat, plan);
  StemBatch batch = analyser.makeZeroBatch();
  const Rows input = audio.table();
  const Index samplesPerBatch = Index{kLanes} * analyser.hopSamples();
  RowList table(MaskFeatures::kFeatureCount);
  for (Index offset = 0; offset + samplesPerBatch + analyser.windowSamples() <= input.cols();
       offset += samplesPerBatch) {
    analyser.analyseBatch(input, offset, offset, batch);
    for (const Rows& features : batch.features) table.append(features);
  }
  sink(table.rows().data(), table.size(), MaskFeatures::kFeatureCount);
}
}
