#include "pet/eigeninstruments.hpp"

#include <utility>

#include "learning/note_columns.hpp"
#include "music/note.hpp"
#include "support/byte_writer.hpp"
#include "support/grid.hpp"
#include "support/product.hpp"

namespace eigennote {
namespace {

constexpr std::string_view kFileTag = "ENEI";
constexpr std::int32_t kFileVersion = 1;

/// Spectra are stored as square roots quantised to this many steps, which keeps 55 dB of dynamic
/// range and compresses well.
constexpr float kCompandingSteps = 24;

/// Added to each decoded value, in squared steps, so that no band has zero probability.
constexpr float kDecodedFloor = 0.05F;

bool isValidInstrumentType(const InstrumentType& type) {
  return type.program >= 0 && type.program <= 127 && type.lowestPitch >= kLowestPitch &&
         type.lowestPitch <= type.highestPitch && type.highestPitch < kLowestPitch + kPitchCount &&
         type.voices > 0 && type.family >= 0 && type.family < kFamilyCount;
}

Instrument readInstrument(ByteReader& reader, Index rank) {
  const auto name = reader.readList<char>();
  const auto type = reader.readValue<InstrumentType>();
  const Rows weights = Rows::Map(reader.readArray<float>(rank).data(), 1, rank);
  reader.require(isValidInstrumentType(type),
                 "has an instrument whose program, pitch range, voices or family is out of range");
  reader.require((weights >= 0 && weights <= 1).all(), "has an instrument weight outside 0 to 1");
  return {{name.begin(), name.end()}, type, weights};
}

/// Reads P̂(f|p,k) for one pitch, as `rank` × `bandCount`.
Rows readPitchSpectra(ByteReader& reader, Index rank, Index bandCount) {
  const Bytes companded = reader.readBytes<std::uint8_t>(std::int64_t{rank} * bandCount);
  // The scale is irrelevant, since each row is then normalised to sum to 1.
  Rows spectra = expandRows(ByteRows::Map(companded.data(), rank, bandCount), 1) + kDecodedFloor;
  normaliseRows(spectra);
  return spectra;
}

}  // namespace

Rows Eigeninstruments::computeSourceSpectra(const Rows& weights) const {
  Rows sourceSpectra(kPitchCount, getBandCount());
  for (int pitchIndex = 0; pitchIndex < kPitchCount; ++pitchIndex)
    multiply(weights, spectra[pitchIndex], sourceSpectra.row(pitchIndex));
  return sourceSpectra;
}

Eigeninstruments readEigeninstruments(Bytes file) {
  ByteReader reader(file, "eigeninstruments file", kFileTag, kFileVersion);
  reader.verifyChecksum(file);
  const Index rank = reader.readValue<std::int32_t>();
  const Index bandCount = reader.readValue<std::int32_t>();
  const auto instrumentCount = reader.readValue<std::int32_t>();
  const Index expectedBandCount = std::ssize(createDictionaryBands(FrequencyScale::kPitchBands));
  const std::string sizeError =
      "has rank " + std::to_string(rank) + ", " + std::to_string(instrumentCount) +
      " instruments and " + std::to_string(bandCount) + " bands, expected positive counts and " +
      std::to_string(expectedBandCount) + " bands";
  reader.require(rank > 0 && instrumentCount > 0 && bandCount == expectedBandCount,
                 sizeError.c_str());

  Eigeninstruments basis;
  while (std::ssize(basis.instruments) < instrumentCount)
    basis.instruments.push_back(readInstrument(reader, rank));
  for (int pitchIndex = 0; pitchIndex < kPitchCount; ++pitchIndex)
    basis.spectra.push_back(readPitchSpectra(reader, rank, bandCount));
  return basis;
}

std::vector<std::uint8_t> writeEigeninstruments(const Eigeninstruments& basis) {
  ByteWriter writer(kFileTag, kFileVersion);
  writer.writeInt32(basis.getRank());
  writer.writeInt32(basis.getBandCount());
  writer.writeInt32(std::ssize(basis.instruments));
  for (const Instrument& instrument : basis.instruments) {
    writer.writeInt32(std::ssize(instrument.name));
    writer.writeArray(instrument.name);
    writer.writeArray(std::array{instrument.type});
    writer.writeArray(instrument.weights);
  }
  for (const Rows& spectra : basis.spectra)
    writer.writeArray(compandRows(spectra, kCompandingSteps));
  return std::move(writer).finish();
}

}  // namespace eigennote
