#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "music/general_midi.hpp"
#include "network/model.hpp"
#include "timbre/note_analyser.hpp"

namespace eigennote {

/// One value per `InstrumentClass`, and a last one for false notes, which no instrument played.
struct ClassDistribution {
  float& operator[](InstrumentClass key) { return values[std::to_underlying(key)]; }
  float operator[](InstrumentClass key) const { return values[std::to_underlying(key)]; }

  std::array<float, kInstrumentClassCount + 1> values{};
};

/// Notes with their timbres and the timbre network's predictions. All vectors are parallel.
struct ClassifiedNotes {
  /// A program's probability p is stored as round(kMaxCompandedValue · √p).
  static constexpr float kMaxCompandedValue = 255;

  /// A copy of the notes at `indices`, which are ascending.
  [[nodiscard]] ClassifiedNotes selectNotes(std::span<const Index> indices) const;
  [[nodiscard]] Index size() const { return std::ssize(notes); }

  /// Sorted by start.
  std::vector<Note> notes;
  std::vector<NoteTimbre> timbres;
  /// The weight of each note's evidence. It grows with duration, up to 1.
  std::vector<float> weights;
  /// The predictions for each note by itself, with no prior from the rest of the recording.
  std::vector<std::array<std::uint8_t, kProgramCount>> compandedProgramProbabilities;
  std::vector<ClassDistribution> classProbabilities;
};

/// Runs the timbre network. `timbres` and `envelopes` have one entry per note.
ClassifiedNotes classifyNotes(std::vector<Note> notes, std::vector<NoteTimbre> timbres,
                              std::span<const NoteEnvelopeFeatures> envelopes,
                              const NetworkModel& network);

}  // namespace eigennote
