import { spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './audio.js';

// Keeps the CLI's output records out of the user's home directory.
process.env.XDG_CACHE_HOME = join(ROOT, 'build/scratch/cache');

export const CLI_PATH = join(ROOT, 'dist/cli.js');

/** Runs `eigennote ...args` in the directory `cwd`, and returns the result of `spawnSync`. */
export function runCli(cwd, ...args) {
  return spawnSync('node', [CLI_PATH, ...args], { cwd, encoding: 'utf8', env: process.env });
}

/** Runs a bash `script` in `cwd`. In it, $0 is the CLI's script and $1 onwards are `args`. */
export function runShell(cwd, script, ...args) {
  return spawnSync('bash', ['-c', script, CLI_PATH, ...args], {
    cwd,
    encoding: 'utf8',
    env: process.env,
  });
}

/** Starts `eigennote ...args` in `cwd`, and returns the child process. */
export function spawnCli(cwd, ...args) {
  return spawn('node', [CLI_PATH, ...args], { cwd, env: process.env });
}
