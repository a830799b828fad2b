#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "support/arrays.hpp"
#include "support/ring_buffer.hpp"

namespace eigennote {

struct PitchCandidate {
  float pitch;
  float salience;
};

/// A Viterbi decoder over the salience peaks of each frame and an unvoiced state. Unlike
/// `ViterbiDecoder` it retains only the latest frames, so it can stream.
class PitchPath {
 public:
  /// `getCandidate` can look back by at most `maxLagFrames`.
  explicit PitchPath(int maxLagFrames);

  /// Adds a frame, given its salience at each step of `PitchSalience`. With `isOnset`, a leap into
  /// it has no cost.
  void addFrame(const Eigen::ArrayXf& salience, bool isOnset);

  /// Returns the candidate of `frame` on the best path so far, or nothing if it is unvoiced.
  [[nodiscard]] std::optional<PitchCandidate> getCandidate(std::int64_t frame) const;

 private:
  static constexpr int kUnvoicedState = 8;

  struct State {
    PitchCandidate candidate{};
    /// The cost of the best path that ends in this state, and that path's previous state.
    float totalCost = 0;
    int previousState = kUnvoicedState;
  };
  using States = std::array<State, kUnvoicedState + 1>;

  static States findCandidates(const Eigen::ArrayXf& salience);
  static int findBestState(const States& states);

  RingBuffer<States> frames_;
  std::int64_t frameCount_ = 0;
};

}  // namespace eigennote
