#include "network/model.hpp"

#include <algorithm>

// Braced initialisers run left to right, which is the order of the file.
namespace eigennote {

int BlockModel::getRadius(int direction) const {
  int frames = 0;
  for (const Neighbour& neighbour : neighbours) {
    frames = std::max(frames, direction * neighbour.frames);
  }
  return frames;
}

void BlockModel::addUpdates(const FixedRows& inputs, Index count, FixedRows& scratch,
                            std::int16_t* state) const {
  hidden.multiply(inputs, count, scratch.data(), PackedMatrix::Store::kReplaceRectified);
  update.multiply(scratch, count, state, PackedMatrix::Store::kAdd);
}

/// Layout: input count, output count, each output's bias, each output's quantisation step, then the
/// 8-bit weights with one row per input.
PackedMatrix readLayer(ByteReader& reader) {
  const Index inputs = reader.readValue<std::int32_t>();
  const Index outputs = reader.readValue<std::int32_t>();
  const auto biases = reader.readArray<float>(outputs);
  const auto steps = reader.readArray<float>(outputs);
  const auto quantised = reader.readArray<std::int8_t>(std::int64_t{inputs} * outputs);
  Rows weights(inputs, outputs);
  for (Index i = 0; i < weights.size(); ++i)
    weights(i) = static_cast<float>(quantised[i]) * steps[i % outputs];
  return {weights, Eigen::ArrayXf::Map(biases.data(), outputs)};
}

NetworkModel readNetwork(ByteReader& reader) {
  PackedMatrix input = readLayer(reader);
  std::vector<BlockModel> blocks;
  for (auto remaining = reader.readValue<std::int32_t>(); remaining > 0; --remaining) {
    blocks.push_back({reader.readList<Neighbour>(), reader.readValue<std::int32_t>(),
                      readLayer(reader), readLayer(reader), readLayer(reader)});
  }
  return {std::move(input), std::move(blocks), readLayer(reader)};
}

std::vector<NetworkModel> readNetworks(Bytes file, const std::string& name) {
  ByteReader reader(file, name, "ENNW", 1);
  std::vector<NetworkModel> networks;
  for (auto remaining = reader.readValue<std::int32_t>(); remaining > 0; --remaining) {
    networks.push_back(readNetwork(reader));
  }
  return networks;
}

}  // namespace eigennote
