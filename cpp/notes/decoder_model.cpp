#include "notes/decoder_model.hpp"

#include "notes/features.hpp"

// Braced initialisers are evaluated left to right, which is the order of the fields in the file.
namespace eigennote {
namespace {

TapIndices readTaps(ByteReader& reader) {
  return FeatureExtractor::locateTaps(reader.readList<Tap>());
}

GateModel readGate(ByteReader& reader) {
  return {readTaps(reader),
          readLayer(reader),
          readLayer(reader),
          reader.readValue<float>(),
          reader.readValue<std::int32_t>(),
          reader.readValue<std::int32_t>()};
}

}  // namespace

DecoderModel readDecoderModel(Bytes file) {
  ByteReader reader(file, "decoder", "ENDC", 2);
  return {readGate(reader),
          readTaps(reader),
          readNetwork(reader),
          reader.readValue<float>(),
          reader.readValue<std::int32_t>(),
          reader.readValue<NoteThresholds>()};
}

}  // namespace eigennote
