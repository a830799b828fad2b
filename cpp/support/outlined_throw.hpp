#pragma once

// Where this throw is inlined, LLVM nests WASM's try blocks in an order that varies between runs,
// and dist/ could not be checked against the sources.
// NOLINTBEGIN(readability-identifier-naming)
namespace Eigen::internal {
[[noreturn, gnu::noinline]] inline void throw_std_bad_alloc();
}  // namespace Eigen::internal
// NOLINTEND(readability-identifier-naming)
