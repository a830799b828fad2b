#include "music/general_midi.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace eigennote {
namespace {

/// A row of program_classes.json, which js/model/general-midi.ts reads too.
struct ProgramRange {
  /// The range ends where the next one starts.
  int firstProgram;
  std::string_view instrumentClass;
  std::string_view family;
  std::string_view notation;
};

/// CMake converts the JSON arrays to initialiser lists.
constexpr auto kProgramRanges = std::to_array<ProgramRange>(
#include "program_classes.inc"
);

/// Indexed by `InstrumentClass`.
constexpr std::array<std::string_view, kInstrumentClassCount> kInstrumentClassNames{
    "keyboard", "guitar", "bass", "pad", "monophonic", "voice"};

constexpr auto kClassesByProgram = [] {
  std::array<InstrumentClass, kProgramCount> classes{};
  for (const ProgramRange& range : kProgramRanges) {
    const auto index = std::ranges::find(kInstrumentClassNames, range.instrumentClass) -
                       kInstrumentClassNames.begin();
    std::fill(classes.begin() + range.firstProgram, classes.end(),
              static_cast<InstrumentClass>(index));
  }
  return classes;
}();
static_assert(std::ranges::max(kClassesByProgram) == InstrumentClass::kVoice,
              "program_classes.json has an unknown instrument class.");

}  // namespace

InstrumentClass getInstrumentClass(int program) { return kClassesByProgram[program]; }

}  // namespace eigennote
