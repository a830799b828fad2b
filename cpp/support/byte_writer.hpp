#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <utility>
#include <vector>

#include "support/byte_reader.hpp"
#include "support/checksum.hpp"

namespace eigennote {

/// Writes a file that `ByteReader::verifyChecksum` accepts: tag, version, size, CRC-32, contents.
class ByteWriter {
 public:
  ByteWriter(std::string_view tag, std::int32_t version) {
    writeArray(tag);
    writeArray(std::array<std::int32_t, 3>{version});
  }

  template <class Values>
  void writeArray(const Values& values) {
    const auto* first = reinterpret_cast<const std::uint8_t*>(values.data());
    bytes_.insert(bytes_.end(), first, first + values.size() * sizeof(*values.data()));
  }
  void writeInt32(std::int64_t value) { writeArray(std::array{static_cast<std::int32_t>(value)}); }

  /// Writes a 32-bit element count, then `values`.
  template <class Values>
  void writeList(const Values& values) {
    writeInt32(std::ssize(values));
    writeArray(values);
  }

  /// Fills in the size and checksum, and returns the file.
  std::vector<std::uint8_t> finish() && {
    const std::array sizeAndChecksum{static_cast<std::uint32_t>(bytes_.size()),
                                     crc32(Bytes(bytes_).subspan(kChecksumHeaderBytes))};
    std::memcpy(&bytes_[kChecksumHeaderBytes - sizeof sizeAndChecksum], sizeAndChecksum.data(),
                sizeof sizeAndChecksum);
    return std::move(bytes_);
  }

 private:
  std::vector<std::uint8_t> bytes_;
};

}  // namespace eigennote
