// Measures the latency from a note's onset in the audio graph to its callback, in Chromium.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type * as Eigennote from '../../js/index.js';
import { ROOT } from '../setup/shell.ts';
import { runInChromium } from './browser.ts';
import { printTable } from './table.ts';

/** Runs in the page. Returns each note-on's pitch and time from the start of playback. */
async function playAndListen(
  libraryUrl: string,
): Promise<{ pitch: number; callbackSeconds: number }[]> {
  const { listen } = (await import(libraryUrl)) as typeof Eigennote;
  const context = new AudioContext({ latencyHint: 'interactive' });
  const buffer = await context.decodeAudioData(
    await (await fetch('/examples/prelude.mp3')).arrayBuffer(),
  );
  const sourceNode = new AudioBufferSourceNode(context, { buffer });
  const events: { pitch: number; callbackSeconds: number }[] = [];
  const startSeconds = context.currentTime + 1.5;
  const listener = await listen(sourceNode, {
    onNoteOn({ pitch }) {
      events.push({ pitch, callbackSeconds: context.currentTime - startSeconds });
    },
  });
  sourceNode.start(startSeconds);
  await new Promise((resolve) => (sourceNode.onended = resolve));
  await listener.stop();
  return events;
}

export async function printLiveDelay(): Promise<void> {
  const autoplay = ['--autoplay-policy=no-user-gesture-required'];
  const events = await runInChromium(
    (page) => page.evaluate(playAndListen, '/dist/index.js'),
    autoplay,
  );
  const rows = readFileSync(join(ROOT, 'examples/prelude.notes.tsv'), 'utf8').trim().split('\n');
  const delays = rows.slice(1).flatMap((row) => {
    const [start = 0, , pitch] = row.split('\t').map(Number);
    const event = events.find(
      (each) =>
        each.pitch === pitch && each.callbackSeconds > start && each.callbackSeconds < start + 0.4,
    );
    return event ? [1000 * (event.callbackSeconds - start)] : [];
  });
  const formatPercentile = (fraction: number): string =>
    (delays.sort((a, b) => a - b)[Math.floor(fraction * delays.length)] ?? NaN).toFixed(0);
  printTable([
    {
      'Live in Chromium': `${delays.length} notes`,
      'Median delay, ms': formatPercentile(0.5),
      '95th percentile, ms': formatPercentile(0.95),
    },
  ]);
}
