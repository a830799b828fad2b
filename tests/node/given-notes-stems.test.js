import { separate, toMidi, transcribe } from '../../dist/node.js';
import {
  computeNoteF1,
  decodeToMono,
  readReferenceNotes,
  MINUET,
  PRELUDE,
  SAMPLE_RATE,
} from '../support/audio.js';

const INSTRUMENTS = ['flute', 'cello'];
const minuet = { samples: decodeToMono(MINUET), sampleRate: SAMPLE_RATE };
const computeEnergy = (samples) => samples.reduce((sum, value) => sum + value * value, 0);
const computeRestEnergyFraction = ({ rest }) =>
  computeEnergy(rest.samples[0]) / computeEnergy(minuet.samples);

const readScore = (file, warpTime = (seconds) => seconds) => ({
  sources: [
    { name: 'flute', program: 73 },
    { name: 'cello', program: 42 },
  ],
  notes: readReferenceNotes(file).map(({ start, end, pitch, instrument }) => ({
    ...{ start: warpTime(start), end: warpTime(end), pitch, velocity: 80 },
    source: Math.max(0, INSTRUMENTS.indexOf(instrument)),
  })),
});

test.each([
  ['1.5 s late', (seconds) => seconds + 1.5],
  ['at another tempo', (seconds) => 1.35 * seconds],
  ['with rubato', (seconds) => 0.8 * seconds + 0.4 * Math.sin(seconds / 2) + 0.5],
])('a MIDI file that is %s is aligned, and leaves little in the rest stem', async (_, warpTime) => {
  const result = await separate(minuet, { notes: toMidi(readScore(MINUET, warpTime)) });
  expect(computeNoteF1(readReferenceNotes(MINUET), result.notes)).toBeGreaterThan(0.85);
  expect(computeRestEnergyFraction(result)).toBeLessThan(0.03);
  expect(result.warnings).toEqual([expect.stringContaining('aligned')]);
});

test('the notes of a complete piece separate an excerpt of it', async () => {
  const [start, end] = [3, 11];
  const excerpt = {
    samples: minuet.samples.slice(start * SAMPLE_RATE, end * SAMPLE_RATE),
    sampleRate: SAMPLE_RATE,
  };
  const { rest } = await separate(excerpt, { notes: readScore(MINUET) });
  expect(computeEnergy(rest.samples[0]) / computeEnergy(excerpt.samples)).toBeLessThan(0.03);
});

test('notes of another piece are rejected with BAD_NOTES', async () => {
  await expect(separate(minuet, { notes: readScore(PRELUDE) })).rejects.toMatchObject({
    code: 'BAD_NOTES',
    message: expect.stringContaining('do not fit the recording'),
  });
});

test('notes that are in time are returned unchanged, with their timeline', async () => {
  const input = await transcribe(minuet, { sources: 2, tempo: 62, metre: '6/8', key: 'Eb minor' });
  const result = await separate(minuet, { notes: input });
  for (const field of ['notes', 'tempo', 'metre', 'key', 'beats', 'downbeats', 'timeSignatures'])
    expect(result[field]).toEqual(input[field]);
  expect(result.warnings).toEqual([]);
});

test('tempo, metre and key are preserved without beats, and options override them', async () => {
  const notes = { ...readScore(MINUET), tempo: 62, metre: 2, key: 'Eb minor' };
  expect(await separate(minuet, { notes })).toMatchObject({ tempo: 62, metre: 2, key: 'Eb minor' });
  expect(await separate(minuet, { notes, key: 'A major' })).toMatchObject({ key: 'A major' });
});

test("the user's fields on the result, its sources and its notes are preserved", async () => {
  for (const delay of [0, 1.5]) {
    const score = readScore(MINUET, (seconds) => seconds + delay);
    const input = {
      title: 'Minuet',
      sources: score.sources.map((source) => ({ ...source, colour: source.name })),
      notes: score.notes.map((note, id) => ({ ...note, id, isLengthExact: true })),
    };
    const result = await separate(minuet, { notes: input, keepAnalysis: true });
    expect(result).toMatchObject({ title: 'Minuet', sources: input.sources });
    const selectFields = ({ id, pitch, source, isLengthExact }) => ({
      id,
      pitch,
      source,
      isLengthExact,
    });
    for (const notes of [result.notes, result.analysis.candidates])
      expect(notes.map(selectFields).sort((a, b) => a.id - b.id)).toEqual(
        input.notes.map(selectFields),
      );
  }
});

test('the stems of an earlier result are not copied to a streamed result', async () => {
  const excerpt = { samples: minuet.samples.slice(0, 2 * SAMPLE_RATE), sampleRate: SAMPLE_RATE };
  const result = await separate(excerpt, { notes: await separate(excerpt), onStems: () => {} });
  expect(Object.keys(result).filter((name) => ['stems', 'rest'].includes(name))).toEqual([]);
});

test.each([1, Infinity])('up to %d notes on silence are rejected with BAD_NOTES', async (count) => {
  const silence = { samples: new Float32Array(2 * SAMPLE_RATE), sampleRate: SAMPLE_RATE };
  const { sources, notes } = readScore(MINUET);
  const input = { version: 1, duration: 2, sources, notes: notes.slice(0, count) };
  await expect(separate(silence, { notes: input })).rejects.toMatchObject({
    code: 'BAD_NOTES',
    message: expect.stringContaining('silent'),
  });
});

test('an empty list of notes does not warn that the recording has no pitch', async () => {
  const samples = minuet.samples.slice(0, 3 * SAMPLE_RATE).map((value) => 10 * value);
  const audio = { samples, sampleRate: SAMPLE_RATE };
  const { warnings } = await separate(audio, { notes: { notes: [], sources: [] } });
  expect(warnings).toEqual([expect.stringContaining('No notes')]);
});
