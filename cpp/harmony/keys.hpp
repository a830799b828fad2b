#pragma once

#include <span>
#include <vector>

#include "music/note.hpp"
#include "network/model.hpp"

namespace eigennote {

struct Key {
  /// A pitch class, where C is 0.
  int tonic = 0;
  bool isMinor = false;
};

struct KeyChange {
  double seconds;
  Key key;
};

/// Returns the initial key and each change of key signature. Every change is at one of
/// `downbeatSeconds`, which is a non-empty subset of `beatSeconds`. With no notes, the key is C
/// major.
std::vector<KeyChange> detectKeys(const NetworkModel& harmonyNetwork, std::span<const Note> notes,
                                  std::span<const double> beatSeconds,
                                  std::span<const double> downbeatSeconds);

}  // namespace eigennote
