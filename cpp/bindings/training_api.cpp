#include <algorithm>
#include <iterator>
#include <sstream>
#include <vector>

#include "bindings/training_support.hpp"
#include "dsp/band_stream.hpp"
#include "learning/dictionary_trainer.hpp"
#include "notes/decoder.hpp"
#include "notes/transcriber.hpp"
#include "pet/eigeninstrument_learning.hpp"
#include "solver/dictionary_file.hpp"

namespace {

using namespace eigennote;

Latency toLatency(int live) { return live != 0 ? Latency::kLiveInBatches : Latency::kFile; }

void runFrontEnd(File file, int live, Floats audio, const FrontEnd::Sink& sink) {
  const Dictionary dictionary = readDictionary(file.all());
  FrontEnd frontEnd(kFormat, toLatency(live), dictionary, {}, sink);
  frontEnd.push(audio.table());
  frontEnd.flush();
}

/// `settings` are in the order of `ReductionSettings`'s fields.
ReductionSettings toReduction(Input<std::int32_t> settings) {
  const std::int32_t* fields = settings.data;
  return {static_cast<Method>(fields[0]),       fields[1], fields[2], fields[3], fields[4] != 0,
          static_cast<std::uint32_t>(fields[5])};
}

/// Runs `learner`'s passes over `spans`, whose rows are offset, length and pitch, and sends the
/// dictionary file. `addSpan(offset, length, pitch)` passes one span's data to `learner`.
template <class Learner, class AddSpan>
void learnAndSendDictionary(Learner& learner, Input<std::int32_t> spans, const AddSpan& addSpan,
                            Sink sink) {
  std::optional<Dictionary> dictionary;
  while (!dictionary) {
    for (Index row = 0; row < spans.rows; ++row) {
      const std::int32_t* span = spans.data + 3 * row;
      addSpan(span[0], span[1], span[2]);
    }
    dictionary = learner.endPass();
  }
  send(writeDictionary(*dictionary), sink);
}

}  // namespace

extern "C" {

/// Sends the sample rate, hop length, lead-in frames, lowest pitch, pitch count and bands per
/// semitone.
void getAnalysisGrid(Sink sink) {
  send(Rows{{kAnalysisRateHz, kHopSamples, kLeadInFrames, kLowestPitch, kPitchCount,
             kBandsPerSemitone}},
       sink);
}

/// Sends one row per frame, in the bands of the given `FrequencyScale`.
void computeSpectra(int spectrum, Floats audio, Sink sink) {
  send(computeBandSpectra(audio.table(), kAnalysisRateHz,
                          createDictionaryBands(static_cast<FrequencyScale>(spectrum))),
       sink);
}

/// Sends the dictionary columns of one recorded note.
void extractDictionaryColumns(int spectrum, Floats audio, int pitch, Sink sink) {
  send(extractNoteColumns(audio.table(), 0, pitch, static_cast<FrequencyScale>(spectrum)), sink);
}

/// Sends a dictionary trained on the notes that are concatenated in `audio`.
void trainDictionary(Input<std::int32_t> settings, Floats audio, Input<std::int32_t> notes,
                     Sink sink) {
  std::vector<int> pitches(notes.rows);
  for (Index note = 0; note < notes.rows; ++note) pitches[note] = notes.data[3 * note + 2];
  DictionaryTrainer trainer(toReduction(settings), FrequencyScale::kPitchBands, pitches, 0);
  const auto addSpan = [&](Index first, Index count, int pitch) {
    trainer.addNote(Rows::Map(audio.data + first, 1, count), pitch);
  };
  learnAndSendDictionary(trainer, notes, addSpan, sink);
}

/// Sends eigeninstruments trained on the single notes that are concatenated in `audio`. The rows of
/// `notes` are offset, length, pitch and model index. For each model, `types` has an
/// `InstrumentType` and `names` a line.
void trainEigeninstruments(File names, Input<std::int32_t> types, Floats audio,
                           Input<std::int32_t> notes, int rank, int seed, Sink sink) {
  std::vector<InstrumentModel> models;
  std::istringstream lines(std::string(names.all().begin(), names.all().end()));
  for (std::string name; std::getline(lines, name);) {
    models.emplace_back(name, reinterpret_cast<const InstrumentType*>(types.data)[models.size()]);
  }
  for (const std::int32_t* note = notes.data; note < notes.data + 4 * notes.rows; note += 4) {
    models[note[3]].addNote(Rows::Map(audio.data + note[0], 1, note[1]), note[2]);
  }
  send(writeEigeninstruments(learnEigeninstruments(models, rank, seed)), sink);
}

/// Sends a dictionary reduced from columns of the linear spectrum.
void reduceDictionary(Input<std::int32_t> settings, Floats columns, Input<std::int32_t> blocks,
                      Sink sink) {
  DictionaryReducer reducer(toReduction(settings), createDictionaryBands(FrequencyScale::kLinear),
                            createNoiseAtoms(FrequencyScale::kLinear));
  const auto addSpan = [&](Index first, Index count, int pitch) {
    reducer.addColumns(Rows::Map(columns.data + first * columns.columns, count, columns.columns),
                       pitch);
  };
  learnAndSendDictionary(reducer, blocks, addSpan, sink);
}

/// Runs the poster's solver on linear spectra. Sends one row of pitch activations per frame.
void solveActivations(File file, Floats spectra, int maxIterations, Sink sink) {
  constexpr Index kBatchFrames = 250;
  const Dictionary dictionary = readDictionary(file.all());
  std::vector<Index> bins;
  bins.reserve(dictionary.bands.size());
  for (const Band& band : dictionary.bands) {
    bins.push_back(std::lround(band.centreHz / getBinWidthHz(kLongWindowSamples)));
  }
  KlSolver solver(dictionary, kBatchFrames, {.maxIterations = maxIterations, .randomStart = true});
  Rows activations(spectra.rows, kPitchCount + 1);
  for (Index first = 0; first + kBatchFrames <= spectra.rows; first += kBatchFrames) {
    const Rows batch = spectra.table()(Eigen::seqN(first, kBatchFrames), bins);
    sumByPitch(solver.solve(batch), dictionary.pitches,
               activations.middleRows(first, kBatchFrames));
  }
  send(activations.leftCols(kPitchCount), sink);
}

/// Sends one row per pitch: the indices of its taps in a frame's features.
void locateTaps(Input<std::int32_t> taps, Sink sink) {
  const auto* first = reinterpret_cast<const Tap*>(taps.data);
  const auto indices = FeatureExtractor::locateTaps({first, first + taps.rows});
  using IndexRows = Eigen::Array<std::uint16_t, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
  send(IndexRows::Map(indices.data(), kPitchCount, taps.rows).cast<float>(), sink);
}

/// Sends one row per frame: its features, then its local level.
void extractDecoderFeatures(File dictionary, int live, Floats audio, Sink sink) {
  RowList table(FeatureExtractor::getFeatureCount() + 1);
  Rows row(1, FeatureExtractor::getFeatureCount() + 1);
  runFrontEnd(dictionary, live, audio, [&](const AnalysedFrame& frame) {
    row << Rows::Map(frame.features, 1, FeatureExtractor::getFeatureCount()), frame.level.local;
    table.append(row);
  });
  sink(table.rows().data(), table.size(), row.cols());
}

/// Sends one row per frame, with kPitchCount values for each of: onset, frame and key-down
/// probability, strength, and each family.
void predictFrames(File dictionary, File decoder, int live, Floats audio, Sink sink) {
  const DecoderModel model = readDecoderModel(decoder.all());
  Rows outputs(4 + kFamilyCount, kPitchCount);
  RowList table(outputs.size());
  Decoder network(model, [&](const FramePrediction& frame) {
    outputs << frame.onsetProbability.transpose(), frame.frameProbability.transpose(),
        frame.keyDownProbability.transpose(), frame.strengthDb.transpose(), frame.families;
    table.append(Rows::Map(outputs.data(), 1, outputs.size()));
  });
  runFrontEnd(dictionary, live, audio,
              [&](const AnalysedFrame& frame) { network.push(frame.features, frame.level); });
  network.flush();
  send(table.rows(), sink);
}

/// Sends one row per note: start, end, release, pitch, velocity, confidence, cents, tuning and each
/// family.
void detectNotes(File dictionaryFile, File decoder, int live, Floats audio, Sink sink) {
  const Dictionary dictionary = readDictionary(dictionaryFile.all());
  const DecoderModel model = readDecoderModel(decoder.all());
  Transcriber transcriber(kFormat, dictionary, model, {.latency = toLatency(live)});
  std::vector<Note> detectedNotes = transcriber.push(audio.table());
  detectedNotes.append_range(transcriber.flush());
  constexpr Index kFieldCount = 8 + kFamilyCount;
  std::vector<float> table;
  for (const Note& note : detectedNotes) {
    for (const double field : {note.startSeconds, note.endSeconds, note.releaseSeconds,
                               1.0 * note.pitch, 1.0 * note.velocity}) {
      table.push_back(static_cast<float>(field));
    }
    table.insert(table.end(), {note.confidence, note.cents, note.tuningCents});
    table.append_range(note.families);
  }
  sink(table.data(), std::ssize(detectedNotes), kFieldCount);
}
}
