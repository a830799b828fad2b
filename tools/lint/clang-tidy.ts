// Runs clang-tidy on every C and C++ source file, with the flags of a build that compiles it.
import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync, readFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import pLimit from 'p-limit';
import { ensureFfmpegLibraries } from '../setup/aac-decoder.ts';
import { configureCore } from '../setup/cmake.ts';
import { ensureLibflac } from '../setup/flac-decoder.ts';
import { ensureEmscripten, findNativeCompiler, getToolPath } from '../setup/programs.ts';
import { ROOT, spawnCommand } from '../setup/shell.ts';
import { listSourceFiles } from './files.ts';
import { hasPassed, recordPass } from './result-cache.ts';

/** Emscripten's flags that Clang rejects. SSE2 is the default on x86-64. */
const REMOVED_FLAGS = ['-msse2', '-Wno-version-check'];

/** An entry of compile_commands.json. */
interface CompileCommand {
  file: string;
  command: string;
}

/** One run of clang-tidy. */
interface TidyJob {
  file: string;
  args: string[];
  /** The compile commands that determine the file's flags, for the cache key. */
  commands: CompileCommand[];
}

function readCompileCommands(buildDirectory: string): CompileCommand[] {
  const text = readFileSync(join(buildDirectory, 'compile_commands.json'), 'utf8');
  return JSON.parse(text) as CompileCommand[];
}

/** Returns the source files that a translation unit compiles: several, in a unity build. */
function listUnitSources(file: string): string[] {
  if (!file.includes('/Unity/')) return [file];
  const includes = readFileSync(file, 'utf8').matchAll(/^#include "(.+)"$/gm);
  return [...includes].map(([, path = '']) => path);
}

function getDatabaseArguments(buildDirectory: string, flags: string[]): string[] {
  return [
    `-p=${buildDirectory}`,
    ...flags.map((flag) => `--extra-arg=${flag}`),
    ...REMOVED_FLAGS.map((flag) => `--removed-arg=${flag}`),
  ];
}

/** Returns jobs that cover each source file exactly once. */
function planJobs(): TidyJob[] {
  const libgcc = execFileSync(findNativeCompiler(), ['-print-libgcc-file-name']).toString();
  const nativeFlags = ['--sysroot=/', `--gcc-install-dir=${dirname(libgcc)}`];
  const sysroot = join(ensureEmscripten().root, 'cache/sysroot');
  const wasmFlags = ['--target=wasm32-unknown-emscripten', `--sysroot=${sysroot}`];
  const sseFlags = [`-isystem${sysroot}/include/compat`, '-D__SSE__', '-D__SSE2__'];
  const testsDirectory = configureCore('tests');
  const builds: [directory: string, flags: string[]][] = [
    [testsDirectory, nativeFlags],
    [configureCore('native'), nativeFlags],
    [configureCore('wasm'), [...wasmFlags, ...sseFlags]],
  ];

  const jobs: TidyJob[] = [];
  const remaining = new Set(listSourceFiles('*.cpp'));
  for (const [directory, flags] of builds) {
    const commands = readCompileCommands(directory);
    for (const { file } of commands) {
      const sources = listUnitSources(file);
      if (!sources.every((source) => remaining.has(source))) continue;
      for (const source of sources) remaining.delete(source);
      const args = getDatabaseArguments(directory, flags);
      jobs.push({ file, args, commands: commands.filter((entry) => entry.file === file) });
    }
  }
  // clang-tidy infers the flags of a file that is not in the database from a similar entry.
  for (const file of remaining) {
    const args = getDatabaseArguments(testsDirectory, nativeFlags);
    jobs.push({ file, args, commands: readCompileCommands(testsDirectory) });
  }
  // The C files wrap the audio codecs, which CMake does not build.
  const codecFlags = [ensureFfmpegLibraries(), join(ensureLibflac(), 'include')].map(
    (directory) => `-isystem${directory}`,
  );
  for (const file of listSourceFiles('*.c'))
    jobs.push({ file, args: ['--', ...wasmFlags, '-std=c23', ...codecFlags], commands: [] });
  return jobs;
}

/** Returns the prerequisites of the Makefile rule that `-MD` wrote to `path`. */
function readDependencies(path: string): string[] {
  const rule = readFileSync(path, 'utf8').replaceAll('\\\n', ' ');
  const [, ...prerequisites] = rule.match(/(?:\\ |\S)+/g) ?? [];
  return prerequisites.map((prerequisite) => resolve(ROOT, prerequisite.replaceAll('\\ ', ' ')));
}

/** Resolves to whether the job passes. It is skipped if it passed with the same headers before. */
async function runJob(job: TidyJob): Promise<boolean> {
  const clangTidy = getToolPath('clang-tidy');
  if (hasPassed(job)) return true;
  const startTimeMs = Date.now();
  const temporary = mkdtempDisposableSync(join(tmpdir(), 'clang-tidy-'));
  try {
    const dependencyPath = join(temporary.path, 'unit.d');
    // clang-tidy strips a plain -MD from the command.
    const args = ['--quiet', `--extra-arg=-Wp,-MD,${dependencyPath}`, job.file, ...job.args];
    if ((await spawnCommand(clangTidy, args)) !== 0) return false;
    const inputs = [clangTidy, join(ROOT, '.clang-tidy'), ...readDependencies(dependencyPath)];
    recordPass(job, inputs, startTimeMs);
    return true;
  } finally {
    temporary.remove();
  }
}

/** Checks the source files whose translation unit's path contains `filter`, and prints findings. */
export async function runClangTidy(filter = ''): Promise<boolean> {
  const jobs = planJobs().filter(({ file }) => file.includes(filter));
  const results = await pLimit(availableParallelism()).map(jobs, runJob);
  return results.every(Boolean);
}
