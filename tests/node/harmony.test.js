import { analyseNotes } from '../../dist/node.js';
import { createNote, createSequence } from '../support/scores.js';
import { createTune } from '../support/tunes.js';

const PIANO = [{ name: 'piano', program: 0 }];
const GRID = { tempo: 120, metre: 4, downbeat: 0, steady: true };

const listValues = (changes) => changes.map(({ value }) => value);
const listNames = ({ chords }) => chords.map(({ name }) => name).join(' ');

/** Analyses one bar of each of `chords` at 120 beats per minute, struck every `stepSeconds`. */
function analyseChords(chords, stepSeconds = 0.5) {
  const notes = chords.flatMap((pitches, bar) =>
    createSequence(2 / stepSeconds, stepSeconds, 2 * bar).flatMap((start) =>
      pitches.map((pitch) => createNote(start, start + 0.95 * stepSeconds, pitch)),
    ),
  );
  return analyseNotes({ notes, sources: PIANO }, GRID);
}

test.each([
  [2, 100, 'A major'],
  [2, 132, 'A major'],
  [1, 100, 'Ab major'],
])('the last eight bars, %i semitones up at %i bpm, are in %s', async (semitones, tempo, key) => {
  const { notes, sources, downbeats } = createTune([
    { tonic: 7, barCount: 24, tempo },
    { tonic: 7 + semitones, tempo },
  ]);
  const { keys } = await analyseNotes({ notes, sources });
  expect(listValues(keys)).toEqual(['G major', key]);
  expect(keys[1].time).toBeCloseTo(downbeats[24], 1);
});

test.each([48, 51, 54, 57])('held triads on the tonic %i have no seventh', async (tonic) => {
  const createTriad = (root, third) => [0, third, 7].map((interval) => tonic + root + interval);
  const triads = [createTriad(0, 4), createTriad(2, 3), createTriad(-5, 4), createTriad(0, 4)];
  const { chords } = await analyseChords(triads, 2);
  expect(chords.map(({ label }) => label.split(':')[1])).toEqual(['maj', 'min', 'maj', 'maj']);
});

test('chords with no third are power chords', async () => {
  const chords = [40, 43, 45, 40, 48, 47, 45, 40].map((root) => [root, root + 7, root + 12]);
  const result = await analyseChords(chords, 0.25);
  expect(listNames(result)).toBe('E5 G5 A5 E5 C5 B5 A5 E5');
  expect(result.chords[0].label).toBe('E:5');
  expect(result.key).toBe('E minor');
});

test('a blues has dominant sevenths, in the key of its first chord', async () => {
  const roots = [45, 45, 45, 45, 50, 50, 45, 45, 52, 50, 45, 45];
  const result = await analyseChords(roots.map((root) => [0, 10, 16, 19].map((n) => root + n)));
  expect(listNames(result)).toBe('A7 D7 A7 E7 D7 A7');
  expect(listValues(result.keys)).toEqual(['A major']);
});

test('a complete chord has a higher confidence than a bass note alone', async () => {
  const [complete, bassAlone] = await Promise.all(
    [[48, 60, 64, 67], [48]].map(async (pitches) => (await analyseChords([pitches])).chords[0]),
  );
  expect(complete.confidence).toBeGreaterThan(bassAlone.confidence);
  expect(complete.confidence).toBeLessThanOrEqual(1);
  expect(bassAlone.confidence).toBeGreaterThan(0);
});

describe('a third that one repeat lacks comes from the others', () => {
  async function expectEveryVerseToHave(name, third) {
    const createVerse = (chord) => [[48, 60, 64, 67], chord, [41, 60, 65, 69], [43, 59, 62, 67]];
    const verse = createVerse([45, 57, third, 64]);
    const result = await analyseChords([
      ...verse,
      ...verse,
      ...createVerse([45, 57, 64]),
      ...verse,
    ]);
    expect(listNames(result)).toBe(Array(4).fill(`C ${name} F G`).join(' '));
  }

  test('in a diatonic chord', () => expectEveryVerseToHave('Am', 60));

  test('in a chromatic chord', () => expectEveryVerseToHave('A', 61));
});
