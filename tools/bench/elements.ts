// Times the custom elements and toSvg() on a duet of ten notes a second, with its recording.
import { relative } from 'node:path';
import { toSvg, type Score } from '../../dist/index.js';
import { ROOT } from '../setup/shell.ts';
import { runInChromium } from './browser.ts';
import { writeLoopedAudio } from './clips.ts';
import { printTable } from './table.ts';
import { measureSeconds } from './timing.ts';

const DURATIONS_SECONDS = [30, 1800];
const FRAME_COUNT = 120;

function createDuet(seconds: number): Score {
  const createPart = (source: number, notesPerSecond: number, lowestPitch: number) =>
    Array.from({ length: seconds * notesPerSecond }, (_, index) => ({
      start: index / notesPerSecond,
      end: (index + 0.9) / notesPerSecond,
      pitch: lowestPitch + ([0, 2, 4, 5, 7, 9, 11][(3 * index + (index >> 4)) % 7] ?? 0),
      velocity: 80,
      source,
    }));
  const sources = [
    { name: 'flute', program: 73 },
    { name: 'cello', program: 42 },
  ];
  return { notes: [...createPart(0, 8, 72), ...createPart(1, 2, 48)], sources, tempo: 120 };
}

/** Runs in the page, and returns seconds by step. */
async function timeElements([json, src, frameCount]: readonly [string, string, number]): Promise<
  Record<string, number>
> {
  const moduleUrl = '/dist/elements.js';
  await import(moduleUrl);
  const waitForFrame = (): Promise<number> => new Promise(requestAnimationFrame);
  const times: Record<string, number> = {};
  const timeStep = async (name: string, run: () => Promise<unknown>): Promise<void> => {
    const start = performance.now();
    await run();
    times[name] = (performance.now() - start) / 1000;
  };
  const player = Object.assign(document.createElement('eigennote-player'), { id: 'take' });
  const roll = Object.assign(document.createElement('eigennote-roll'), { for: 'take' });
  const score = Object.assign(document.createElement('eigennote-score'), {
    for: 'take',
    engraver: '/node_modules/verovio/dist',
  });
  await timeStep('Result to roll', async () => {
    player.result = JSON.parse(json) as Score;
    document.body.append(player, roll);
    await waitForFrame();
    await waitForFrame();
  });
  await timeStep('Recording to playback', async () => {
    player.src = src;
    while (player.shadowRoot?.querySelector('[part=status]:not([hidden])')) await waitForFrame();
    player.play();
    while (player.currentTime === 0) await waitForFrame();
  });
  player.pause();
  await timeStep(
    'Score',
    () =>
      new Promise((resolve, reject) => {
        Object.assign(score, { onload: resolve, onerror: reject });
        document.body.append(score);
      }),
  );
  player.play();
  await timeStep(`${frameCount} frames of playback`, async () => {
    for (let frame = 0; frame < frameCount; frame++) await waitForFrame();
  });
  return times;
}

export async function printElementTimes(song: string): Promise<void> {
  const rows = [];
  for (const seconds of DURATIONS_SECONDS) {
    const duet = createDuet(seconds);
    const src = `/${relative(ROOT, writeLoopedAudio(song, seconds, 'elements.wav'))}`;
    const times = await runInChromium(async (page) => {
      // The click lets the page play audio.
      await page.mouse.click(1, 1);
      return page.evaluate(timeElements, [JSON.stringify(duet), src, FRAME_COUNT] as const);
    });
    times.toSvg = await measureSeconds(() => toSvg(duet));
    const cells = Object.entries(times).map(([name, time]) => [name, time.toFixed(2)] as const);
    rows.push({ Seconds: String(seconds), ...Object.fromEntries(cells) });
  }
  printTable(rows);
}
