#pragma once

#include <concepts>
#include <ranges>
#include <vector>

namespace eigennote {

/// Returns 0, 1, …, `count` − 1. Emscripten's standard library has no `std::ranges::iota`.
template <std::integral Integer>
std::vector<Integer> makeIndices(std::integral auto count) {
  return std::views::iota(Integer{0}, static_cast<Integer>(count)) | std::ranges::to<std::vector>();
}

}  // namespace eigennote
