#include "score/input.hpp"

#include "score/packed_reader.hpp"

namespace eigennote::score {
namespace {

double readSeconds(PackedReader& reader) { return reader.readDouble(); }
int readPitch(PackedReader& reader) { return reader.readInt(); }
TimeInterval readInterval(PackedReader& reader) {
  return {reader.readDouble(), reader.readDouble()};
}

BarSignature readBarSignature(PackedReader& reader) {
  return {reader.readInt(), reader.readInt(), reader.readInt(), reader.readInt()};
}

ScoreNote readNote(PackedReader& reader) {
  return {reader.readInt(),    reader.readDouble(), reader.readDouble(), reader.readDouble(),
          reader.readInt(),    reader.readInt(),    reader.readInt(),    reader.readBool(),
          reader.readDouble(), reader.readBool(),   reader.readInt()};
}

ScoreSource readSource(PackedReader& reader) {
  return {reader.readInt(),
          static_cast<Role>(reader.readInt()),
          static_cast<SourceFamily>(reader.readInt()),
          reader.readBool(),
          reader.readList(readPitch),
          reader.readList(readNote),
          reader.readInt(),
          reader.readBool()};
}

}  // namespace

ScoreInput unpackScoreInput(const double* packed) {
  PackedReader reader(packed);
  return {reader.readList(readSource),
          reader.readList(readBarSignature),
          reader.readList(readSeconds),
          reader.readInt(),
          reader.readBool(),
          reader.readList(readInterval),
          reader.readList(readInterval),
          reader.readList(readPitch),
          reader.readInt()};
}

}  // namespace eigennote::score
