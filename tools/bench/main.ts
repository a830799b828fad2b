// npm run bench -- [FILE...] [--only NAME]: measures speed on FILEs, or on the examples.
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from '../setup/shell.ts';
import { printBaselineComparison } from './baseline-comparison.ts';
import { printAppSpeed, printPlaybackMemory } from './app.ts';
import { printDownloadSizes } from './download-size.ts';
import { printElementTimes } from './elements.ts';
import { printFeatureTimes } from './features.ts';
import { printLiveDelay } from './live-delay.ts';
import { printParallelSpeedup, printLongFileCost } from './long-files.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string', multiple: true } },
});
const inputFiles = positionals.map((file) => resolve(process.env.INIT_CWD ?? '', file));
const examples = ['prelude', 'minuet', 'band'].map((name) => join(ROOT, `examples/${name}.mp3`));
const files = inputFiles.length > 0 ? inputFiles : examples;
const song = files.at(-1) ?? '';

const BENCHMARKS: Record<string, () => unknown> = {
  sizes: printDownloadSizes,
  baseline: () => printBaselineComparison(files),
  song: () => printFeatureTimes('song', song),
  inputs: () => printFeatureTimes('inputs', song),
  cores: () => printParallelSpeedup(song),
  hour: () => printLongFileCost(song),
  live: printLiveDelay,
  app: () => printAppSpeed(song),
  elements: () => printElementTimes(song),
  playback: printPlaybackMemory,
};

console.log(`${cpus().length} × ${cpus()[0]?.model ?? 'CPU'}, Node ${process.version}\n`);
for (const name of values.only ?? Object.keys(BENCHMARKS)) {
  const runBenchmark = BENCHMARKS[name];
  if (!runBenchmark)
    throw new Error(`--only is ${name}, expected one of: ${Object.keys(BENCHMARKS).join(', ')}.`);
  await runBenchmark();
}
