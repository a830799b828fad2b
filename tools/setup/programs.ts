// Locates the programs that building and testing need, and installs those that are missing.
import { join } from 'node:path';
import { ensureCondaPrefix, ensureLockedPrefix } from './conda.ts';
import { findProgram, prependToPath, runCommand } from './shell.ts';

const EMSCRIPTEN_VERSION = '4.0.9';

/** Returns the path of a program of the locked toolchain, such as `cmake`, `ruff` or `python`. */
export function getToolPath(name: string): string {
  return join(ensureLockedPrefix(), 'bin', name);
}

/** Returns Emscripten's directory, and the environment in which its programs run. */
export function ensureEmscripten(): { root: string; env: NodeJS.ProcessEnv } {
  const prefix = ensureLockedPrefix();
  return {
    root: join(prefix, `lib/emscripten-${EMSCRIPTEN_VERSION}`),
    env: { ...prependToPath(join(prefix, 'bin')), EM_NODE_JS: process.execPath },
  };
}

/** Installs Debian packages if this process is root on Debian, and returns whether it did. */
export function installWithApt(...names: string[]): boolean {
  if (!findProgram('apt-get') || process.getuid?.() !== 0) return false;
  runCommand('apt-get', ['update', '-qq']);
  runCommand('apt-get', ['install', '--yes', '-qq', '--no-install-recommends', ...names]);
  return true;
}

export function findNativeCompiler(): string {
  const compiler = findProgram('c++');
  if (!compiler) throw new Error('c++ is not on PATH. The native build needs GCC 16 or later.');
  return compiler;
}

/** Returns the path of ffmpeg, which only prepares the inputs of tests and benchmarks. */
export function ensureFfmpegCli(): string {
  if (!findProgram('ffmpeg')) installWithApt('ffmpeg');
  return findProgram('ffmpeg') ?? join(ensureCondaPrefix('ffmpeg', ['ffmpeg']), 'bin/ffmpeg');
}

/** Returns the path of the system's Chromium, or undefined after installing Playwright's copy. */
export function ensureChromium(): string | undefined {
  const names = ['chromium', 'google-chrome'];
  if (!findProgram(...names) && !installWithApt('chromium'))
    runCommand('npx', ['playwright', 'install', 'chromium']);
  return findProgram(...names);
}
