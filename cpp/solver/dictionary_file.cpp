#include "solver/dictionary_file.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <utility>

#include "support/byte_writer.hpp"
#include "support/product.hpp"

namespace eigennote {
namespace {

constexpr std::string_view kTag = "ENDI";
constexpr std::int32_t kVersion = 1;
constexpr float kMaxCompandedCode = 255;

/// Far above any real value, and far below overflow.
constexpr float kMaxStoredValue = 1e6F;

Rows readFloats(ByteReader& reader, Index rowCount, Index columnCount) {
  const Bytes bytes = reader.readBytes<float>(std::int64_t{rowCount} * columnCount);
  Rows values(rowCount, columnCount);
  std::memcpy(values.data(), bytes.data(), bytes.size());
  reader.require((values.abs() <= kMaxStoredValue).all(), "has a value that is out of range");
  return values;
}

/// Reads each row's maximum, then the values from `compandRows`, whose square-root scale preserves
/// weak partials in one byte.
Rows readCompandedRows(ByteReader& reader, Index rowCount, Index columnCount) {
  const Rows rowMaxima = readFloats(reader, rowCount, 1);
  reader.require((rowMaxima >= 0).all(), "has a negative column");
  const Bytes companded = reader.readBytes<std::uint8_t>(std::int64_t{rowCount} * columnCount);
  Rows values =
      expandRows(ByteRows::Map(companded.data(), rowCount, columnCount), kMaxCompandedCode);
  values.colwise() *= rowMaxima.col(0);
  return values;
}

bool isValidBand(const Band& band) {
  return band.centreHz >= 0 && band.centreHz <= kMaxStoredValue && band.halfWidthHz > 0 &&
         band.halfWidthHz <= kMaxStoredValue;
}

bool isValidPitch(std::uint8_t pitch) {
  return pitch == Dictionary::kNoise ||
         (pitch - kLowestPitch >= 0 && pitch - kLowestPitch < kPitchCount);
}

}  // namespace

Dictionary readDictionary(Bytes file) {
  ByteReader reader(file, "dictionary", kTag, kVersion);
  reader.verifyChecksum(file);

  Dictionary dictionary;
  const auto method = reader.readValue<std::uint32_t>();
  reader.require(method <= static_cast<std::uint32_t>(Method::kSkeleton), "has an unknown method");
  dictionary.method = static_cast<Method>(method);
  dictionary.sampleRateHz = reader.readValue<std::int32_t>();
  dictionary.windowSamples = reader.readValue<std::int32_t>();
  dictionary.tuningCents = reader.readValue<float>();
  const Index bandCount = reader.readValue<std::int32_t>();
  const Index atomCount = reader.readValue<std::int32_t>();
  const Index rank = reader.readValue<std::int32_t>();
  reader.require(bandCount > 0 && bandCount <= kMaxBandCount && atomCount > 0 &&
                     atomCount <= kMaxAtomCount && rank >= 0 && rank <= bandCount &&
                     (rank > 0) == dictionary.isFactored(),
                 "has a size that is out of range");
  dictionary.bands = reader.readArray<Band>(bandCount);
  dictionary.pitches = reader.readArray<std::uint8_t>(atomCount);
  reader.require(std::abs(dictionary.tuningCents) <= 100 &&
                     std::ranges::all_of(dictionary.bands, isValidBand) &&
                     std::ranges::all_of(dictionary.pitches, isValidPitch),
                 "has a tuning, frequency or pitch that is out of range");
  if (dictionary.isFactored()) dictionary.basis = readFloats(reader, rank, bandCount);
  dictionary.atoms = dictionary.isFactored() ? readFloats(reader, atomCount, rank)
                                             : readCompandedRows(reader, atomCount, bandCount);
  return dictionary;
}

std::vector<std::uint8_t> writeDictionary(const Dictionary& dictionary) {
  ByteWriter writer(kTag, kVersion);
  writer.writeInt32(static_cast<Index>(dictionary.method));
  writer.writeInt32(dictionary.sampleRateHz);
  writer.writeInt32(dictionary.windowSamples);
  writer.writeArray(std::array{dictionary.tuningCents});
  writer.writeInt32(std::ssize(dictionary.bands));
  writer.writeInt32(dictionary.atoms.rows());
  writer.writeInt32(dictionary.basis.rows());
  writer.writeArray(dictionary.bands);
  writer.writeArray(dictionary.pitches);
  if (dictionary.isFactored()) {
    writer.writeArray(dictionary.basis);
    writer.writeArray(dictionary.atoms);
  } else {
    writer.writeArray(Eigen::ArrayXf(dictionary.atoms.rowwise().maxCoeff()));
    writer.writeArray(compandRows(dictionary.atoms, kMaxCompandedCode));
  }
  return std::move(writer).finish();
}

}  // namespace eigennote
