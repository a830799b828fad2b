// The features of the score's networks, for training. Each `noteTable` has a row per note: start
// and release in seconds, MIDI pitch, and tick.
#include "bindings/training_support.hpp"
#include "score/hand_features.hpp"
#include "score/length_features.hpp"
#include "score/spelling_features.hpp"

namespace {

using namespace eigennote;

score::ScoreNotes readScoreNotes(Floats noteTable) {
  score::ScoreNotes notes;
  for (int index = 0; index < noteTable.rows; ++index) {
    const float* row = noteTable.data + index * noteTable.columns;
    notes.push_back({.index = index,
                     .startSeconds = row[0],
                     .releaseSeconds = row[1],
                     .pitch = static_cast<int>(row[2]),
                     .tick = static_cast<int>(row[3])});
  }
  return notes;
}

void sendFeatures(const score::FeatureTable& features, Sink sink) {
  sink(features.values.data(), std::ssize(features.values) / features.columnCount,
       features.columnCount);
}

}  // namespace

extern "C" {

/// Sends a row per note: its index in `noteTable`, then its features.
void extractHandFeatures(Floats noteTable, Sink sink) {
  score::ScoreNotes notes = readScoreNotes(noteTable);
  const score::FeatureTable features = score::extractHandFeatures(notes);
  score::FeatureTable output{features.columnCount + 1};
  auto nextRow = features.values.begin();
  for (const score::ScoreNote& note : notes) {
    output.append({static_cast<double>(note.index)});
    output.values.insert(output.values.end(), nextRow, nextRow + features.columnCount);
    nextRow += features.columnCount;
  }
  sendFeatures(output, sink);
}

/// Sends a row per note and candidate end: the note's index, the end tick, then their features.
/// `noteTable` is one staff, sorted by tick and then pitch. `bars` has rows of `BarSignature`.
void extractLengthFeatures(Floats noteTable, Input<std::int32_t> bars, Floats beatSeconds,
                           Sink sink) {
  score::ScoreInput input{.beatSeconds = {beatSeconds.all().begin(), beatSeconds.all().end()}};
  for (const auto* bar = bars.data; bar < bars.data + bars.all().size(); bar += bars.columns)
    input.bars.push_back({bar[0], bar[1], bar[2], bar[3]});
  const score::TimeMap timeMap(input);
  score::ScoreNotes notes = readScoreNotes(noteTable);
  const auto groups = score::groupByTick(notes);
  score::FeatureTable output{1};
  for (int groupIndex = 0; groupIndex < std::ssize(groups); ++groupIndex) {
    const auto endTicks = score::findCandidateEndTicks(groups, groupIndex, timeMap);
    const auto features = score::extractLengthFeatures(groups, groupIndex, endTicks, timeMap);
    output.columnCount = features.columnCount + 2;
    auto nextRow = features.values.begin();
    for (const score::ScoreNote& note : groups[groupIndex]) {
      for (const int endTick : endTicks) {
        output.append({static_cast<double>(note.index), static_cast<double>(endTick)});
        output.values.insert(output.values.end(), nextRow, nextRow + features.columnCount);
        nextRow += features.columnCount;
      }
    }
  }
  sendFeatures(output, sink);
}

/// Sends a row of features per chromatic note. `keyFifths` has the key signature at each note.
void extractSpellingFeatures(Floats noteTable, Input<std::int32_t> keyFifths, Sink sink) {
  sendFeatures(score::extractSpellingFeatures(readScoreNotes(noteTable), keyFifths.all()), sink);
}
}
