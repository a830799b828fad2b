import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../setup/shell.ts';
import { BENCH_DIRECTORY } from './bundle.ts';
import { measureSeconds } from './timing.ts';

/** `measureCli` deletes it after each command. */
export const OUTPUT_DIRECTORY = join(BENCH_DIRECTORY, 'out');

const PEAK_MEMORY_PRELOAD = join(ROOT, 'tools/bench/peak-memory.cjs');

/** Runs the command line with `args`, and returns its wall time and peak resident memory. */
export async function measureCli(
  ...args: string[]
): Promise<{ seconds: number; megabytes: number }> {
  let stdout = '';
  const seconds = await measureSeconds(() => {
    const command = ['--require', PEAK_MEMORY_PRELOAD, join(ROOT, 'dist/cli.js'), ...args];
    stdout = execFileSync('node', command, {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'pipe'],
    });
  });
  rmSync(OUTPUT_DIRECTORY, { recursive: true, force: true });
  return { seconds, megabytes: Number(/Peak MB: (\d+)/.exec(stdout)?.[1]) };
}
