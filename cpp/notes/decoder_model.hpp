#pragma once

#include <cstdint>
#include <vector>

#include "network/model.hpp"

namespace eigennote {

/// For each pitch index and network input, the index of that input in a frame's features.
using TapIndices = std::vector<std::uint16_t>;

/// A small network that selects the cells (one pitch in one frame) for the decoder to compute.
struct GateModel {
  TapIndices tapIndices;
  PackedMatrix input;
  PackedMatrix output;
  float threshold;
  /// A cell above `threshold` also activates its pitch for this many frames before and after.
  std::int32_t framesBefore;
  std::int32_t framesAfter;
};

/// The base probability thresholds of the note tracker.
struct NoteThresholds {
  float onset;
  /// For an onset at a pitch that already has an active note.
  float repeat;
  /// The frame probability below which a note ends.
  float frame;
  /// The frame probability that starts a note without an onset.
  float swell;
};

struct DecoderModel {
  GateModel gate;
  TapIndices tapIndices;
  NetworkModel network;
  /// See `Network`.
  float maxPruneLogit;
  /// The live network has no look-ahead. Instead, its output describes the frame this much earlier.
  std::int32_t lagFrames;
  NoteThresholds thresholds;
};

DecoderModel readDecoderModel(Bytes file);

}  // namespace eigennote
