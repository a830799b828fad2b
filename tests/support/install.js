import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ROOT } from './audio.js';

/** Runs `command` in `cwd`, and returns its trimmed standard output. */
export function runForOutput(cwd, command, ...args) {
  return execFileSync(command, args, { cwd, encoding: 'utf8' }).trim();
}

/** Creates an empty directory outside the repository, so that nothing resolves to its node_modules. */
export function createExternalDirectory() {
  return mkdtempSync(join(tmpdir(), 'eigennote-'));
}

/** Runs `npm pack`, and returns the path of the tarball. */
export function packTarball() {
  const directory = createExternalDirectory();
  return join(
    directory,
    runForOutput(ROOT, 'npm', 'pack', '--silent', '--pack-destination', directory),
  );
}

/** Creates an npm project with `files` (contents by path), and installs `dependency` in it. */
export function createProject(dependency, files = {}) {
  const directory = createExternalDirectory();
  for (const [name, content] of Object.entries({ 'package.json': '{"private":true}', ...files })) {
    mkdirSync(dirname(join(directory, name)), { recursive: true });
    writeFileSync(join(directory, name), content);
  }
  runForOutput(directory, 'npm', 'install', '--silent', '--offline', '--no-audit', dependency);
  return directory;
}
