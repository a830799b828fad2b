#include "music/source_family.hpp"

#include "music/note.hpp"

namespace eigennote {

FamilyEstimate estimateFamily(std::span<const float> probabilities) {
  FamilyEstimate estimate;
  const std::size_t noteCount = probabilities.size() / kFamilyCount;
  for (int family = 0; family < kFamilyCount && noteCount > 0; ++family) {
    double sum = 0;
    for (std::size_t note = 0; note < noteCount; ++note)
      sum += probabilities[note * kFamilyCount + family];
    const double mean = sum / static_cast<double>(noteCount);
    if (family == kPiano) estimate.hasPiano = mean >= 1 - FamilyParams::kMinFamilyProbability;
    if (mean > FamilyParams::kMinFamilyProbability) {
      estimate.family = family;
      break;
    }
  }
  return estimate;
}

}  // namespace eigennote
