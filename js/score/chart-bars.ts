// Samples a score's chords on its beats, and has the core arrange them as a chord chart.
import type { Timeline, TimelineBar } from '../model/timeline.js';
import type { Chord } from '../model/types.js';
import { findFloorIndex } from '../support/statistics.js';
import { findQuality, formatChordSymbol, parseChordName, QUALITIES } from './chords.js';
import { callWithPackedInput } from './score-module.js';

const NO_CHORD = 'N.C.';

/** The core's value for no chord, no triad, a section without a letter, and the easiest capo. */
const UNSPECIFIED = -1;

/** The first pattern that matches a chord's suffix gives the suffix of its triad. */
const TRIAD_SUFFIXES: [pattern: RegExp, suffix: string][] = [
  [/^(dim|m7b5|°|ø)/, 'dim'],
  [/^(aug|\+)/, 'aug'],
  [/^(m(?!aj)|-)/, 'm'],
  [/sus2/, 'sus2'],
  [/sus/, 'sus4'],
  [/^5$/, '5'],
  [/^(maj|M|add|\d|$)/, ''],
];

export interface ChartBar extends Pick<TimelineBar, 'number' | 'signature' | 'key'> {
  /** The chord name on each beat, or NO_CHORD. */
  names: string[];
}

export interface ChartSection {
  /** Shared by all sections with the same chords. Undefined for bars that occur only once. */
  letter?: string;
  bars: ChartBar[];
  /** How many times in succession `bars` are played. */
  playCount: number;
}

export interface ArrangementOptions {
  /** Names the shapes to play with a capo at this fret. `auto` selects the easiest fret. */
  capo?: number | 'auto';
  /** Writes only triads in root position, and at most two in a bar. */
  simplify?: boolean;
  /** Semitones by which to transpose the sounding key and chords. */
  transpose?: number;
}

type PackedSymbol = [root: number, bass: number, quality: number];

/** The JSON form of `ChordChart` in the core. */
interface ArrangedChart {
  capo: number;
  /** Indexed by bar, and then by beat. */
  bars: PackedSymbol[][];
  sections: [letterIndex: number, firstBar: number, barCount: number, playCount: number][];
}

/** Returns the bars from the first chord to the last, with the chord in the middle of each beat. */
export function sampleChords(chords: Chord[], timeline: Timeline): ChartBar[] {
  const sortedChords = [...chords].sort((a, b) => a.start - b.start);
  const startTimes = sortedChords.map(({ start }) => start);
  const findName = (beat: number): string => {
    const seconds = timeline.toSeconds(beat + 0.5);
    const chord = sortedChords[findFloorIndex(startTimes, seconds)];
    const name = chord && chord.start <= seconds && seconds < chord.end ? chord.name.trim() : '';
    return name || NO_CHORD;
  };
  const bars = timeline.bars.map(({ number, signature, key, firstBeat, beatCount }) => ({
    ...{ number, signature, key },
    names: Array.from({ length: beatCount }, (_, beat) => findName(firstBeat + beat)),
  }));
  const chordFlags = bars.map(({ names }) => names.some((name) => name !== NO_CHORD));
  return bars.slice(chordFlags.indexOf(true), chordFlags.lastIndexOf(true) + 1);
}

/** Converts chord names to the core's `ChartBeat` and back. A user's own text gets a new quality. */
class ChordCodec {
  /** By suffix, or by the full name if it has no root. The suffix's key starts with a space. */
  readonly #qualities = new Map(QUALITIES.map(([, suffix], index) => [` ${suffix}`, index]));
  readonly #keys = [...this.#qualities.keys()];

  encodeName(name: string): number[] {
    if (name === NO_CHORD) return [0, 0, UNSPECIFIED, 0, UNSPECIFIED];
    const symbol = parseChordName(name);
    const key = symbol ? ` ${symbol.suffix}` : name;
    const quality = this.#qualities.get(key) ?? this.#keys.push(key) - 1;
    this.#qualities.set(key, quality);
    if (!symbol) return [0, 0, quality, 0, UNSPECIFIED];
    const triad = TRIAD_SUFFIXES.find(([pattern]) => pattern.test(symbol.suffix));
    return [symbol.root, symbol.bass, quality, 1, triad ? findQuality(triad[1]) : UNSPECIFIED];
  }

  decodeName([root, bass, quality]: PackedSymbol): string {
    const key = this.#keys[quality] ?? NO_CHORD;
    return key.startsWith(' ') ? formatChordSymbol({ root, bass, suffix: key.slice(1) }) : key;
  }
}

/** Returns the capo, and sections that cover `bars` in order with the chords to play behind it. */
export function arrangeChart(
  bars: ChartBar[],
  { capo = 0, simplify = false, transpose = 0 }: ArrangementOptions,
): { capo: number; sections: ChartSection[] } {
  const codec = new ChordCodec();
  const packedBars = bars.flatMap(({ number, signature, key, names }) => [
    ...[number, signature.count, signature.unit, key.fifths, names.length],
    ...names.flatMap((name) => codec.encodeName(name)),
  ]);
  const packed = [
    bars.length,
    ...packedBars,
    Number(simplify),
    transpose,
    capo === 'auto' ? UNSPECIFIED : capo,
  ];
  const chart = callWithPackedInput('arrangeChart', Float64Array.from(packed)) as ArrangedChart;
  const namedBars = bars.map((bar, index) => ({
    ...bar,
    names: (chart.bars[index] ?? []).map((symbol) => codec.decodeName(symbol)),
  }));
  const sections = chart.sections.map(([letterIndex, firstBar, barCount, playCount]) => ({
    letter:
      letterIndex === UNSPECIFIED
        ? undefined
        : String.fromCharCode('A'.charCodeAt(0) + letterIndex),
    bars: namedBars.slice(firstBar, firstBar + barCount),
    playCount,
  }));
  return { capo: chart.capo, sections };
}
