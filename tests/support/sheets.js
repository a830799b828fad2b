// Builders for performances, and accessors for the output of toSheet().
import { toSheet } from '../../dist/node.js';
import { createNote } from './scores.js';

export const PIANO = [{ name: 'piano', program: 0, family: 'piano' }];

/** Returns a seeded generator of uniform numbers from -1 to 1. */
function createRng(seed = 1) {
  let state = seed;
  return () => ((state = (state * 48271) % 2147483647) / 2147483647) * 2 - 1;
}

/**
 * Returns a legato melody. `onsets` are in beats, and the last is the end of the melody. `pitches`
 * repeat as needed. Each start deviates by up to `jitterSeconds`.
 */
export function createLine(onsets, pitches, options = {}) {
  const { beatSeconds = 0.5, jitterSeconds = 0, seed, ...overrides } = options;
  const nextRandom = createRng(seed);
  return onsets.slice(1).map((endBeat, index) => {
    const start = Math.max(0, onsets[index] * beatSeconds + jitterSeconds * nextRandom());
    const pitch = pitches[index % pitches.length];
    return createNote(start, endBeat * beatSeconds - 0.02, pitch, overrides);
  });
}

/** Returns the `onsets` of a figure of `lengthBeats`, repeated `count` times, followed by its end. */
export function repeatFigure(onsets, lengthBeats, count) {
  const repetitions = Array.from({ length: count }, (_, index) =>
    onsets.map((onset) => onset + index * lengthBeats),
  );
  return [...repetitions.flat(), count * lengthBeats];
}

/** Formats a note head's spelling, such as `F#4`. */
export function formatHead({ pitch, fifths }) {
  const alter = Math.floor((fifths + 1) / 7);
  const accidental = (alter > 0 ? '#' : 'b').repeat(Math.abs(alter));
  return 'FCGDAEB'[(fifths + 22) % 7] + accidental + (Math.floor((pitch - alter) / 12) - 1);
}

/** Formats a symbol's duration, such as `8`, `4.`, `8/3` (triplet), `r4` (rest) or `2~` (tied). */
export function formatDuration({ value, dotted, tuplet, heads, length }) {
  const prefix = heads.length === 0 ? 'r' : length === 0 ? 'grace' : '';
  const suffix = `${dotted ? '.' : ''}${tuplet ? `/${tuplet.actual}` : ''}`;
  return `${prefix}${value}${suffix}${heads[0]?.tiedAfter ? '~' : ''}`;
}

export const engraveStaves = (score, options, partIndex = 0) =>
  toSheet(score, options).parts[partIndex].staves;
export const listSymbols = (staff) => staff.flatMap(({ voices }) => voices.flat());
export const listHeads = (staff) => listSymbols(staff).flatMap(({ heads }) => heads);

/** Returns one string per bar, with the durations of its first voice. */
export const formatRhythms = (staff) =>
  staff.map(({ voices }) => voices[0].map(formatDuration).join(' '));

export const listMarkValues = (staff, kind) =>
  staff.flatMap(({ marks }) =>
    marks.filter((mark) => mark.kind === kind).map(({ value }) => value),
  );
