// The number of workers must not change any result.
import { writeFileSync } from 'node:fs';
import os from 'node:os';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import {
  computeNoteF1,
  convertAudio,
  createTempDirectory,
  decodeToMono,
  MINUET,
  PRELUDE,
  repeatSamples,
  ROOT,
} from '../support/audio.js';

// `workers` is capped at the core count, which may be 1.
jest.unstable_mockModule('node:os', () => ({ ...os, availableParallelism: () => 2 }));
const { separate, toWav, transcribe } = await import('../../dist/node.js');

/** Also asserts that a second worker was used: its notes arrive as one long batch at the end. */
async function transcribeWithTwoWorkers(audio) {
  const batches = [];
  const result = await transcribe(audio, { workers: 2, onNotes: (notes) => batches.push(notes) });
  expect(batches.at(-1).at(-1).start - batches.at(-1)[0].start).toBeGreaterThan(40);
  expect(batches.flat()).toHaveLength(result.notes.length);
  return result;
}

const concatenateBytes = (arrays) => Buffer.concat(arrays.map(({ buffer }) => Buffer.from(buffer)));

const sampleRate = 22050;
const [piano, duet] = [PRELUDE, MINUET].map((clip) => decodeToMono(clip, sampleRate));
const sections = [0.1, 1, 0.03, 0.5].flatMap((gain) => [piano.map((value) => gain * value), duet]);
const samples = new Float32Array(new Uint8Array(concatenateBytes(sections)).buffer);
const wavPath = join(createTempDirectory(), 'long.wav');
writeFileSync(wavPath, toWav({ samples, sampleRate }));

test.each([
  ['samples', { samples, sampleRate }],
  ['WAV', wavPath],
  ['FLAC', convertAudio(wavPath, 'long.flac', '-ac', '2')],
])('one and two workers give identical results for long %s', async (_, audio) => {
  const parallel = await transcribeWithTwoWorkers(audio);
  expect(parallel.duration).toBeGreaterThan(150);
  expect(parallel).toEqual(await transcribe(audio, { workers: 1 }));
});

test('one and two workers agree to 0.2 ms for MP3, whose decoder rounds differently after a seek', async () => {
  const mp3Path = convertAudio(wavPath, 'long.mp3', '-ac', '2');
  const serial = await transcribe(mp3Path, { workers: 1 });
  const parallel = await transcribeWithTwoWorkers(mp3Path);
  expect(computeNoteF1(serial.notes, parallel.notes, 2e-4)).toBe(1);
});

test('one and two workers give identical parts and stems, with no discontinuity between blocks', async () => {
  const band = decodeToMono(join(ROOT, 'examples/band.mp3'), 16000);
  const audio = {
    samples: repeatSamples(band, Math.ceil((155 * 16000) / band.length)),
    sampleRate: 16000,
  };
  const serial = await separate(audio, { workers: 1 });
  const chunks = [];
  const parallel = await separate(audio, { workers: 2, onStems: (chunk) => chunks.push(chunk) });
  expect(serial.sources.map(({ role }) => role)).toEqual(['melody', 'harmony', 'bass', 'drums']);
  expect([parallel.notes, parallel.sources]).toEqual([serial.notes, serial.sources]);
  for (const [source, stem] of serial.stems.entries()) {
    const parallelBytes = concatenateBytes(chunks.map(({ stems }) => stems[source].samples[0]));
    expect(parallelBytes.equals(concatenateBytes(stem.samples))).toBe(true);
  }

  // Each source has about as many notes in a late repeat of the clip as in an early one.
  const clipSeconds = band.length / 16000;
  const countNotes = (source, fromSeconds) =>
    serial.notes.filter(
      (note) =>
        note.source === source &&
        note.start >= fromSeconds &&
        note.start < fromSeconds + clipSeconds,
    ).length;
  for (const source of serial.sources.keys())
    expect(
      countNotes(source, serial.duration - 2 * clipSeconds) / countNotes(source, clipSeconds),
    ).toBeCloseTo(1, 0);

  // No chunk spans two blocks, so the chunk offsets include every block boundary, whatever the block
  // length. The last chunk of a block is shorter than the others, which shows that there are several.
  const chunkLengths = chunks.map(({ rest }) => rest.samples[0].length);
  expect(chunkLengths.filter((length) => length < chunkLengths[0]).length).toBeGreaterThan(2);
  // The bass has no high frequencies, so a step would be an outlier in its second difference.
  const [bass] = serial.stems[2].samples;
  const computeSecondDifference = (i) => Math.abs(bass[i + 1] - 2 * bass[i] + bass[i - 1]);
  for (const { offset } of chunks.slice(1)) {
    const neighbours = Array.from({ length: 400 }, (_, index) =>
      computeSecondDifference(offset + (index < 200 ? -2 - index : index - 199)),
    );
    expect(
      Math.max(computeSecondDifference(offset - 1), computeSecondDifference(offset)),
    ).toBeLessThan(2 * Math.max(...neighbours) + 1e-4);
  }
});
