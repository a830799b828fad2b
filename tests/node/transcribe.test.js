import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as fc from 'fast-check';
import { createTranscriber, EigennoteError, pickNotes, transcribe } from '../../dist/node.js';
import {
  computeNoteF1,
  decodeToMono,
  readReferenceNotes,
  MINUET,
  generateWhiteNoise,
  PRELUDE,
  SAMPLE_RATE,
  repeatSamples,
  ROOT,
} from '../support/audio.js';

const samples = decodeToMono(PRELUDE);
const audio = { samples, sampleRate: SAMPLE_RATE };
const compareByStartThenPitch = (a, b) => a.start - b.start || a.pitch - b.pitch;

test.each([
  [PRELUDE, 0],
  [MINUET, 48],
])('detects the notes of %s, and its program', async (clip, program) => {
  const result = await transcribe(clip);
  expect(computeNoteF1(readReferenceNotes(clip), result.notes)).toBeGreaterThan(0.9);
  expect(result).toMatchObject({ version: 1, sources: [{ program }], warnings: [] });
  expect(result.notes).toEqual([...result.notes].sort(compareByStartThenPitch));
  expect(Math.abs(result.tuningCents)).toBeLessThan(8);
});

test('accepts a file as a URL, Buffer, ArrayBuffer or File', async () => {
  const bytes = readFileSync(PRELUDE);
  const offset = Buffer.concat([Buffer.alloc(7), bytes]).subarray(7);
  const expected = await transcribe(PRELUDE);
  expect(expected.notes.length).toBeGreaterThan(50);
  const forms = [
    pathToFileURL(PRELUDE),
    offset,
    new Uint8Array(bytes).buffer,
    new File([bytes], 'x'),
  ];
  for (const form of forms) expect(await transcribe(form)).toEqual(expected);
});

test('reports increasing progress, and each note once', async () => {
  const [progress, notes] = [[], []];
  const result = await transcribe(audio, {
    onProgress: (fraction) => progress.push(fraction),
    onNotes: (batch) => notes.push(...batch),
  });
  expect(notes.length).toBeGreaterThan(50);
  expect(progress.length).toBeGreaterThan(2);
  expect(progress).toEqual([...progress].sort());
  expect(progress.at(-1)).toBe(1);
  expect(notes.sort(compareByStartThenPitch)).toEqual(result.notes);
});

test('concurrent calls return their own results when others are cancelled', async () => {
  const expected = await Promise.all([transcribe(audio), transcribe(MINUET)]);
  const [running, waiting] = [new AbortController(), new AbortController()];
  const long = { samples: repeatSamples(samples, 20), sampleRate: SAMPLE_RATE };
  const calls = [
    transcribe(long, { signal: running.signal, onProgress: () => running.abort() }),
    ...[audio, MINUET, audio, MINUET].map((input) => transcribe(input)),
    transcribe(audio, { signal: waiting.signal }),
  ];
  waiting.abort();
  const outcomes = await Promise.all(calls.map((call) => call.catch((error) => error.code)));
  expect(outcomes).toEqual(['CANCELLED', ...expected, ...expected, 'CANCELLED']);
  expect(samples).toEqual(decodeToMono(PRELUDE));
});

test("a callback's error ends the call, and the next call works", async () => {
  const callbackError = new Error('mine');
  const onProgress = () => {
    throw callbackError;
  };
  await expect(transcribe(audio, { onProgress })).rejects.toBe(callbackError);
  expect((await transcribe(audio)).notes.length).toBeGreaterThan(50);
});

test.each([
  [
    [{ ...audio, samples: samples.with(70000, NaN) }],
    'BAD_AUDIO',
    'Sample 70000 of channel 1 is NaN',
  ],
  [[{ ...audio, samples: samples.with(5, -Infinity) }], 'BAD_AUDIO', 'infinite'],
  [[{ ...audio, samples: [samples, samples.subarray(1)] }], 'BAD_AUDIO', 'differ in length'],
  [[{ ...audio, samples: [0.1, 0.2] }], 'BAD_AUDIO', 'Float32Array'],
  [[{ ...audio, samples: Array(65).fill(samples) }], 'BAD_AUDIO', '65 channels'],
  [[{ samples }], 'BAD_AUDIO', '"sampleRate" must be'],
  [[{ samples, sampleRate: 44 }], 'BAD_AUDIO', 'The sample rate is 44 Hz'],
  [[samples], 'BAD_AUDIO', '{ samples, sampleRate }'],
  [[null], 'BAD_AUDIO', 'not null'],
  [['no such.wav'], 'UNREADABLE_FILE', 'no such file'],
  [[ROOT], 'UNREADABLE_FILE', 'not a file'],
  [[audio, { onprogress() {} }], 'BAD_OPTION', 'Did you mean "onProgress"?'],
  [[audio, { signal: true }], 'BAD_OPTION', '"signal" must be an AbortSignal'],
])('bad input %# names its cause', async (args, code, cause) => {
  const error = await transcribe(...args).catch((reason) => reason);
  expect(error).toBeInstanceOf(EigennoteError);
  expect(error).toMatchObject({ code, message: expect.stringContaining(cause) });
});

test('createTranscriber gives the notes of transcribe for any chunk sizes', async () => {
  const stereo = [samples, samples.map((value) => value / 2)].map((channel) =>
    channel.subarray(0, 6 * SAMPLE_RATE),
  );
  const { notes } = await transcribe({ samples: stereo, sampleRate: SAMPLE_RATE });
  const property = fc.asyncProperty(
    fc.array(fc.nat(6 * SAMPLE_RATE), { maxLength: 40 }),
    async (splitOffsets) => {
      const stream = await createTranscriber({ sampleRate: SAMPLE_RATE });
      const offsets = [0, ...splitOffsets.sort((a, b) => a - b)];
      const pushedNotes = offsets.flatMap((offset, index) =>
        stream.push(stereo.map((channel) => channel.subarray(offset, offsets[index + 1]))),
      );
      expect(pushedNotes.length).toBeGreaterThan(0);
      expect([...pushedNotes, ...stream.flush()].sort(compareByStartThenPitch)).toEqual(notes);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 12 });
});

test('createTranscriber rejects a missing rate, a channel change and a push after flush', async () => {
  await expect(createTranscriber({})).rejects.toThrow('"sampleRate" must be');
  const stream = await createTranscriber({ sampleRate: SAMPLE_RATE });
  stream.push(samples);
  expect(() => stream.push([samples, samples])).toThrow('channels changed from 1 to 2');
  expect(stream.flush().length).toBeGreaterThan(0);
  expect(() => stream.push(samples)).toThrow('has been flushed');
});

describe('sensitivity', () => {
  // Noise lowers the confidence of the notes, so that the sensitivity matters.
  const noisySamples = generateWhiteNoise(8, 0.1).map((value, i) => value + samples[i]);
  const noisyAudio = { samples: noisySamples, sampleRate: SAMPLE_RATE };

  test.each([false, true])(
    'gives the same notes in transcribe and createTranscriber with live: %s',
    async (live) => {
      const counts = [];
      for (const sensitivity of [0, 0.3, 0.5, 0.9, 1]) {
        const { notes } = await transcribe(noisyAudio, { sensitivity, live });
        const stream = await createTranscriber({ sampleRate: SAMPLE_RATE, sensitivity, live });
        const streamed = [...stream.push(noisySamples), ...stream.flush()].sort(
          compareByStartThenPitch,
        );
        const getTimeAndPitch = ({ start, end, pitch }) => ({ start, end, pitch });
        expect(streamed.map(getTimeAndPitch)).toEqual(notes.map(getTimeAndPitch));
        counts.push(notes.length);
      }
      expect(counts[0]).toBeLessThan(counts[2]);
      expect(counts[2]).toBeLessThan(counts[4]);
    },
  );

  test.each([0.1, 0.9])('of %d gives the same notes with keepAnalysis', async (sensitivity) => {
    const [baseline, withAnalysis, { notes }] = await Promise.all([
      transcribe(noisyAudio, { keepAnalysis: true }),
      transcribe(noisyAudio, { keepAnalysis: true, sensitivity }),
      transcribe(noisyAudio, { sensitivity }),
    ]);
    expect(withAnalysis.notes).toEqual(notes);
    expect(withAnalysis.analysis).toEqual(baseline.analysis);
    expect(computeNoteF1(notes, pickNotes(baseline, { sensitivity }).notes)).toBeGreaterThan(0.97);
  });
});

test('the native build detects the same notes', async () => {
  const output = execFileSync(join(ROOT, 'build/tests/native_notes'), { input: samples });
  const native = String(output)
    .trim()
    .split('\n')
    .map((line) => line.split(' ').map(Number))
    .map(([start, end, pitch, velocity]) => ({ start, end, pitch, velocity }));
  expect(native.length).toBeGreaterThan(50);
  expect((await transcribe(audio)).notes).toMatchObject(
    native.sort(compareByStartThenPitch).map((note) => ({
      ...note,
      start: expect.closeTo(note.start, 3),
      end: expect.closeTo(note.end, 3),
    })),
  );
});
