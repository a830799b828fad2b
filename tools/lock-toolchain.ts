// node tools/lock-toolchain.ts: resolves the specifications below into setup/locks.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  CREATE_ARGS,
  ensureMicromamba,
  getLockPath,
  type LockedPrefixName,
} from './setup/conda.ts';
import { TOOLCHAIN } from './setup/shell.ts';

const SPECIFICATIONS = [
  ...['cmake==4.4.4', 'ninja==1.13.2', 'ccache', 'make', 'eigen==5.0.1'],
  // What Emscripten runs. The Binaryen that its package asks for cannot link at -O3.
  ...['clang-21==21.1.8', 'lld==21.1.8', 'llvm-tools-21==21.1.8', 'binaryen=121', 'zlib'],
  // The core's compiler: see setup/cmake.ts.
  'clang-23==23.1.3',
  // The linters. clang-tidy needs its own version's built-in headers.
  ...['clang-tools==22.1.0', 'clang-22==22.1.0', 'ruff==0.16.9', 'mypy==1.20.0'],
  ...['python=3.14', 'numpy==2.5.5', 'mir_eval==0.8.2', 'pysoundfile==0.14.0'],
];

/**
 * These are locked without their dependencies, which would add a native sysroot and conflict with
 * the versions above. All but Emscripten only link unversioned program names to LLVM 21's.
 */
const STANDALONE_SPECIFICATIONS = [
  'emscripten==4.0.9',
  'clang==21.1.8',
  'clangxx==21.1.8',
  'llvm-tools==21.1.8',
];

const TRAINING_SPECIFICATIONS = [
  ...['python=3.13', 'pytorch-cpu==2.14.1', 'numpy==2.5.4', 'numba==0.68.0', 'scipy==1.18.1'],
  ...['pysoundfile==0.14.0', 'matplotlib-base', 'mir_eval==0.8.2', 'fluidsynth=2.5'],
];

/** Clang's runtime libraries for x86-64, which are large. Native builds use GCC's. */
const EXCLUDED_PACKAGES = /^compiler-rt/;

interface CondaPackage {
  name: string;
  subdir: string;
  fn: string;
  sha256: string;
}

function resolvePackages(args: string[]): CondaPackage[] {
  const dryRunArgs = ['--dry-run', '--json', `--prefix=${join(TOOLCHAIN, 'dry-run')}`];
  const output = execFileSync(ensureMicromamba(), [...CREATE_ARGS, ...dryRunArgs, ...args]);
  return (JSON.parse(output.toString()) as { actions: { LINK: CondaPackage[] } }).actions.LINK;
}

function writeLock(name: LockedPrefixName, packages: CondaPackage[]): void {
  const entries = packages.map(({ subdir, fn, sha256 }) => [`${subdir}/${fn}`, sha256] as const);
  writeFileSync(getLockPath(name), `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
}

writeLock(
  'conda',
  [
    ...resolvePackages(SPECIFICATIONS),
    ...resolvePackages(['--no-deps', ...STANDALONE_SPECIFICATIONS]),
  ].filter(({ name }) => !EXCLUDED_PACKAGES.test(name)),
);
writeLock('training', resolvePackages(TRAINING_SPECIFICATIONS));
