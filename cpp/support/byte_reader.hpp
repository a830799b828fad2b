#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/checksum.hpp"
#include "support/error.hpp"

namespace eigennote {

using Bytes = std::span<const std::uint8_t>;

/// Tag, version, size and checksum. The checksum covers the bytes after them.
inline constexpr std::size_t kChecksumHeaderBytes = 16;

/// A bounds-checked reader of little-endian model files. Every failure throws BAD_MODEL.
class ByteReader {
 public:
  static_assert(std::endian::native == std::endian::little);

  /// Checks that the file starts with `tag` and `version`. `name` is used in error messages.
  ByteReader(Bytes bytes, std::string name, std::string_view tag, int version)
      : remaining_(bytes), name_(std::move(name)) {
    const auto actualTag = readArray<char>(static_cast<std::int64_t>(tag.size()));
    if (std::string_view(actualTag.data(), actualTag.size()) != tag)
      fail("is some other kind of file: expected the tag " + std::string(tag));
    const auto actualVersion = readValue<std::int32_t>();
    if (actualVersion == version) return;
    fail((actualVersion > version ? "is from a newer eigennote. Upgrade to read it"
                                  : "has an unknown format version") +
         (" (version " + std::to_string(actualVersion) + ", expected " + std::to_string(version) +
          ")"));
  }

  /// Reads and verifies the size and CRC-32 that follow the version in a file from `ByteWriter`.
  void verifyChecksum(Bytes file) {
    const auto size = readValue<std::uint32_t>();
    const auto checksum = readValue<std::uint32_t>();
    if (file.size() < size)
      fail("is cut off: it has " + std::to_string(file.size()) + " bytes, expected " +
           std::to_string(size));
    require(file.size() == size && crc32(file.subspan(kChecksumHeaderBytes)) == checksum,
            "is corrupt: its checksum does not match");
  }

  /// Returns a view of the bytes of the next `count` values.
  template <class Value>
  Bytes readBytes(std::int64_t count) {
    require(count >= 0 && std::cmp_less_equal(count, remaining_.size() / sizeof(Value)),
            "is cut off");
    const Bytes bytes = remaining_.first(static_cast<std::size_t>(count) * sizeof(Value));
    remaining_ = remaining_.subspan(bytes.size());
    return bytes;
  }

  template <class Value>
  std::vector<Value> readArray(std::int64_t count) {
    const Bytes bytes = readBytes<Value>(count);
    std::vector<Value> values(static_cast<std::size_t>(count));
    std::ranges::copy(bytes, reinterpret_cast<std::uint8_t*>(values.data()));
    return values;
  }

  template <class Value>
  Value readValue() {
    return readArray<Value>(1).front();
  }

  /// Reads a 32-bit element count, then that many values.
  template <class Value>
  std::vector<Value> readList() {
    return readArray<Value>(readValue<std::int32_t>());
  }

  /// Throws "The `name` `problem`." unless `condition` is true.
  void require(bool condition, const char* problem) const {
    if (!condition) fail(problem);
  }

 private:
  [[noreturn]] void fail(const std::string& problem) const {
    throw Error("BAD_MODEL", "The " + name_ + " " + problem + ".");
  }

  Bytes remaining_;
  std::string name_;
};

}  // namespace eigennote
