#include "score/model.hpp"

#include <algorithm>
#include <cmath>

#include "network/sequence.hpp"

namespace eigennote::score {
namespace {

/// The file stores each probability as one byte: its negative logarithm in steps of this size.
constexpr float kQuantisationStepNats = 1.0F / 16;

TransitionMatrix readTransitionMatrix(ByteReader& reader, int stateCount) {
  TransitionMatrix matrix{stateCount};
  for (const std::uint8_t steps :
       reader.readBytes<std::uint8_t>(std::int64_t{stateCount} * stateCount))
    matrix.values.push_back(std::exp(-kQuantisationStepNats * static_cast<float>(steps)));
  return matrix;
}

RhythmPrior readRhythmPrior(ByteReader& reader) {
  RhythmPrior prior{reader.readList<int>()};
  prior.subdivisionTransitions =
      readTransitionMatrix(reader, static_cast<int>(prior.slotCounts.size()));
  for (const int slotCount : prior.slotCounts)
    prior.slotTransitions.push_back(readTransitionMatrix(reader, slotCount + 1));
  return prior;
}

}  // namespace

ScoreModel readScoreModel(Bytes file) {
  ByteReader reader(file, "score model", "ENSC", 1);
  // Braced initialisers are evaluated from left to right, which is the order of the file.
  return {readNetwork(reader),
          readNetwork(reader),
          readNetwork(reader),
          {readRhythmPrior(reader), readRhythmPrior(reader)}};
}

std::vector<float> predictLogits(const NetworkModel& network, const FeatureTable& features) {
  // Chunks bound memory. They overlap by the receptive field, so they do not affect the result.
  constexpr Index kRowsPerChunk = 4096;
  const Index rowCount = std::ssize(features.values) / features.columnCount;
  const Index contextRows = getReceptiveRadius(network);
  std::vector<float> logits(rowCount);
  for (Index firstRow = 0; firstRow < rowCount; firstRow += kRowsPerChunk) {
    const Index endRow = std::min(rowCount, firstRow + kRowsPerChunk);
    const Index firstInputRow = std::max<Index>(0, firstRow - contextRows);
    const Index inputRowCount = std::min(rowCount, endRow + contextRows) - firstInputRow;
    const Rows outputs =
        runSequence(network, Rows::Map(&features.values[firstInputRow * features.columnCount],
                                       inputRowCount, features.columnCount));
    for (Index row = firstRow; row < endRow; ++row) logits[row] = outputs(row - firstInputRow, 0);
  }
  return logits;
}

}  // namespace eigennote::score
