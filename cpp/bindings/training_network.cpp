#include "bindings/training_support.hpp"
#include "network/network.hpp"
#include "network/sequence.hpp"

using namespace eigennote;

extern "C" {

/// The outputs of a file's first network. `inputs` has a row for each cell, frame by frame.
void runNetwork(File file, Floats inputs, int positionCount, Sink sink) {
  const NetworkModel model = readNetworks(file.all(), "network").front();
  if (positionCount == 1) {
    send(runSequence(model, inputs.table()), sink);
    return;
  }
  Network network(model, positionCount);
  Cells cells(positionCount, inputs.columns);
  RowList outputs(model.output.columns());
  for (Index first = 0; first < inputs.rows; first += positionCount) {
    activateAll(inputs.table().middleRows(first, positionCount), cells);
    outputs.append(network.process(cells).values());
  }
  cells.count = 0;
  for (int frame = 0; frame < network.getDelayFrames(); ++frame) {
    outputs.append(network.process(cells).values());
  }
  send(outputs.rows(), sink);
}
}
