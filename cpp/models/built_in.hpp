#pragma once

#include "notes/decoder_model.hpp"
#include "rhythm/model.hpp"
#include "solver/dictionary.hpp"

// The models that are compiled in. Each is unpacked on first use.
namespace eigennote {

const Dictionary& getBuiltInDictionary();
const DecoderModel& getBuiltInDecoder();
const RhythmModel& getBuiltInRhythmModel();

}  // namespace eigennote
