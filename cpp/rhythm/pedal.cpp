#include "rhythm/pedal.hpp"

#include <algorithm>

namespace eigennote {
namespace {

/// A note implies the pedal if it sounds for longer than this after its release.
constexpr double kMinSustainSeconds = 0.15;
/// Notes that end within this time of each other were damped together.
constexpr double kSimultaneousEndSeconds = 0.1;
/// The pedal goes down this long before the first key release that it sustains.
constexpr double kPedalLeadSeconds = 0.03;
/// The minimum duration of a press, and of the gap between two, which the dampers need.
constexpr double kMinPedalStateSeconds = 0.06;

}  // namespace

std::vector<PedalPress> inferPedalPresses(std::span<const Note> notes) {
  // The interval from each sustained note's release to its end.
  std::vector<PedalPress> sustains;
  for (const Note& note : notes) {
    if (note.endSeconds - note.releaseSeconds > kMinSustainSeconds)
      sustains.push_back({note.releaseSeconds, note.endSeconds});
  }
  std::ranges::sort(sustains, {}, &PedalPress::downSeconds);

  std::vector<PedalPress> presses;
  // The end times of the notes that the current press sustains.
  std::vector<double> activeEnds;
  for (auto next = sustains.begin(); next != sustains.end();) {
    const double minDownSeconds =
        presses.empty() ? 0 : presses.back().upSeconds + kMinPedalStateSeconds;
    PedalPress press{std::max(minDownSeconds, next->downSeconds - kPedalLeadSeconds), 0};
    activeEnds.assign(1, next++->upSeconds);
    // A single note can decay or be struck again, so the press ends only when most end together.
    while (!activeEnds.empty()) {
      const double earliestEnd = std::ranges::min(activeEnds);
      if (next != sustains.end() && next->downSeconds < earliestEnd) {
        activeEnds.push_back(next++->upSeconds);
        continue;
      }
      press.upSeconds = earliestEnd;
      const auto endedCount = std::erase_if(
          activeEnds, [&](double end) { return end < earliestEnd + kSimultaneousEndSeconds; });
      if (endedCount > activeEnds.size()) break;
    }
    if (press.upSeconds > press.downSeconds + kMinPedalStateSeconds) presses.push_back(press);
  }
  return presses;
}

}  // namespace eigennote
