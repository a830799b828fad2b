#include "sources/output_selection.hpp"

#include <algorithm>
#include <utility>

#include "assignment/roles.hpp"

namespace eigennote {
namespace {

/// Makes the sources at `order` the outputs. An entry of `kNoSource` adds a source with no notes.
void reorderSources(Parts& parts, std::vector<int> order) {
  parts.outputCount = std::ssize(order);
  std::vector<int> newIndices(parts.sources.size());
  for (int index = 0; index < std::ssize(newIndices); ++index) {
    newIndices[index] = static_cast<int>(std::ranges::find(order, index) - order.begin());
    if (newIndices[index] == std::ssize(order)) order.push_back(index);
  }
  const std::vector<EnsembleSource> oldSources = std::exchange(parts.sources, {});
  for (const int index : order)
    parts.sources.push_back(index == kNoSource ? EnsembleSource{} : oldSources[index]);
  for (auto* notes : {&parts.notes, &parts.hits}) {
    for (Note& note : *notes) note.source = newIndices[note.source];
  }
}

/// The index of the first source with `role`, or `kNoSource`.
int findSourceByRole(const Parts& parts, std::optional<Role> role) {
  for (int index = 0; index < std::ssize(parts.sources); ++index) {
    if (parts.sources[index].role == role) return index;
  }
  return kNoSource;
}

}  // namespace

void selectAllSources(Parts& parts) {
  std::vector<int> order;
  for (const Role role : {Role::kMelody, Role::kHarmony, Role::kBass, Role::kDrums}) {
    for (int index = 0; index < std::ssize(parts.sources); ++index) {
      const bool hasNotes =
          role == Role::kDrums || std::ranges::contains(parts.notes, index, &Note::source);
      if (hasNotes && parts.sources[index].role == role) order.push_back(index);
    }
  }
  if (order.empty()) order.push_back(kNoSource);
  reorderSources(parts, order);
}

void selectRequestedSources(Parts& parts, std::span<const SourceRequest> requests) {
  const auto reservedCount =
      std::ranges::count_if(requests, [](const SourceRequest& request) { return !request.role; });
  std::vector<int> order;
  for (int nextReserved = 0; const SourceRequest& request : requests) {
    if (!request.role) {
      order.push_back(nextReserved++);
      continue;
    }
    const int index = findSourceByRole(parts, request.role);
    const bool isAvailable = index >= reservedCount && !std::ranges::contains(order, index);
    order.push_back(isAvailable ? index : kNoSource);
  }
  reorderSources(parts, order);

  // A melody or a bass that no source has to itself is extracted from the other sources.
  const auto requestCount = static_cast<int>(requests.size());
  for (int index = 0; index < requestCount; ++index) {
    const std::optional<Role> role = requests[index].role;
    if (!role || order[index] != kNoSource) continue;
    const bool isTaken = findSourceByRole(parts, role) != kNoSource;
    parts.sources[index].role = role;
    if (*role != Role::kDrums && !isTaken) extractOuterVoice(parts, *role, index, requestCount);
  }
}

}  // namespace eigennote
