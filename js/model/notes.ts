import type { Note, Span } from './types.js';

/** The MIDI pitch range that the core detects, which is that of a piano. */
export const MIN_PITCH = 21;
export const MAX_PITCH = 108;

export function compareByStart(a: Pick<Span, 'start'>, b: typeof a): number {
  return a.start - b.start;
}

export function compareByStartThenPitch(a: Pick<Note, 'start' | 'pitch'>, b: typeof a): number {
  return a.start - b.start || a.pitch - b.pitch;
}

/** Rounds to 0.1 ms. Further digits are below the analysis resolution, and only enlarge files. */
export function roundSeconds(seconds: number): number {
  return Math.round(seconds * 1e4) / 1e4;
}

/** Returns the latest `end` of `spans`, or `minSeconds` if that is later. */
export function findLatestEnd(spans: Pick<Span, 'end'>[], minSeconds = 0): number {
  return spans.reduce((latest, { end }) => Math.max(latest, end), minSeconds);
}

/** Returns one list of notes for each source index, in the input order. */
export function groupBySource<Item extends Pick<Note, 'source'>>(
  notes: Item[],
  sourceCount: number,
): Item[][] {
  const groups = Array.from({ length: sourceCount }, (): Item[] => []);
  for (const note of notes) groups[note.source]?.push(note);
  return groups;
}
