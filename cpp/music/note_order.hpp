#pragma once

#include <span>
#include <vector>

#include "music/note.hpp"

// Both sorts are stable: notes with equal start times keep their order.
namespace eigennote {

/// Returns the indices of `notes` in order of start time.
std::vector<std::size_t> argsortByStart(std::span<const Note> notes);

void sortByStart(std::vector<Note>& notes);

}  // namespace eigennote
