// Skips a check that has already passed with the same configuration and the same file contents.
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../setup/shell.ts';

const CACHE_DIRECTORY = join(ROOT, 'build/lint-cache');

function hashFile(path: string): string | undefined {
  return existsSync(path) ? hash('sha256', readFileSync(path)) : undefined;
}

function getEntryPath(configuration: unknown): string {
  return join(CACHE_DIRECTORY, `${hash('sha256', JSON.stringify(configuration))}.json`);
}

/** Whether `recordPass` was called with `configuration`, and none of its files changed since. */
export function hasPassed(configuration: unknown): boolean {
  const path = getEntryPath(configuration);
  if (!existsSync(path)) return false;
  const entries = JSON.parse(readFileSync(path, 'utf8')) as [path: string, hash: string][];
  return entries.every(([inputPath, expected]) => hashFile(inputPath) === expected);
}

/**
 * Records that the check identified by `configuration` (any JSON value) passed, having read
 * `inputPaths`. A file that was modified after `startTimeMs` may differ from what the check read,
 * so nothing is recorded then.
 */
export function recordPass(
  configuration: unknown,
  inputPaths: string[],
  startTimeMs: number,
): void {
  if (inputPaths.some((path) => statSync(path).mtimeMs > startTimeMs)) return;
  mkdirSync(CACHE_DIRECTORY, { recursive: true });
  const entries = inputPaths.map((path) => [path, hashFile(path)]);
  writeFileSync(getEntryPath(configuration), JSON.stringify(entries));
}
