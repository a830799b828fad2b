// A libFuzzer target: no input may crash the dictionary and eigeninstruments parsers, and the
// solver must give finite activations for any dictionary that is accepted.

#include <cstring>
#include <vector>

#include "pet/eigeninstruments.hpp"
#include "solver/dictionary_file.hpp"
#include "solver/pitch_activations.hpp"

using namespace eigennote;

namespace {

/// Writes a valid size and CRC-32 into the header, which random mutation would never produce.
void writeSizeAndChecksum(std::vector<std::uint8_t>& file) {
  if (file.size() < kChecksumHeaderBytes) return;
  const std::array fields{static_cast<std::uint32_t>(file.size()),
                          crc32(Bytes(file).subspan(kChecksumHeaderBytes))};
  std::memcpy(&file[kChecksumHeaderBytes - sizeof fields], fields.data(), sizeof fields);
}

void parseAndSolve(Bytes file) {
  static const Lanes bins = Lanes::Ones(kLanes, getBinCount(kLongWindowSamples));
  const Dictionary dictionary = readDictionary(file);
  PitchActivations solver(dictionary, {.maxIterations = 3});
  if (!solver.solve({bins, bins, bins, Eigen::Array4f::Ones(), 1, 20}).allFinite())
    __builtin_trap();
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::vector<std::uint8_t> file(data, data + size);
  writeSizeAndChecksum(file);
  try {
    if (size > 2 && file[2] == 'E') {
      readEigeninstruments(file);
    } else {
      parseAndSolve(file);
    }
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
