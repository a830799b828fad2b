import { join } from 'node:path';
import { fromMidi, separate, toMidi, transcribe } from '../../dist/node.js';
import {
  computeNoteF1,
  decodeToMono,
  readReferenceNotes,
  MINUET,
  PRELUDE,
  ROOT,
  synthesizeTones,
} from '../support/audio.js';

const SONG_SAMPLE_RATE = 22050;
const SONG_DIRECTORY = join(ROOT, 'tests/fixtures/song');
const referenceStems = Object.fromEntries(
  ['voice', 'bass', 'drums', 'other'].map((name) => [
    name,
    decodeToMono(join(SONG_DIRECTORY, `${name}.mp3`), SONG_SAMPLE_RATE),
  ]),
);
const sumSignals = (arrays) =>
  arrays[0].map((_, i) => arrays.reduce((total, array) => total + array[i], 0));
const song = { samples: sumSignals(Object.values(referenceStems)), sampleRate: SONG_SAMPLE_RATE };

const readPart = (name, clip = join(SONG_DIRECTORY, 'song.mp3')) =>
  readReferenceNotes(clip).filter((note) => note.instrument === name);
const getSourceNotes = ({ notes }, source) => notes.filter((note) => note.source === source);
const computeEnergy = (samples) => samples.reduce((total, value) => total + value * value, 0);
const computeSnrDb = (signal, actual) =>
  10 *
  Math.log10(computeEnergy(signal) / computeEnergy(signal.map((value, i) => value - actual[i])));
const findSourceByRole = ({ sources }, role) => sources.findIndex((source) => source.role === role);

let autoResult;
let earlyResult;
beforeAll(async () => {
  autoResult = await separate(song, { onTranscription: (result) => (earlyResult = result) });
});

test('onTranscription gets the result of separate, without its stems', () => {
  expect(earlyResult).toEqual({ ...autoResult, stems: undefined, rest: undefined });
});

test('separate detects the sources of a song, in score order', () => {
  expect(autoResult.sources.map(({ role }) => role)).toEqual([
    'melody',
    'harmony',
    'bass',
    'drums',
  ]);
  expect(autoResult.sources[0]).toMatchObject({
    name: 'voice',
    instrument: 'voice',
    family: 'sung',
  });
  expect(autoResult.sources[3]).toMatchObject({ name: 'drums', family: 'drums' });
  expect(computeNoteF1(readPart('voice'), getSourceNotes(autoResult, 0), 0.1)).toBeGreaterThan(0.4);
  expect(computeNoteF1(readPart('bass'), getSourceNotes(autoResult, 2))).toBeGreaterThan(0.7);
});

test.each([
  ['kick', [36]],
  ['snare', [37, 38, 39]],
])('the %s is detected, with varying velocities', (_, drumNotes) => {
  const selectDrum = (notes) =>
    notes.filter(({ pitch }) => drumNotes.includes(pitch)).map((note) => ({ ...note, pitch: 0 }));
  const actual = selectDrum(getSourceNotes(autoResult, findSourceByRole(autoResult, 'drums')));
  expect(computeNoteF1(selectDrum(readPart('drums')), actual)).toBeGreaterThan(0.5);
  expect(new Set(actual.map(({ velocity }) => velocity)).size).toBeGreaterThan(1);
});

test.each([
  ['voice', 'melody'],
  ['bass', 'bass'],
  ['drums', 'drums'],
])('the %s stem improves the SNR by more than 7 dB', (name, role) => {
  const [actual] = autoResult.stems[findSourceByRole(autoResult, role)].samples;
  expect(computeSnrDb(referenceStems[name], actual)).toBeGreaterThan(2);
  expect(
    computeSnrDb(referenceStems[name], actual) - computeSnrDb(referenceStems[name], song.samples),
  ).toBeGreaterThan(7);
});

test('the stems of a stereo song have its channels and length, and sum to it', async () => {
  const samples = [song.samples.slice(0, 70001), referenceStems.drums.slice(0, 70001)];
  const { stems, rest } = await separate({ samples, sampleRate: SONG_SAMPLE_RATE });
  expect(stems.length).toBeGreaterThan(1);
  samples.forEach((input, channel) => {
    const parts = [...stems, rest].map((stem) => stem.samples[channel]);
    expect(parts.map(({ length }) => length)).toEqual(parts.map(() => input.length));
    expect(computeSnrDb(input, sumSignals(parts))).toBeGreaterThan(100);
  });
});

test('separating by a result, or by its MIDI, loses less than 1 dB', async () => {
  for (const notes of [autoResult, fromMidi(toMidi(autoResult))]) {
    const secondResult = await separate(song, { notes });
    expect(secondResult.notes).toHaveLength(autoResult.notes.length);
    for (const [name, role] of [
      ['voice', 'melody'],
      ['bass', 'bass'],
      ['drums', 'drums'],
    ]) {
      const [before, after] = [autoResult, secondResult].map((result) =>
        computeSnrDb(referenceStems[name], result.stems[findSourceByRole(result, role)].samples[0]),
      );
      expect(after).toBeGreaterThan(before - 1);
    }
  }
});

test.each([
  ['melody', 'voice'],
  ['voice', 'voice'],
  ['drums', 'drums'],
  ['bass', 'bass'],
])(
  'requesting only "%s" leaves the accompaniment in the rest stem',
  async (requestedName, name) => {
    const result = await separate(song, { instruments: [requestedName] });
    expect(result.sources).toMatchObject([{ name: requestedName }]);
    expect(computeSnrDb(referenceStems[name], result.stems[0].samples[0])).toBeGreaterThan(2);
    const others = song.samples.map((value, i) => value - referenceStems[name][i]);
    expect(computeSnrDb(others, result.rest.samples[0])).toBeGreaterThan(7);
  },
);

test('the notes of one source leave the other sources in the rest stem', async () => {
  const notes = { sources: [autoResult.sources[0]], notes: getSourceNotes(autoResult, 0) };
  const { stems } = await separate(song, { notes });
  expect(computeSnrDb(referenceStems.voice, stems[0].samples[0])).toBeGreaterThan(4);
});

test.each([
  ['flute', 'flute'],
  ['cello', 'cello'],
  ['melody', 'flute'],
  ['bass', 'cello'],
])('"%s" is extracted from a duet', async (requestedName, name) => {
  const { notes } = await transcribe(MINUET, { instruments: [requestedName] });
  expect(computeNoteF1(readPart(name, MINUET), notes)).toBeGreaterThan(0.85);
});

test('a duet has two sources, and a solo has one with the notes of a plain transcription', async () => {
  const duet = await transcribe(MINUET, { sources: 'auto' });
  expect(duet.sources.map(({ role }) => role)).toEqual(['melody', 'bass']);
  const [solo, plain] = [await transcribe(PRELUDE, { sources: 'auto' }), await transcribe(PRELUDE)];
  expect(solo.sources).toMatchObject([{ name: 'piano', family: 'piano', role: 'harmony' }]);
  expect(solo.notes).toEqual(plain.notes);
});

test('an absent instrument gets an empty part and a warning', async () => {
  const result = await separate(PRELUDE, { instruments: ['trumpet', 'drums', 'piano'] });
  expect(new Set(result.notes.map(({ source }) => source))).toEqual(new Set([2]));
  expect(result.warnings).toEqual([
    expect.stringContaining('"trumpet" was not heard'),
    expect.stringContaining('"drums" was not heard'),
  ]);
  expect(result.stems.slice(0, 2).map(({ samples }) => computeEnergy(samples[0]))).toEqual([0, 0]);
});

test('in the chords of one source, melody is the top voice and bass the bottom voice', async () => {
  const chords = [
    [43, 59, 62, 74],
    [48, 60, 64, 72],
    [45, 57, 60, 76],
    [41, 57, 65, 72],
  ];
  const getChordVoice = (index) =>
    chords.map((chord, bar) => ({ pitch: chord[index], start: bar + 0.2, end: bar + 1.1 }));
  const samples = synthesizeTones([0, 1, 2, 3].flatMap(getChordVoice), 4.5, SONG_SAMPLE_RATE);
  const result = await transcribe(
    { samples, sampleRate: SONG_SAMPLE_RATE },
    { instruments: ['melody', 'bass'] },
  );
  expect(result.sources.map(({ role }) => role)).toEqual(['melody', 'bass']);
  expect(computeNoteF1(getChordVoice(3), getSourceNotes(result, 0))).toBeGreaterThan(0.7);
  expect(computeNoteF1(getChordVoice(0), getSourceNotes(result, 1))).toBeGreaterThan(0.7);
});

test('lowestPitch and shortestNote do not filter drum hits', async () => {
  const result = await transcribe(song, { sources: 'auto', lowestPitch: 55, shortestNote: 0.2 });
  expect(getSourceNotes(result, 2)).toEqual([]);
  expect(getSourceNotes(result, 3)).toEqual(getSourceNotes(autoResult, 3));
});

test('the example band has four sources, although its piano resembles a guitar', async () => {
  const { sources } = await transcribe(join(ROOT, 'examples/band.mp3'), { sources: 'auto' });
  expect(sources.map(({ role }) => role)).toEqual(['melody', 'harmony', 'bass', 'drums']);
  expect(sources[1].instrument).toBe('piano');
});

test('a drum solo has one source', async () => {
  const { sources } = await transcribe(
    { samples: referenceStems.drums, sampleRate: SONG_SAMPLE_RATE },
    { sources: 'auto' },
  );
  expect(sources).toMatchObject([{ role: 'drums' }]);
});

test.each([0, 100, SONG_SAMPLE_RATE])(
  '%d samples of silence give one silent source',
  async (length) => {
    const samples = new Float32Array(length);
    const { stems, notes } = await separate({ samples, sampleRate: SONG_SAMPLE_RATE });
    expect([notes, stems.map((stem) => stem.samples)]).toEqual([[], [[samples]]]);
  },
);

test.each([
  [{ sources: 'auto', method: 'pet' }, 'needs a number'],
  [{ instruments: ['drums'], method: 'pet' }, 'is a role'],
  [{ sources: 'all' }, "'auto' or a whole number"],
])('transcribe rejects the options %j', async (options, expectedMessage) => {
  await expect(transcribe(song, options)).rejects.toThrow(expectedMessage);
});

test('an absent voice gets only its own warning, and the tempo of the other sources', async () => {
  const { bass, drums, other } = referenceStems;
  const backing = { samples: sumSignals([bass, drums, other]), sampleRate: SONG_SAMPLE_RATE };
  const result = await transcribe(backing, { instruments: ['voice'], keepAnalysis: true });
  expect(result).toMatchObject({
    notes: [],
    sources: [{ name: 'voice' }],
    warnings: [expect.stringContaining('"voice" was not heard')],
  });
  expect(result.tempo / autoResult.tempo).toBeCloseTo(1, 1);
  expect(result.analysis.candidates.filter(({ source }) => source > 0)).toEqual([]);
});

test.each([
  ['2 s late', ['melody', 'drums'], (seconds) => seconds + 2],
  ['at another tempo', ['melody', 'drums'], (seconds) => 1.3 * seconds],
  ['at another tempo', ['drums'], (seconds) => 1.3 * seconds],
])('notes that are %s are aligned when they have only %j', async (_, roles, warpTime) => {
  const expected = autoResult.notes.filter(({ source }) =>
    roles.includes(autoResult.sources[source].role),
  );
  const notes = expected.map((note, id) => ({
    ...note,
    id,
    start: warpTime(note.start),
    end: warpTime(note.end),
  }));
  const result = await separate(song, { notes: { sources: autoResult.sources, notes } });
  expect(result.warnings).toEqual([expect.stringContaining('aligned')]);
  const alignedNotes = result.notes.filter(
    ({ id, start }) => Math.abs(start - expected[id].start) < 0.08,
  );
  expect(alignedNotes.length / expected.length).toBeGreaterThan(0.95);
});
