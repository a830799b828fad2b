// Compiles FFmpeg's AAC and ALAC decoders to WASM, from its unmodified source.
import type { SpawnSyncOptions } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { linkCodec } from './codec-linker.ts';
import { fetchRelease } from './libraries.ts';
import { ensureEmscripten } from './programs.ts';
import { ensureInstalled, runCommand } from './shell.ts';

const FFMPEG = {
  url: 'https://ffmpeg.org/releases/ffmpeg-5.1.9.tar.xz',
  sha256: 'd9b593bb2ba93d4b50f74177e0cdcd41747e708596367deed0c30348a71dd176',
};

const COMPILER_FLAGS = ['-O3', '-flto', '-msimd128', '-Wno-version-check'];

/** Without --enable-gpl and --enable-version3, the result is under the LGPL 2.1 or later. */
const CONFIGURE_ARGS = [
  ...['--enable-cross-compile', '--target-os=none', '--arch=wasm32', '--disable-asm'],
  ...['--cc=emcc', '--ar=emar', '--ranlib=emranlib', '--nm=emnm'],
  ...['--disable-all', '--disable-autodetect', '--disable-pthreads', '--disable-debug'],
  ...['--enable-small', '--enable-avcodec', '--enable-decoder=aac,alac'],
  `--optflags=${COMPILER_FLAGS.join(' ')}`,
  '--extra-cflags=-Wno-version-check',
];

/** Configures and builds the libraries inside `sourceDirectory`. */
function compileFfmpeg(sourceDirectory: string): void {
  const { root, env } = ensureEmscripten();
  const options: SpawnSyncOptions = {
    cwd: sourceDirectory,
    env: { ...env, PATH: [env.PATH, root].join(delimiter) },
    stdio: ['ignore', 'ignore', 'inherit'],
  };
  runCommand('./configure', CONFIGURE_ARGS, options);
  // -w suppresses the warnings in FFmpeg's own code.
  runCommand('make', ['ECFLAGS=-w', `-j${availableParallelism()}`], options);
}

/** Returns the directory of the pinned FFmpeg's headers and libraries. */
export function ensureFfmpegLibraries(): string {
  const pins = [FFMPEG, CONFIGURE_ARGS, basename(ensureEmscripten().root)];
  return ensureInstalled('sources/ffmpeg', pins, (directory) => {
    fetchRelease(directory, FFMPEG, 'ffmpeg');
    compileFfmpeg(directory);
  });
}

/** Returns the path of the WASM. `sourceDirectory` is an FFmpeg tree to use instead of the pinned one. */
export function buildAacDecoder(sourceDirectory?: string): string {
  if (sourceDirectory) compileFfmpeg(sourceDirectory);
  const directory = sourceDirectory ?? ensureFfmpegLibraries();
  const inputs = ['avcodec', 'avutil'].map((name) => join(directory, `lib${name}/lib${name}.a`));
  const libraryPins = inputs.map((path) =>
    createHash('sha256').update(readFileSync(path)).digest('hex'),
  );
  return linkCodec('aac', {
    outputName: 'aac-decoder',
    libraryPins,
    includeDirectories: [directory],
    inputs,
  });
}
