import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { calibrate, separate, transcribe } from '../../dist/node.js';
import { computeNoteF1, convertAudio, MINUET, PRELUDE, ROOT } from '../support/audio.js';
import { test } from '../support/browser.js';

test.beforeEach(async ({ page, serve }) => {
  await page.goto(`${(await serve(ROOT)).url}tests/support/blank.html`);
  await page.evaluate(async () => void (window.eigennote = await import('/dist/index.js')));
});

const transcribeInPage = (page, file) =>
  page.evaluate((url) => window.eigennote.transcribe(url), `/${relative(ROOT, file)}`);

test('every input gives the same result or error as in Node', async ({ page }) => {
  const { ALL_INPUT_FILES } = await import('../support/every-input.js');
  for (const file of ALL_INPUT_FILES)
    expect(await transcribeInPage(page, file), file).toEqual(await transcribe(file));
  const { INVALID_FILES } = await import('../support/files.js');
  for (const [, file, , cause] of INVALID_FILES)
    await expect(transcribeInPage(page, file)).rejects.toThrow(cause);
});

test('a format with no bundled decoder falls back to decodeAudioData', async ({ page }) => {
  // Chromium supports no format that eigennote lacks, so its decoder is given an MP3 instead.
  await page.evaluate(async () => {
    const { decodeAudioData } = BaseAudioContext.prototype;
    const mp3Bytes = await (await fetch('/examples/prelude.mp3')).arrayBuffer();
    BaseAudioContext.prototype.decodeAudioData = function () {
      return decodeAudioData.call(this, mp3Bytes);
    };
  });
  const { notes } = await transcribeInPage(page, convertAudio(PRELUDE, 'film.mp4', '-c:a', 'ac3'));
  expect(computeNoteF1((await transcribe(PRELUDE)).notes, notes, 0.01)).toBeGreaterThan(0.95);
});

test(
  'decodeAudio reads a whole MediaRecorder file, and seeks in it',
  { tag: '@timed' },
  async ({ page }) => {
    const actual = await page.evaluate(async () => {
      const context = new AudioContext();
      const [tone, sink] = [context.createOscillator(), context.createMediaStreamDestination()];
      tone.connect(sink);
      tone.start();
      const recorder = new MediaRecorder(sink.stream);
      const recorded = new Promise((resolve) => (recorder.ondataavailable = resolve));
      recorder.start();
      while (context.currentTime < 2) await new Promise((resolve) => setTimeout(resolve, 50));
      recorder.stop();
      const audio = await window.eigennote.decodeAudio((await recorded).data);
      const decodeFrom = async (time) => {
        const decoded = [];
        for await (const { samples } of audio.chunks(time)) decoded.push(...samples[0]);
        return decoded;
      };
      const [fromStart, fromOneSecond] = [await decodeFrom(0), await decodeFrom(1)];
      const isSeekExact = String(fromStart.slice(audio.sampleRate)) === String(fromOneSecond);
      return {
        isSeekExact,
        isComplete: fromStart.length / audio.sampleRate === audio.duration,
        peak: Math.max(...fromOneSecond),
      };
    });
    expect(actual).toEqual({ isSeekExact: true, isComplete: true, peak: expect.closeTo(1, 0) });
  },
);

test('stems and dictionaries are the same as in Node', async ({ page }) => {
  const actual = await page.evaluate(async () => {
    const { calibrate, separate } = window.eigennote;
    const dictionary = await calibrate('/examples/minuet.mp3');
    const { notes, stems } = await separate('/examples/minuet.mp3', { sources: 2, dictionary });
    return { notes, sample: stems[1].samples[1][99999] };
  });
  const { notes, stems } = await separate(MINUET, {
    sources: 2,
    dictionary: await calibrate(MINUET),
  });
  expect(actual).toEqual({ notes, sample: stems[1].samples[1][99999] });
});

test('a file that is not audio is rejected with UNSUPPORTED_FORMAT', async ({ page }) => {
  const getError = () =>
    window.eigennote.transcribe(new Blob(['some text'])).catch((error) => error.code);
  expect(await page.evaluate(getError)).toBe('UNSUPPORTED_FORMAT');
});

test(
  'five minutes of samples fetch at most 450 kB and never block the page',
  { tag: '@timed' },
  async ({ page, context }) => {
    const fetched = new Set(['/dist/index.js']);
    await page.evaluate(async () => {
      const bytes = await (await fetch('/examples/prelude.mp3')).arrayBuffer();
      const clip = await new OfflineAudioContext(2, 1, 44100).decodeAudioData(bytes);
      window.longBuffer = new AudioBuffer({
        length: 20 * clip.length,
        numberOfChannels: 2,
        sampleRate: 44100,
      });
      for (let index = 0; index < 40; index++) {
        window.longBuffer.copyToChannel(
          clip.getChannelData(index % 2),
          index % 2,
          (index >> 1) * clip.length,
        );
      }
    });
    context.on('request', (request) => fetched.add(new URL(request.url()).pathname));
    const { count, longTasks } = await page.evaluate(async () => {
      const observer = new PerformanceObserver((list) => longTasks.push(...list.getEntries()));
      const longTasks = [];
      observer.observe({ type: 'longtask' });
      // The observer does not see a task that the test driver starts, so the work starts from a timer.
      await new Promise((resolve) => setTimeout(resolve));
      const { notes } = await window.eigennote.transcribe(window.longBuffer);
      await new Promise((resolve) => setTimeout(resolve, 50));
      return { count: notes.length, longTasks: longTasks.map((task) => task.duration) };
    });
    expect(count).toBeGreaterThan(1100);
    expect(longTasks).toEqual([]);
    expect([...fetched].sort()).toEqual(['/dist/core.wasm', '/dist/index.js', '/dist/worker.js']);
    const sizes = [...fetched].map((path) => gzipSync(readFileSync(join(ROOT, path))).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(450_000);
  },
);

test('workers share one compiled core.wasm, which is fetched again after a failure', async ({
  page,
  context,
}) => {
  let fetchCount = 0;
  await context.route('**/core.wasm', (route) =>
    fetchCount++ ? route.continue() : route.fulfill({ body: 'cut off' }),
  );
  const transcribeConcurrently = (count) =>
    Promise.all(
      Array.from({ length: count }, () =>
        window.eigennote.transcribe('/examples/prelude.mp3').then(
          ({ version }) => version,
          ({ code }) => code,
        ),
      ),
    );
  expect(await page.evaluate(transcribeConcurrently, 1)).toEqual(['UNSUPPORTED_PLATFORM']);
  expect(await page.evaluate(transcribeConcurrently, 3)).toEqual([1, 1, 1]);
  expect(fetchCount).toBe(2);
});

test('a browser without WASM SIMD gets an error that names the requirement', async ({
  page,
  context,
}) => {
  // An invalid SIMD opcode gives the CompileError that an engine without SIMD would.
  const body = readFileSync(join(ROOT, 'dist/core.wasm'));
  body.set([0xfd, 0xff, 0x7f], body.indexOf(Buffer.from([0xfd, 0xba, 0x01])));
  await context.route('**/core.wasm', (route) => route.fulfill({ body }));
  const getError = () =>
    window.eigennote
      .transcribe('/examples/prelude.mp3')
      .catch((error) => `${error.code} ${error.message}`);
  expect(await page.evaluate(getError)).toMatch(/^UNSUPPORTED_PLATFORM .*WebAssembly with SIMD/);
});
