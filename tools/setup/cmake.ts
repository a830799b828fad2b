// Configures and builds the C++ core.
import { hash } from 'node:crypto';
import { join } from 'node:path';
import { readLock } from './conda.ts';
import { ensureLibraries } from './libraries.ts';
import { ensureEmscripten, findNativeCompiler, getToolPath } from './programs.ts';
import { ROOT, runCommand, TOOLCHAIN } from './shell.ts';

/** A value of CMake's EIGENNOTE_HOST, or `evaluation`: WASM whose Params can be set at run time. */
export type BuildVariant = 'wasm' | 'evaluation' | 'tests' | 'native' | 'fuzz';

function isWasmVariant(variant: BuildVariant): boolean {
  return variant === 'wasm' || variant === 'evaluation';
}

/**
 * Up to version 22, LLVM nests WASM's exception handlers in the order of a hash map that is keyed by
 * pointers, so one source file can give different code in each run (llvm-project issue 204883).
 * Emscripten links with its own Clang 21, but the core's C++ is compiled by this version.
 */
const CORE_CLANG_VERSION = 23;

/** Returns the command that CMake puts in front of each C++ compilation. */
function getCompilerLauncher(variant: BuildVariant): string[] {
  const ccache = [
    getToolPath('ccache'),
    `cache_dir=${join(TOOLCHAIN, 'ccache')}`,
    // Reads the compiler's dependency file, which saves running the preprocessor on a miss.
    'depend_mode=true',
    'sloppiness=pch_defines,time_macros',
  ];
  if (!isWasmVariant(variant)) return ccache;
  // Emscripten's driver is a script, which does not change when the compiler behind it does.
  const compilerId = hash('sha256', JSON.stringify([readLock(), CORE_CLANG_VERSION]));
  return [
    'env',
    `EM_CLANG_ADD_VERSION=${CORE_CLANG_VERSION}`,
    ...ccache,
    'compiler_type=clang',
    `compiler_check=string:${compilerId}`,
  ];
}

function getEnvironment(variant: BuildVariant): NodeJS.ProcessEnv {
  return isWasmVariant(variant) ? ensureEmscripten().env : process.env;
}

function getVariantArguments(variant: BuildVariant): string[] {
  if (isWasmVariant(variant)) {
    return [
      `--toolchain=${ensureEmscripten().root}/cmake/Modules/Platform/Emscripten.cmake`,
      '-DEIGENNOTE_HOST=wasm',
      // With timestamps in it, a precompiled header would invalidate ccache at each checkout.
      '-DCMAKE_CXX_FLAGS=-Xclang -fno-pch-timestamp',
      `-DEIGENNOTE_RUNTIME_PARAMS=${variant === 'evaluation' ? 'ON' : 'OFF'}`,
    ];
  }
  const compiler = variant === 'fuzz' ? (process.env.CXX ?? 'clang++') : findNativeCompiler();
  return [`-DCMAKE_CXX_COMPILER=${compiler}`, `-DEIGENNOTE_HOST=${variant}`];
}

/** Runs CMake for `variant`, and returns the build directory. */
export function configureCore(variant: BuildVariant): string {
  ensureLibraries();
  const directory = join(ROOT, 'build', variant === 'evaluation' ? 'evaluation/wasm' : variant);
  const generator = ['-GNinja', `-DCMAKE_MAKE_PROGRAM=${getToolPath('ninja')}`];
  const launcher = `-DCMAKE_CXX_COMPILER_LAUNCHER=${getCompilerLauncher(variant).join(';')}`;
  const args = ['-B', directory, ...generator, launcher, ...getVariantArguments(variant)];
  runCommand(getToolPath('cmake'), args, {
    env: getEnvironment(variant),
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  return directory;
}

/** Configures and builds `variant`, and returns the build directory. */
export function buildCore(variant: BuildVariant): string {
  const directory = configureCore(variant);
  runCommand(getToolPath('ninja'), ['-C', directory, '--quiet'], { env: getEnvironment(variant) });
  return directory;
}
