#pragma once

#include <vector>

#include "score/chord_symbols.hpp"

namespace eigennote::score {

/// The chord on one beat.
struct ChartBeat {
  /// The `quality` of a beat without a chord.
  static constexpr int kNoChord = -1;
  static constexpr int kNoTriad = -1;

  ChordSymbol symbol;
  /// False for no chord, and for a name that is only text.
  bool hasRoot = false;
  /// The quality of the chord's triad, or `kNoTriad` if its suffix does not tell.
  int triadQuality = kNoTriad;
};

struct ChartBar {
  /// A pickup is 0.
  int number = 0;
  /// The time signature.
  int numerator = 4;
  int denominator = 4;
  int keyFifths = 0;
  std::vector<ChartBeat> beats;
};

struct ChartInput {
  static constexpr int kEasiestCapo = -1;

  std::vector<ChartBar> bars;
  /// Reduces the chords to triads in root position, and to at most two in a bar.
  bool simplify = false;
  int transposeSemitones = 0;
  /// A fret, or `kEasiestCapo`.
  int capo = 0;
};

/// Consecutive bars of a chart, which are played `playCount` times.
struct ChartSection {
  static constexpr int kUnique = -1;

  /// Sections with the same chords share it, and it counts from 0 in order of first occurrence. It
  /// is `kUnique` for bars that occur only once.
  int letterIndex = kUnique;
  int firstBar = 0;
  int barCount = 0;
  int playCount = 1;
};

struct ChordChart {
  int capo = 0;
  /// The chords are named as the shapes to play behind the capo.
  std::vector<ChartBar> bars;
  /// With their repetitions, they cover `bars` in order.
  std::vector<ChartSection> sections;
};

/// Deserialises the array that `arrangeChart` in js/score/chart-bars.ts writes.
ChartInput unpackChartInput(const double* packed);

/// Simplifies and transposes the chords, selects the capo, and finds the repeated sections.
ChordChart arrangeChordChart(ChartInput input);

}  // namespace eigennote::score
