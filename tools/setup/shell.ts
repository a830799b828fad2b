// Runs commands, and installs pinned content into the toolchain directory.
import { spawn, spawnSync, type SpawnOptions, type SpawnSyncOptions } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const TOOLCHAIN = join(ROOT, '.toolchain');

/** Exits with the command's status. A stack trace would only bury the command's own output. */
function exitOnFailure(command: string[], status: number | null, error?: Error): void {
  if (status === 0) return;
  console.error(`Failed: ${command.join(' ').slice(0, 300)}`, error?.message ?? '');
  process.exit(status ?? 1);
}

/** Runs `command`, by default in the repository's root, and exits this process if it fails. */
export function runCommand(command: string, args: string[], options: SpawnSyncOptions = {}): void {
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
  exitOnFailure([command, ...args], status, error);
}

/** Starts `command`, by default in the repository's root, and resolves to its exit status. */
export async function spawnCommand(
  command: string,
  args: string[],
  options: SpawnOptions = {},
): Promise<number | null> {
  const child = spawn(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
  const [status] = (await once(child, 'exit')) as [number | null];
  return status;
}

/** Returns the path of the first of `names` that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const directories = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => directories.map((directory) => join(directory, name)))
    .find(existsSync);
}

/** Returns a copy of the environment with `directories` at the front of PATH. */
export function prependToPath(...directories: string[]): NodeJS.ProcessEnv {
  return { ...process.env, PATH: [...directories, process.env.PATH].join(delimiter) };
}

/**
 * Returns the path of the toolchain's subdirectory `name`. Unless it was last installed with equal
 * `pins` (any JSON value), it is first deleted and then created by `install`.
 */
export function ensureInstalled(
  name: string,
  pins: unknown,
  install: (directory: string) => void,
): string {
  const directory = join(TOOLCHAIN, name);
  const stampPath = `${directory}.pins`;
  const stamp = JSON.stringify(pins);
  if (existsSync(stampPath) && readFileSync(stampPath, 'utf8') === stamp) return directory;
  console.log(`Installing ${name}`);
  for (const path of [stampPath, directory]) rmSync(path, { recursive: true, force: true });
  mkdirSync(dirname(directory), { recursive: true });
  install(directory);
  writeFileSync(stampPath, stamp);
  return directory;
}
