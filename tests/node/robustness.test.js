import { once } from 'node:events';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as fc from 'fast-check';
import { decodeAudio, separate, toWav, transcribe } from '../../dist/node.js';
import {
  computeNoteF1,
  decodeToMono,
  generateWhiteNoise,
  PRELUDE,
  SAMPLE_RATE,
  ROOT,
  createTempDirectory,
} from '../support/audio.js';
import { runForOutput } from '../support/install.js';

const samples = decodeToMono(PRELUDE).slice(0, 4 * SAMPLE_RATE);

test('a delay shifts the notes by that delay', async () => {
  const padWithSilence = (delaySamples) => ({
    samples: new Float32Array([...new Float32Array(delaySamples), ...samples]),
    sampleRate: SAMPLE_RATE,
  });
  const { notes } = await transcribe(padWithSilence(0));
  const property = fc.asyncProperty(fc.nat(2 * SAMPLE_RATE), async (delay) => {
    const shiftedNotes = (await transcribe(padWithSilence(delay))).notes.map((note) => ({
      ...note,
      start: note.start - delay / SAMPLE_RATE,
    }));
    expect(computeNoteF1(notes, shiftedNotes, 0.01)).toBeGreaterThan(0.94);
  });
  await fc.assert(property, { seed: 1, numRuns: 8 });
});

test('any audio gives notes in range and in order, and stems that sum to it', async () => {
  const audioArbitrary = fc.record({
    startSample: fc.nat(3 * SAMPLE_RATE),
    length: fc.nat(SAMPLE_RATE),
    sampleRate: fc.integer({ min: 4000, max: 96000 }),
    gain: fc.constantFrom(1e-12, 1e-3, 1, 1e6),
    sources: fc.integer({ min: 1, max: 5 }),
  });
  let checkedNoteCount = 0;
  const property = fc.asyncProperty(
    audioArbitrary,
    async ({ startSample, length, sampleRate, gain, sources }) => {
      const noise = generateWhiteNoise(1, 0.01, startSample + 1);
      const input = samples
        .slice(startSample, startSample + length)
        .map((value, i) => gain * (value + noise[i]));
      const { notes, duration, stems, rest } = await separate(
        { samples: input, sampleRate },
        { sources },
      );
      const isValid = ({ start, end, pitch, velocity, confidence, source }, index) =>
        start >= (notes[index - 1]?.start ?? 0) &&
        start < end &&
        end <= duration &&
        pitch >= 21 &&
        pitch <= 108 &&
        velocity >= 1 &&
        velocity <= 127 &&
        confidence >= 0 &&
        confidence <= 1 &&
        source < sources;
      expect(notes.filter((note, index) => !isValid(note, index))).toEqual([]);
      checkedNoteCount += notes.length;
      const sumStemsAt = (i) => [...stems, rest].reduce((sum, stem) => sum + stem.samples[0][i], 0);
      expect(input.every((value, i) => Math.abs(value - sumStemsAt(i)) <= 1e-5 * gain)).toBe(true);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 25 });
  expect(checkedNoteCount).toBeGreaterThan(20);
});

test('transcribe rejects audio longer than 12 hours', async () => {
  const tooLong = { samples: new Float32Array(4000 * 3600 * 12.5), sampleRate: 4000 };
  await expect(transcribe(tooLong)).rejects.toThrow('the limit is 12 hours');
});

test('transcribe uses the decoded length when the WAV data size exceeds the file size', async () => {
  const overstatedWav = toWav({ samples, sampleRate: SAMPLE_RATE }, { offset: 0, length: 2 ** 40 });
  expect(await transcribe(overstatedWav)).toMatchObject({
    duration: 4,
    warnings: [expect.stringContaining('cut off')],
  });
});

test('a terminated worker fails its call with WORKER_FAILED, and the next call succeeds', () => {
  const script = join(createTempDirectory(), 'terminate.mjs');
  writeFileSync(
    script,
    `import { transcribe } from ${JSON.stringify(join(ROOT, 'dist/node.js'))};
    let worker;
    process.on('worker', (started) => (worker = started));
    const failure = await transcribe(process.argv[2], { onProgress: () => worker.terminate() }).catch((error) => error);
    console.log(failure.code, (await transcribe(process.argv[2])).notes.length > 50);`,
  );
  expect(runForOutput(ROOT, 'node', script, PRELUDE)).toBe('WORKER_FAILED true');
});

test('a worker that runs out of memory fails its call, and the next call succeeds', () => {
  const script = join(createTempDirectory(), 'exhaust-memory.mjs');
  writeFileSync(
    script,
    `import { decodeAudio, separate, transcribe } from ${JSON.stringify(join(ROOT, 'dist/node.js'))};
    const largestFormat = { samples: Array(64).fill(new Float32Array(1000)), sampleRate: 768000 };
    const failure = await separate(largestFormat, { sources: 5 }).catch((error) => error);
    console.log(failure.code, (await transcribe(process.argv[2])).notes.length > 50);`,
  );
  expect(runForOutput(ROOT, 'node', '--wasm-max-mem-pages=1000', script, PRELUDE)).toBe(
    'OUT_OF_MEMORY true',
  );
});

describe('in Node', () => {
  test('only a URL object is fetched, and a string that looks like one is a path', async () => {
    let requestCount = 0;
    const server = createServer((_, response) => {
      requestCount++;
      response.end(readFileSync(PRELUDE));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    try {
      const url = `http://127.0.0.1:${server.address().port}/clip.mp3`;
      await expect(decodeAudio(url)).rejects.toMatchObject({
        code: 'UNREADABLE_FILE',
        message: expect.stringContaining('pass a URL object'),
      });
      expect(requestCount).toBe(0);
      const { duration } = await decodeAudio(pathToFileURL(PRELUDE));
      expect(await decodeAudio(new URL(url))).toMatchObject({ duration });
      expect(requestCount).toBe(1);
    } finally {
      server.close().closeAllConnections();
    }
  });

  test('a file whose relative path starts with a URL scheme is read', () => {
    const directory = createTempDirectory();
    mkdirSync(join(directory, 'data:'));
    copyFileSync(PRELUDE, join(directory, 'data:/clip.mp3'));
    const script = `import { decodeAudio } from ${JSON.stringify(join(ROOT, 'dist/node.js'))};
      console.log(String((await decodeAudio('data:/clip.mp3')).duration > 10));`;
    expect(runForOutput(directory, 'node', '--input-type=module', '--eval', script)).toBe('true');
  });
});
