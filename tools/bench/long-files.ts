// Measures the speed-up from a second worker, and the time and memory for an hour of audio.
import { rmSync } from 'node:fs';
import type * as Eigennote from '../../js/index.js';
import { ROOT } from '../setup/shell.ts';
import { writeLoopedAudio } from './clips.ts';
import { OUTPUT_DIRECTORY, measureCli } from './command.ts';
import { printTable } from './table.ts';
import { measureBestSeconds } from './timing.ts';

const ROUND_COUNT = 4;

export async function printParallelSpeedup(file: string): Promise<void> {
  const { separate, transcribe } = (await import(`${ROOT}dist/node.js`)) as typeof Eigennote;
  const path = writeLoopedAudio(file, 240, 'four-minutes.wav');
  const calls = {
    transcribe: (workers: number) => transcribe(path, { workers }),
    separate: (workers: number) => separate(path, { workers, onStems: () => undefined }),
  };
  const rows = [];
  for (const [name, call] of Object.entries(calls)) {
    const [oneWorkerSeconds = NaN, twoWorkerSeconds = NaN] = await measureBestSeconds(
      ROUND_COUNT,
      () => call(1),
      () => call(2),
    );
    rows.push({
      'Four minutes in Node': name,
      'One worker, s': oneWorkerSeconds.toFixed(2),
      'Two workers, s': twoWorkerSeconds.toFixed(2),
      'Speed-up': (oneWorkerSeconds / twoWorkerSeconds).toFixed(2),
    });
  }
  printTable(rows);
}

export async function printLongFileCost(file: string): Promise<void> {
  const path = writeLoopedAudio(file, 3600, 'hour.wav');
  const rows = [];
  for (const command of ['transcribe', 'separate']) {
    const { seconds, megabytes } = await measureCli(
      command,
      path,
      '--jobs=2',
      '--out-dir',
      OUTPUT_DIRECTORY,
    );
    rows.push({
      'An hour of stereo, with two jobs': command,
      Seconds: seconds.toFixed(1),
      'Peak MB': megabytes.toFixed(0),
    });
  }
  rmSync(path);
  printTable(rows);
}
