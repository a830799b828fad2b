#pragma once

#include <initializer_list>
#include <utility>

#include "bindings/embind_support.hpp"
#include "dsp/filterbank.hpp"
#include "support/product.hpp"

// Helpers for the bindings that return matrices, whose types are in js/inspection/types.ts.
namespace eigennote {

/// Returns a JavaScript object with these properties.
inline val makeObject(std::initializer_list<std::pair<const char*, val>> properties) {
  val object = val::object();
  for (const auto& [name, value] : properties) object.set(name, value);
  return object;
}

template <class Values>
val toPlainArray(const Values& values) {
  return val::global("Array").call<val>("from", toTypedArray(values));
}

/// Returns the public `Band[]`.
inline val toJs(std::span<const Band> bands) {
  val array = val::array();
  for (const Band& band : bands) {
    array.call<void>("push", makeObject({{"centreHz", val(band.centreHz)},
                                         {"halfWidthHz", val(band.halfWidthHz)}}));
  }
  return array;
}

/// Collects matrix rows in JavaScript's memory, because the WASM heap never shrinks.
class Float32ArrayBuilder {
 public:
  void append(const RowsView& rows) {
    for (const auto row : rows.rowwise())
      pending_.insert(pending_.end(), row.data(), row.data() + row.size());
    if (pending_.size() >= kChunkLength) movePendingToChunks();
  }

  /// Returns all rows as one Float32Array.
  val build() {
    movePendingToChunks();
    val array = val::global("Float32Array").new_(length_);
    for (double offset = 0; const val& chunk : std::exchange(chunks_, {})) {
      array.call<void>("set", chunk, offset);
      offset += chunk["length"].as<double>();
    }
    return array;
  }

 private:
  static constexpr std::size_t kChunkLength = 1 << 16;

  void movePendingToChunks() {
    length_ += static_cast<double>(pending_.size());
    chunks_.push_back(toTypedArray(pending_));
    pending_.clear();
  }

  std::vector<float> pending_;
  std::vector<val> chunks_;
  double length_ = 0;
};

}  // namespace eigennote
