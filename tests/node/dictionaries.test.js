import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  calibrate,
  createTranscriber,
  toMidi,
  toWav,
  trainDictionary,
  transcribe,
} from '../../dist/node.js';
import {
  computeNoteF1,
  decodeToMono,
  readReferenceNotes,
  PRELUDE,
  SAMPLE_RATE,
  ROOT,
  createTempDirectory,
  synthesizeTones,
} from '../support/audio.js';
import { runCli } from '../support/cli.js';

const createNoteAudio = (pitch) => ({
  samples: synthesizeTones([{ pitch, start: 0.05, end: 0.6 }], 0.7),
  sampleRate: SAMPLE_RATE,
});
/** `pitchesByName` maps each file name to the pitch that sounds in it. */
const createNoteFiles = (pitchesByName) =>
  Object.entries(pitchesByName).map(([name, pitch]) => ({ name, audio: createNoteAudio(pitch) }));
const melody = [57, 60, 64, 69, 65, 62].map((pitch, index) => ({
  pitch,
  start: 0.2 + index / 2,
  end: 0.6 + index / 2,
}));
const melodyAudio = { samples: synthesizeTones(melody, 3.4), sampleRate: SAMPLE_RATE };
const notes = createNoteFiles({ A3: 57, C4: 60, 'D#4': 63, 'F#4': 66, A4: 69 });

test.each(['full', 'svd', 'cur', 'columns', 'skeleton'])(
  'a %s dictionary detects a melody that includes untrained pitches',
  async (method) => {
    const dictionary = await trainDictionary(notes, {
      method,
      rows: 170,
      selection: 'leverage',
    });
    expect(dictionary.warnings).toEqual([]);
    expect(computeNoteF1(melody, (await transcribe(melodyAudio, { dictionary })).notes)).toBe(1);
  },
);

test("the poster's settings detect the melody", async () => {
  const dictionary = await trainDictionary(notes, { spectrum: 'linear', rank: 40, columns: 300 });
  const result = await transcribe(melodyAudio, {
    dictionary,
    method: 'threshold',
    start: 'random',
    shortestNote: 0.15,
    tolerance: 1e-3,
  });
  expect(computeNoteF1(melody, result.notes, 0.08)).toBeGreaterThan(0.85);
});

test('training is deterministic for a seed, and differs between seeds', async () => {
  const trainWithSeed = async (seed) =>
    Buffer.from(
      (await trainDictionary(notes.slice(2, 3), { selection: 'leverage', columns: 88, seed }))
        .bytes,
    );
  expect((await trainWithSeed(1)).equals(await trainWithSeed(1))).toBe(true);
  expect((await trainWithSeed(1)).equals(await trainWithSeed(2))).toBe(false);
});

test('pitches are parsed from the file names of common sample libraries', async () => {
  const names = {
    'C4.wav': 60,
    'D#3vH.flac': 51,
    'Db3.wav': 49,
    'PianoBb4_mf2.aif': 70,
    'As4.ogg': 70,
    '060.wav': 60,
    'grand_v100_64.wav': 64,
    'MAPS_ISOL_NO_F_S0_M67_ENSTDkCl.wav': 67,
    'harp_e4.wav': 64,
  };
  expect((await trainDictionary(createNoteFiles(names))).warnings).toEqual([]);
});

test('pitch labels that disagree with the audio give warnings', async () => {
  const dictionary = await trainDictionary(
    createNoteFiles({ A2: 57, C3: 60, E3: 64, A3: 69, G3: 62, noise: 60 }),
  );
  expect(dictionary.warnings).toEqual([
    expect.stringContaining('noise has no pitch'),
    expect.stringContaining('an octave higher'),
    expect.stringContaining('G3 sounds like D4, not G4'),
  ]);
  expect(
    computeNoteF1(
      melody,
      (await transcribe(melodyAudio, { dictionary, method: 'threshold', shortestNote: 0.15 }))
        .notes,
      0.08,
    ),
  ).toBe(1);
});

test('version 1 model files load in createTranscriber and transcribe', async () => {
  const dictionary = join(ROOT, 'tests/fixtures/version-1.dictionary');
  const stream = await createTranscriber({ sampleRate: SAMPLE_RATE, dictionary });
  expect(computeNoteF1(melody, [...stream.push(melodyAudio.samples), ...stream.flush()])).toBe(1);
  const eigeninstruments = join(ROOT, 'tests/fixtures/version-1.eigeninstruments');
  expect(
    computeNoteF1(
      melody,
      (await transcribe(melodyAudio, { eigeninstruments, instruments: ['pluck'] })).notes,
    ),
  ).toBe(1);
});

test.each([
  ['cut off', (bytes) => bytes.subarray(0, 500)],
  ['corrupt', (bytes) => bytes.with(900, bytes[900] ^ 1)],
  ['newer', (bytes) => bytes.with(4, 2)],
  ['other kind', () => readFileSync(PRELUDE)],
])('a dictionary that is %s is rejected with BAD_MODEL', async (cause, corrupt) => {
  const dictionary = corrupt(readFileSync(join(ROOT, 'tests/fixtures/version-1.dictionary')));
  await expect(transcribe(melodyAudio, { dictionary })).rejects.toMatchObject({
    code: 'BAD_MODEL',
    message: expect.stringContaining(cause),
  });
});

test('calibrating makes the threshold method more accurate, with or without notes', async () => {
  const reference = readReferenceNotes(PRELUDE);
  const score = {
    notes: reference.map((note) => ({ ...note, velocity: 80, source: 0 })),
    sources: [{ name: '', program: 0 }],
  };
  const audio = {
    samples: decodeToMono(PRELUDE, SAMPLE_RATE, '-af', 'highpass=700'),
    sampleRate: SAMPLE_RATE,
  };
  const measureF1 = async (options) =>
    computeNoteF1(
      reference,
      (await transcribe(audio, { method: 'threshold', ...options })).notes,
      0.08,
    );
  const baselineF1 = await measureF1({});
  expect(await measureF1({ dictionary: await calibrate(audio) })).toBeGreaterThan(baselineF1);
  expect(
    await measureF1({ dictionary: await calibrate([{ audio, notes: toMidi(score) }]) }),
  ).toBeGreaterThan(baselineF1);
  const adapted = await transcribe(audio, { adapt: true });
  expect(adapted).toEqual(await transcribe(audio, { dictionary: await calibrate(audio) }));
});

test('the train and calibrate commands write a dictionary that transcribe loads', async () => {
  const directory = createTempDirectory();
  mkdirSync(join(directory, 'notes'));
  for (const { name, audio } of notes)
    writeFileSync(join(directory, `notes/${name}.WAV`), toWav(audio));
  for (const name of ['._C4.wav', 'README.txt'])
    writeFileSync(join(directory, 'notes', name), 'junk');
  expect(runCli(directory, 'train', 'notes', '-o', 'custom')).toMatchObject({
    status: 0,
    stderr: '',
  });
  expect(runCli(directory, 'train', 'notes', '-o', 'notes/C4.WAV').stderr).toContain(
    'would be lost',
  );

  copyFileSync(PRELUDE, join(directory, 'song.mp3'));
  writeFileSync(join(directory, 'song.mid'), toMidi(await transcribe(melodyAudio)));
  expect(runCli(directory, 'calibrate', 'song.mp3', '-o', 'custom').stderr).toContain(
    'not aligned',
  );
  expect(
    runCli(directory, 'transcribe', 'song.mp3', '--dictionary=custom', '--format=json').status,
  ).toBe(0);
  expect(
    computeNoteF1(
      readReferenceNotes(PRELUDE),
      JSON.parse(readFileSync(join(directory, 'song.json'))).notes,
    ),
  ).toBeGreaterThan(0.9);
});
