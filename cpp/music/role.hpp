#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace eigennote {

/// The musical function of a source. A role that is not specified is an empty `std::optional`.
/// The values are the indices of `ROLES` in js/model, which is how roles cross into WASM.
enum class Role : std::uint8_t { kMelody, kBass, kHarmony, kDrums };

/// The public and stored name of each role, indexed by `Role`.
inline constexpr std::array<std::string_view, 4> kRoleNames{"melody", "bass", "harmony", "drums"};

}  // namespace eigennote
