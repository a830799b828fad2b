#include "models/built_in.hpp"

#include <cstdint>

#include "solver/dictionary_file.hpp"

namespace eigennote {
namespace {

// NOLINTBEGIN(modernize-avoid-c-arrays): the length comes from the file.
constexpr std::uint8_t kSkeleton[] = {
#include "skeleton.inc"
};
constexpr std::uint8_t kDecoder[] = {
#include "decoder.inc"
};
constexpr std::uint8_t kRhythm[] = {
#include "rhythm.inc"
};
// NOLINTEND(modernize-avoid-c-arrays)

}  // namespace

const Dictionary& getBuiltInDictionary() {
  static const Dictionary dictionary = readDictionary(kSkeleton);
  return dictionary;
}

const DecoderModel& getBuiltInDecoder() {
  static const DecoderModel decoder = readDecoderModel(kDecoder);
  return decoder;
}

const RhythmModel& getBuiltInRhythmModel() {
  static const RhythmModel model = readRhythmModel(kRhythm);
  return model;
}

}  // namespace eigennote
