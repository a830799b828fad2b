import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { parseMidi } from 'midi-file';
import {
  listInstruments,
  separate,
  toMidi,
  toWav,
  transcribe,
  trainEigeninstruments,
} from '../../dist/node.js';
import {
  computeNoteF1,
  decodeToMono,
  readReferenceNotes,
  MINUET,
  PRELUDE,
  SAMPLE_RATE,
  repeatSamples,
  createTempDirectory,
  synthesizeTones,
} from '../support/audio.js';
import { runCli } from '../support/cli.js';

const getSourceNotes = (result, source) => result.notes.filter((note) => note.source === source);
const readPart = (name) => readReferenceNotes(MINUET).filter((note) => note.instrument === name);
const computeEnergy = (samples) => samples.reduce((sum, value) => sum + value * value, 0);
const subtractSignals = (a, b) => a.map((value, i) => value - b[i]);
const computeSnrDb = (signal, error) =>
  10 * Math.log10(computeEnergy(signal) / computeEnergy(error));

/** Two melodies that cross repeatedly: one has all harmonics, and the other only the odd ones. */
const createMelody = (pitches) =>
  pitches.map((pitch, index) => ({ pitch, start: 0.6 * index + 0.2, end: 0.6 * index + 0.75 }));
const melodies = [
  createMelody([60, 62, 65, 67, 69, 67, 64, 60, 59, 62, 65, 69, 67, 62]),
  createMelody([69, 67, 62, 59, 60, 64, 67, 69, 67, 65, 60, 59, 62, 65]),
];
const melodySignals = melodies.map((notes, odd) =>
  synthesizeTones(notes, 9, SAMPLE_RATE, { decay: 0, harmonics: 40, step: 1 + odd }),
);
const crossingDuet = {
  samples: melodySignals[0].map((value, i) => value + melodySignals[1][i]),
  sampleRate: SAMPLE_RATE,
};

test('each requested instrument gets its notes, MIDI track and program, in any order or case', async () => {
  const result = await transcribe(MINUET, { instruments: ['CELLO', 'flute'] });
  expect(computeNoteF1(readPart('cello'), getSourceNotes(result, 0))).toBeGreaterThan(0.85);
  expect(computeNoteF1(readPart('flute'), getSourceNotes(result, 1))).toBeGreaterThan(0.85);
  const events = parseMidi(toMidi(result)).tracks.flat();
  expect(events.filter((e) => e.type === 'trackName').map((e) => e.text)).toEqual([
    'CELLO',
    'flute',
  ]);
  expect(events.filter((e) => e.type === 'programChange').map((e) => e.programNumber)).toEqual([
    42, 73,
  ]);
});

test('sources: 2 orders the sources by descending pitch, and infers their instruments', async () => {
  const result = await transcribe(MINUET, { sources: 2 });
  expect(result.sources).toMatchObject([
    { name: 'source-1', instrument: 'flute' },
    { name: 'source-2' },
  ]);
  expect(computeNoteF1(readPart('cello'), getSourceNotes(result, 1))).toBeGreaterThan(0.85);
});

test.each([[{ sources: 2 }], [{ instruments: ['oboe', 'oboe'] }]])(
  'crossing voices are assigned to separate sources with %j',
  async (options) => {
    const result = await transcribe(crossingDuet, options);
    const computeBestF1 = (notes) =>
      Math.max(...[0, 1].map((source) => computeNoteF1(notes, getSourceNotes(result, source))));
    expect(Math.min(...melodies.map(computeBestF1))).toBeGreaterThan(0.85);
  },
);

test('a piano that accompanies a flute is assigned its chords', async () => {
  const flute = decodeToMono(MINUET, SAMPLE_RATE, '-af', 'highpass=330,highpass=330,highpass=330');
  const samples = decodeToMono(PRELUDE).map((value, i) => value + flute[i]);
  const result = await transcribe(
    { samples, sampleRate: SAMPLE_RATE },
    { instruments: ['piano', 'flute'] },
  );
  expect(computeNoteF1(readReferenceNotes(PRELUDE), getSourceNotes(result, 0))).toBeGreaterThan(
    0.7,
  );
});

test('source indices are consistent over 30 minutes', async () => {
  const clip = decodeToMono(MINUET, 8000);
  const result = await transcribe(
    { samples: repeatSamples(clip, 72), sampleRate: 8000 },
    { sources: 2 },
  );
  const repeatSeconds = clip.length / 8000;
  for (const first of [0, 35 * repeatSeconds, 71 * repeatSeconds]) {
    const notes = getSourceNotes(result, 0).filter(
      ({ start }) => start >= first && start < first + repeatSeconds,
    );
    const shifted = notes.map((note) => ({ ...note, start: note.start - first }));
    expect(computeNoteF1(readPart('flute'), shifted)).toBeGreaterThan(0.8);
  }
});

test('common instrument names and aliases are accepted, and a misspelling gets suggestions', async () => {
  const names = await listInstruments();
  expect(names.length).toBeGreaterThanOrEqual(33);
  expect(names).toEqual(expect.arrayContaining(['piano', 'guitar', 'saxophone', 'voice', 'horn']));
  await expect(transcribe(MINUET, { instruments: ['clarnet'] })).rejects.toThrow(
    'The nearest are: clarinet',
  );
  const { sources } = await transcribe(crossingDuet, {
    instruments: ['Alto_Sax', 'French horn', 'alto_sax'],
  });
  expect(sources.map(({ name, program }) => `${name} ${program}`)).toEqual([
    'Alto_Sax 65',
    'French horn 60',
    'alto_sax-2 65',
  ]);
});

test.each([
  [{ sources: 9 }, 'from 1 to 8'],
  [{ instruments: 'violin' }, 'a list'],
  [{ instruments: ['violin'], sources: 2 }, 'one or the other'],
  [{ sources: 2, alpha: 2 }, '"alpha" does not apply'],
  [{ sources: 2, method: 'pet-fixed' }, 'needs "instruments"'],
])('transcribe rejects the options %j', async (options, expectedMessage) => {
  await expect(transcribe(crossingDuet, options)).rejects.toThrow(expectedMessage);
});

test.each(['pet', 'pet-init', 'pet-fixed', 'subspace-nmf', 'nmf'])(
  '%s returns a joint distribution that sums to 1',
  async (method) => {
    const audio = {
      samples: synthesizeTones([{ pitch: 69, start: 0.2, end: 0.8 }], 1),
      sampleRate: SAMPLE_RATE,
    };
    const { joint } = await transcribe(audio, {
      method,
      instruments: ['violin', 'cello'],
      joint: true,
    });
    const both = joint.sources[0].map((value, i) => value + joint.sources[1][i]);
    for (const source of joint.sources)
      expect(source.reduce((sum, value) => sum + value)).toBeCloseTo(1, 4);
    expect(joint.lowestPitch + (both.indexOf(Math.max(...both)) % joint.pitchCount)).toBe(69);
  },
);

test('user-trained eigeninstruments distinguish their instruments', async () => {
  const createTrainingNotes = (step) =>
    [60, 63, 66, 69].map((pitch) => {
      const samples = synthesizeTones([{ pitch, start: 0, end: 0.6 }], 0.7, SAMPLE_RATE, {
        decay: 0,
        harmonics: 40,
        step,
      });
      return { pitch, audio: { samples, sampleRate: SAMPLE_RATE } };
    });
  const eigeninstruments = await trainEigeninstruments({
    buzz: createTrainingNotes(1),
    hollow: createTrainingNotes(2),
  });
  for (const method of ['decoder', 'pet-fixed']) {
    const result = await transcribe(crossingDuet, {
      eigeninstruments,
      method,
      shortestNote: 0.15,
      instruments: ['hollow', 'buzz'],
    });
    expect(computeNoteF1(melodies[1], getSourceNotes(result, 0), 0.1)).toBeGreaterThan(0.85);
  }
});

test('stems preserve sample rate, length, channels and treble, and sum to the input', async () => {
  const samples = [crossingDuet.samples, crossingDuet.samples.map((value) => -value / 2)];
  const progress = [];
  const { stems, rest } = await separate(
    { samples, sampleRate: SAMPLE_RATE },
    { sources: 2, onProgress: (p) => progress.push(p) },
  );
  samples.forEach((input, channel) => {
    const residual = [...stems, rest].reduce(
      (total, stem) => subtractSignals(total, stem.samples[channel]),
      input,
    );
    expect(computeSnrDb(input, residual)).toBeGreaterThan(100);
  });
  const applyHighPass = (audio) =>
    [1, 2, 3, 4, 5, 6].reduce((total) => subtractSignals(total.subarray(1), total), audio);
  for (const voice of melodySignals) {
    const errors = stems.map((stem) => subtractSignals(stem.samples[0], voice));
    const error = errors.sort((a, b) => computeEnergy(a) - computeEnergy(b))[0];
    expect(computeSnrDb(voice, error)).toBeGreaterThan(10);
    expect(computeSnrDb(applyHighPass(voice), applyHighPass(error))).toBeGreaterThan(4);
  }
  expect(rest).toMatchObject({
    sampleRate: SAMPLE_RATE,
    samples: [{ length: 9 * SAMPLE_RATE }, { length: 9 * SAMPLE_RATE }],
  });
  expect(progress).toEqual([...progress].sort((a, b) => a - b));
});

test('the option notes determines the stems, as an object or as MIDI', async () => {
  const notes = melodies.flatMap((melody, index) =>
    melody.map((note) => ({ ...note, velocity: 80, source: 1 - index })),
  );
  const score = {
    notes,
    sources: [
      { name: 'odd', program: 71 },
      { name: 'all', program: 68 },
    ],
  };
  for (const input of [score, toMidi(score)]) {
    const result = await separate(crossingDuet, { notes: input });
    expect(result.sources).toMatchObject(score.sources);
    expect(
      computeSnrDb(melodySignals[0], subtractSignals(result.stems[1].samples[0], melodySignals[0])),
    ).toBeGreaterThan(10);
  }
});

test.each([0, 100, SAMPLE_RATE])('%d samples of silence give silent stems', async (length) => {
  const samples = new Float32Array(length);
  const { stems, notes } = await separate({ samples, sampleRate: SAMPLE_RATE }, { sources: 3 });
  expect([notes, stems.map((stem) => stem.samples)]).toEqual([
    [],
    [[samples], [samples], [samples]],
  ]);
});

const shortDuet = { ...crossingDuet, samples: crossingDuet.samples.slice(0, 2 * SAMPLE_RATE) };
const givenNote = { start: 0, end: 1, pitch: 60, velocity: 80, source: 0 };

test.each([
  ['sources', { sources: 2 }],
  ['a PET method', { sources: 2, method: 'pet', iterations: 2, joint: true }],
  ['notes', { notes: { notes: [givenNote], sources: [{ name: 'oboe', program: 68 }] } }],
])('with %s, the stems wait for an async onTranscription', async (_, options) => {
  const events = [];
  const result = await separate(shortDuet, {
    ...options,
    async onTranscription(transcription) {
      await setTimeout(50);
      events.push(transcription);
    },
    onStems: () => events.push('stems'),
  });
  expect(events).toEqual([result, 'stems']);
});

test('aborting in onTranscription rejects with CANCELLED, and renders no stems', async () => {
  const controller = new AbortController();
  const chunks = [];
  const call = separate(shortDuet, {
    signal: controller.signal,
    onTranscription: () => controller.abort(),
    onStems: (chunk) => chunks.push(chunk),
  });
  await expect(call).rejects.toMatchObject({ code: 'CANCELLED' });
  expect(chunks).toEqual([]);
});

test('aborting in onStems rejects with CANCELLED', async () => {
  const controller = new AbortController();
  const call = separate(crossingDuet, {
    sources: 2,
    signal: controller.signal,
    onStems: () => controller.abort(),
  });
  await expect(call).rejects.toMatchObject({ code: 'CANCELLED' });
});

test('the separate command writes unclipped stems, with sanitised file names', async () => {
  const directory = createTempDirectory();
  const loud = { samples: crossingDuet.samples.map((value) => 5 * value), sampleRate: SAMPLE_RATE };
  writeFileSync(join(directory, 'duet.wav'), toWav(loud));
  expect(
    runCli(directory, 'separate', 'duet.wav', '--instruments=oboe,oboe', '--format=json').status,
  ).toBe(0);
  const { stems } = await separate(loud, { instruments: ['oboe', 'oboe'] });
  expect(
    stems[1].samples[0].some((value) => value > 1 || value < -1) ||
      stems[0].samples[0].some((value) => value > 1),
  ).toBe(true);
  expect(decodeToMono(join(directory, 'duet.oboe-2.wav'))).toEqual(stems[1].samples[0]);

  const edited = JSON.parse(readFileSync(join(directory, 'duet.json')));
  edited.sources = [
    { name: '../up', program: 0 },
    { name: 'rest', program: 0 },
  ];
  writeFileSync(join(directory, 'edited.json'), `\uFEFF${JSON.stringify(edited)}`);
  runCli(directory, 'separate', 'duet.wav', '--notes=edited.json', '--out-dir=out');
  expect(readdirSync(join(directory, 'out')).sort()).toEqual([
    'duet..._up.wav',
    'duet.mid',
    'duet.rest-2.wav',
    'duet.rest.wav',
  ]);
});

test('two sources with the same timbre are distinguished by pan', async () => {
  const createMelody = (pitches, delay) =>
    pitches.map((pitch, index) => ({
      pitch,
      start: delay + 0.7 * index,
      end: delay + 0.7 * index + 0.3,
    }));
  const melodies = [
    createMelody([60, 67, 62, 69, 64, 59, 65, 71], 0.2),
    createMelody([68, 61, 70, 63, 58, 66, 73, 60], 0.55),
  ];
  const [first, second] = melodies.map((notes) => synthesizeTones(notes, 6.5, 22050, { decay: 0 }));
  const samples = [
    first.map((value, i) => 0.9 * value + 0.2 * second[i]),
    first.map((value, i) => 0.2 * value + 0.9 * second[i]),
  ];
  const { notes } = await transcribe({ samples, sampleRate: 22050 }, { sources: 2 });
  const parts = [0, 1].map((source) => notes.filter((note) => note.source === source));
  for (const expected of melodies)
    expect(parts.map((part) => computeNoteF1(expected, part)).sort()).toEqual([0, 1]);
});

test('a note in unison is assigned to both sources', async () => {
  const createMelody = (pitches) =>
    pitches.map((pitch, index) => ({ pitch, start: 0.2 + 0.6 * index, end: 0.75 + 0.6 * index }));
  const melodies = [
    createMelody([72, 74, 71, 69, 67, 71, 72, 74]),
    createMelody([62, 59, 61, 65, 67, 65, 62, 60]),
  ];
  const [bright, hollow] = [1, 2].map((step, index) =>
    synthesizeTones(melodies[index], 5.5, 22050, { decay: 0, step }),
  );
  const samples = bright.map((value, i) => value + hollow[i]);
  const { notes } = await transcribe({ samples, sampleRate: 22050 }, { sources: 2 });
  melodies.forEach((expected, source) => {
    expect(
      computeNoteF1(
        expected,
        notes.filter((note) => note.source === source),
      ),
    ).toBe(1);
  });
});
