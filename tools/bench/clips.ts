import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureFfmpegCli } from '../setup/programs.ts';
import { runCommand } from '../setup/shell.ts';
import { BENCH_DIRECTORY } from './bundle.ts';

/**
 * Loops `file` to `seconds`, writes it as `name` in `BENCH_DIRECTORY` and returns its path. The
 * format is 44.1 kHz stereo, unless the ffmpeg `args` override it.
 */
export function writeLoopedAudio(
  file: string,
  seconds: number,
  name: string,
  args: string[] = [],
): string {
  const path = join(BENCH_DIRECTORY, name);
  mkdirSync(BENCH_DIRECTORY, { recursive: true });
  const input = ['-v', 'error', '-y', '-stream_loop', '-1', '-i', file, '-t', String(seconds)];
  runCommand(ensureFfmpegCli(), [...input, '-ar', '44100', '-ac', '2', ...args, path]);
  return path;
}
