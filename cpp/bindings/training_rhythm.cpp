// The features of the rhythm and harmony networks, for training. A note table has the columns of
// `NoteColumn`, and is sorted by start time.
#include "bindings/training_support.hpp"
#include "harmony/features.hpp"
#include "notes/transcriber.hpp"
#include "rhythm/beat_features.hpp"
#include "rhythm/metrical_level.hpp"
#include "solver/dictionary_file.hpp"

namespace {

using namespace eigennote;

enum NoteColumn : std::uint8_t {
  kStartColumn,
  kReleaseColumn,
  kPitchColumn,
  kVelocityColumn,
  kNoteColumnCount
};

std::vector<Note> readNoteTable(Floats table) {
  std::vector<Note> notes;
  notes.reserve(table.rows);
  for (Index row = 0; row < table.rows; ++row) {
    const float* values = table.data + row * kNoteColumnCount;
    notes.push_back({.startSeconds = values[kStartColumn],
                     .endSeconds = values[kReleaseColumn],
                     .releaseSeconds = values[kReleaseColumn],
                     .pitch = static_cast<int>(values[kPitchColumn]),
                     .velocity = static_cast<int>(values[kVelocityColumn])});
  }
  return notes;
}

/// Owns the notes that a `RhythmInput` refers to.
struct RhythmExample {
  std::vector<Note> notes;
  std::vector<Note> drumHits;
  File onsetBands;
  int durationMs;

  [[nodiscard]] RhythmInput getInput() const {
    return {notes, drumHits, asOnsetBands(onsetBands.all()), durationMs / 1000.0};
  }
};

}  // namespace

extern "C" {

/// Sends one row: frames per second, the minimum and maximum period in frames, the number of period
/// classes, and the number of onset bands.
void getRhythmGrid(Sink sink) {
  send(Rows{{1 / kRhythmFrameSeconds, kMinPeriodFrames, kMaxPeriodFrames, kPeriodClassCount,
             kOnsetBandCount}},
       sink);
}

/// Sends the frame network's input, with a row per frame.
void extractFrameFeatures(Floats notes, Floats drumHits, File onsetBands, int durationMs,
                          Sink sink) {
  const RhythmExample example{readNoteTable(notes), readNoteTable(drumHits), onsetBands,
                              durationMs};
  send(RhythmFeatures(example.getInput()).getFrameFeatures(), sink);
}

/// Tracks beats with the first network of `networksFile`, and sends two results for each candidate
/// sequence: a row of its times, and the bar network's input.
void extractCandidateFeatures(File networksFile, Floats notes, Floats drumHits, File onsetBands,
                              int durationMs, Sink sink) {
  const RhythmExample example{readNoteTable(notes), readNoteTable(drumHits), onsetBands,
                              durationMs};
  const RhythmFeatures features(example.getInput());
  const BeatActivations activations(readNetworks(networksFile.all(), "frame network").at(0),
                                    features, example.getInput());
  for (const std::vector<double>& seconds : trackCandidateBeats(activations, {})) {
    send(Eigen::ArrayXd::Map(seconds.data(), std::ssize(seconds)).cast<float>().transpose(), sink);
    send(extractBeatFeatures(features, activations, seconds), sink);
  }
}

/// Sends the harmony network's input for a root of C, with a row for each but the last of
/// `beatSeconds`.
void extractHarmonyInputs(Floats notes, Floats beatSeconds, Floats downbeatSeconds, Sink sink) {
  const std::vector<double> beats(std::from_range, beatSeconds.all());
  const std::vector<double> downbeats(std::from_range, downbeatSeconds.all());
  send(extractHarmonyFeatures(computeBeatChromas(readNoteTable(notes), beats, downbeats)), sink);
}

/// Transcribes `audio`, and sends two results: a note table in order of end, then the onset bands.
void transcribeWithOnsetBands(File dictionaryFile, File decoderFile, Floats audio, Sink sink) {
  const Dictionary dictionary = readDictionary(dictionaryFile.all());
  const DecoderModel decoder = readDecoderModel(decoderFile.all());
  Transcriber transcriber(kFormat, dictionary, decoder);
  RowList noteTable(kNoteColumnCount);
  std::vector<std::uint8_t> onsetBytes;
  const auto collectOutputs = [&](const std::vector<Note>& endedNotes) {
    for (const Note& note : endedNotes) {
      noteTable.append(
          Eigen::Array4d(note.startSeconds, note.releaseSeconds, note.pitch, note.velocity)
              .cast<float>()
              .transpose());
    }
    for (const OnsetBands& bands : transcriber.getOnsetBands()) onsetBytes.append_range(bands);
  };
  collectOutputs(transcriber.push(audio.table()));
  collectOutputs(transcriber.flush());
  send(noteTable.rows(), sink);
  send(onsetBytes, sink);
}
}
