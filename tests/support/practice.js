// Pieces and performances for the tests of compare() and createScoreFollower().
import { createNote } from './scores.js';

const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16];

/** Returns a seeded generator of integers below its argument. */
export function createRandomIntegers(seed) {
  let state = seed;
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

/** Returns random quarter notes in C major from C5, in 4/4 at 120 BPM, so a bar lasts 2 s. */
export function createMelody(barCount, seed = 1) {
  const drawInteger = createRandomIntegers(seed);
  return Array.from({ length: 4 * barCount }, (_, beat) =>
    createNote(beat / 2, (beat + 0.9) / 2, 72 + SCALE[drawInteger(SCALE.length)]),
  );
}

/** Returns the left hand for `createMelody`: eighth notes two octaves lower. */
export function createAccompaniment(barCount, seed = 2) {
  return createMelody(2 * barCount, seed).map(({ start, end, pitch }) =>
    createNote(start / 2, end / 2, pitch - 24),
  );
}

export const createPianoScore = (notes) => ({ notes, sources: [{ name: 'piano', program: 0 }] });

export const warpNotes = (notes, warpTime) =>
  notes.map((note) => ({ ...note, start: warpTime(note.start), end: warpTime(note.end) }));

export const transposeNotes = (notes, semitones) =>
  notes.map((note) => ({ ...note, pitch: note.pitch + semitones }));

/** Joins the passages `[start, end]` of `notes`. Each note gets its start as `referenceTime`. */
export function joinPassages(notes, passages, pauseSeconds = 0) {
  let time = 0;
  return passages.flatMap(([start, end]) => {
    const shift = time - start;
    time += end - start + pauseSeconds;
    const selected = notes
      .filter((note) => note.start >= start && note.start < end)
      .map((note) => ({ ...note, referenceTime: note.start }))
      .sort((a, b) => a.start - b.start);
    return warpNotes(selected, (seconds) => seconds + shift);
  });
}
