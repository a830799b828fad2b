import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../setup/shell.ts';

/** Returns the absolute paths of the files that match git's `patterns`, except ignored ones. */
export function listSourceFiles(...patterns: string[]): string[] {
  const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard', ...patterns];
  return execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' })
    .split('\0')
    .filter((name) => name !== '')
    .map((name) => join(ROOT, name))
    .filter(existsSync);
}
