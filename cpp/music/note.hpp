#pragma once

#include <Eigen/Core>
#include <array>
#include <cstdint>
#include <vector>

namespace eigennote {

/// Instrument families. kPlucked includes mallets and decaying keyboards other than the piano.
/// kSustained is bowed or blown.
enum Family : std::uint8_t { kPiano, kPlucked, kSustained, kSung, kFamilyCount };
using Families = Eigen::Array<float, kFamilyCount, 1>;

inline constexpr double kMinNoteSeconds = 0.03;

struct Note {
  double startSeconds;
  double endSeconds;
  /// The key release. With the sustain pedal, `endSeconds` may be later.
  double releaseSeconds;
  int pitch;
  int velocity;
  float confidence;
  int source = 0;
  /// The tuning of the surrounding music, relative to A = 440 Hz.
  float tuningCents = 0;
  /// The probability of each family. All zero for a note that the decoder did not detect.
  std::array<float, kFamilyCount> families{};
  /// The offset from `pitch` in each frame from the start. Empty unless the note has a bend or
  /// vibrato.
  std::vector<float> bendCents;
  /// The central offset from `pitch`, excluding `tuningCents`.
  float cents = 0;

  /// The probability that the note is bowed, blown or sung, and so does not decay.
  [[nodiscard]] float getSustainProbability() const {
    return families[kSustained] + families[kSung];
  }

  bool operator==(const Note&) const = default;
};

}  // namespace eigennote
