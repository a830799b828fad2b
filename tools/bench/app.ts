// Measures the app: frame rates with 50,000 notes, opening and saving, and memory during playback.
import { join } from 'node:path';
import type { CDPSession, Page } from '@playwright/test';
import { toMidi } from '../../dist/index.js';
import { ensureFfmpegCli } from '../setup/programs.ts';
import { ROOT, runCommand } from '../setup/shell.ts';
import { runInChromium } from './browser.ts';
import { writeLoopedAudio } from './clips.ts';
import { printTable } from './table.ts';
import { measureSeconds } from './timing.ts';

const NOTE_COUNT = 50_000;
const FRAME_COUNT = 120;
const PLAYED_MINUTES = 10;

/** Returns a MIDI file of about an hour, with `NOTE_COUNT` notes in four parts. */
function createLargeMidi(): Buffer {
  const notes = Array.from({ length: NOTE_COUNT }, (_, index) => {
    const [source, start] = [index % 4, Math.floor(index / 4) * 0.25];
    const pitch = 36 + 12 * source + ((index * 7 + (index >> 5)) % 17);
    return { start, end: start + 0.2, pitch, velocity: 80, source };
  });
  const sources = [32, 24, 40, 73].map((program) => ({ name: `Program ${program}`, program }));
  return Buffer.from(toMidi({ notes, sources }));
}

/** Opens `file` in the built site, waits for its notes, and starts collecting metrics. */
async function openInApp(
  page: Page,
  file: Parameters<Page['setInputFiles']>[1],
): Promise<CDPSession> {
  await page.goto(new URL('/build/site/', page.url()).href);
  await page.locator('nav input[type=file]').setInputFiles(file);
  await page.getByText('BPM').waitFor({ timeout: 0 });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return devTools;
}

async function getMainThreadSeconds(devTools: CDPSession): Promise<number> {
  const { metrics } = await devTools.send('Performance.getMetrics');
  return metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN;
}

/**
 * Dispatches one event per animation frame to the piano roll, and measures the frame rate. The
 * events cycle through `keys`, or are wheel events if `keys` is empty.
 */
async function timeFrames(
  page: Page,
  devTools: CDPSession,
  keys: string[],
): Promise<Record<string, string>> {
  const before = await getMainThreadSeconds(devTools);
  const milliseconds = await page.evaluate(
    async ([count, keyNames]) => {
      const start = performance.now();
      for (let frame = 0; frame < count; frame++) {
        const key = keyNames[frame % keyNames.length];
        const event = key
          ? new KeyboardEvent('keydown', { key, bubbles: true })
          : new WheelEvent('wheel', { deltaY: frame % 40 < 20 ? 15 : -15 });
        document.querySelector('canvas')?.dispatchEvent(event);
        await new Promise(requestAnimationFrame);
      }
      return performance.now() - start;
    },
    [FRAME_COUNT, keys] as const,
  );
  return {
    'Frames a second': ((1000 * FRAME_COUNT) / milliseconds).toFixed(0),
    'Main thread, ms a frame': (
      (1000 * ((await getMainThreadSeconds(devTools)) - before)) /
      FRAME_COUNT
    ).toFixed(1),
  };
}

async function printFrameRates(page: Page): Promise<void> {
  const devTools = await openInApp(page, {
    name: 'many.mid',
    mimeType: 'audio/midi',
    buffer: createLargeMidi(),
  });
  const cases: [name: string, before: string[], keys: string[]][] = [
    ['Scrolling', [], []],
    ['Transposing a note', ['ArrowRight'], ['ArrowUp', 'ArrowDown']],
    ['Scrolling with two thirds of them in view', ['Escape', '0', '+'], []],
  ];
  const rows = [];
  for (const [name, before, keys] of cases) {
    for (const key of before) await page.keyboard.press(key);
    rows.push({ 'With 50,000 notes': name, ...(await timeFrames(page, devTools, keys)) });
  }
  printTable(rows);
}

async function measurePlaybackMemory(page: Page): Promise<void> {
  const longFilePath = join(ROOT, 'build/long-playback.mp3');
  const seconds = String(60 * PLAYED_MINUTES + 30);
  runCommand(ensureFfmpegCli(), [
    '-v',
    'error',
    '-y',
    '-stream_loop',
    '-1',
    '-i',
    'examples/prelude.mp3',
    '-t',
    seconds,
    '-c',
    'copy',
    longFilePath,
  ]);
  const devTools = await openInApp(page, longFilePath);
  await page.keyboard.press('Space');
  const rows = [];
  for (const minute of [1, PLAYED_MINUTES / 2, PLAYED_MINUTES]) {
    await page.getByText(new RegExp(`^${minute}:\\d\\d /`)).waitFor({ timeout: 0 });
    await devTools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize, embedderHeapUsedSize } =
      await devTools.send('Runtime.getHeapUsage');
    const megabytes = (usedSize + backingStorageSize + embedderHeapUsedSize) / 1e6;
    rows.push({
      'Minutes played': String(minute),
      "The page's heap and buffers, MB": megabytes.toFixed(1),
    });
  }
  printTable(rows);
}

async function timeOpeningAndSaving(page: Page, file: string): Promise<Record<string, string>> {
  const waitUntilSaved = (): Promise<void> =>
    page.getByText('Saved', { exact: true }).waitFor({ timeout: 0 });
  const steps: Record<string, () => Promise<unknown>> = {
    'To the parts, s': () => openInApp(page, file),
    'Then stems and saving, s': async () => {
      await page.getByRole('progressbar').waitFor({ state: 'detached', timeout: 0 });
      await waitUntilSaved();
    },
    'Opening it again, s': async () => {
      await page.reload();
      await page.getByText('BPM').waitFor({ timeout: 0 });
    },
    'Editing and saving, s': async () => {
      for (const key of ['ArrowRight', 'ArrowUp']) await page.keyboard.press(key);
      await waitUntilSaved();
    },
  };
  const row: Record<string, string> = {};
  for (const [name, step] of Object.entries(steps))
    row[name] = (await measureSeconds(step)).toFixed(2);
  return row;
}

function buildSite(): void {
  runCommand('npm', ['run', '--silent', 'site', '--', '--logLevel=error']);
}

export async function printAppSpeed(song: string): Promise<void> {
  buildSite();
  await runInChromium(printFrameRates);
  const rows = [];
  for (const seconds of [30, 1800]) {
    const file = writeLoopedAudio(song, seconds, `app-${seconds}.flac`, [
      '-compression_level',
      '0',
    ]);
    rows.push({
      'Song, s': String(seconds),
      ...(await runInChromium((page) => timeOpeningAndSaving(page, file))),
    });
  }
  printTable(rows);
}

export async function printPlaybackMemory(): Promise<void> {
  buildSite();
  await runInChromium(measurePlaybackMemory);
}
