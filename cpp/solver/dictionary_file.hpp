#pragma once

#include <cstdint>
#include <vector>

#include "solver/dictionary.hpp"
#include "support/byte_reader.hpp"

// The format is described in docs/dictionaries.md.
namespace eigennote {

inline constexpr Index kMaxBandCount = 4096;
inline constexpr Index kMaxAtomCount = 250000;

Dictionary readDictionary(Bytes file);
std::vector<std::uint8_t> writeDictionary(const Dictionary& dictionary);

}  // namespace eigennote
