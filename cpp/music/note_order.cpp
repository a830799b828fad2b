#include "music/note_order.hpp"

#include <algorithm>
#include <utility>

#include "support/indices.hpp"

namespace eigennote {

std::vector<std::size_t> argsortByStart(std::span<const Note> notes) {
  auto order = makeIndices<std::size_t>(notes.size());
  std::ranges::stable_sort(order, {}, [&](std::size_t index) { return notes[index].startSeconds; });
  return order;
}

void sortByStart(std::vector<Note>& notes) {
  std::vector<Note> unsorted = std::exchange(notes, {});
  for (const std::size_t index : argsortByStart(unsorted))
    notes.push_back(std::move(unsorted[index]));
}

}  // namespace eigennote
