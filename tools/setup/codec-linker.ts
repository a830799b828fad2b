// Links a C library with its wrapper in js/audio/codecs into a standalone WASM module.
import { mkdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ensureEmscripten } from './programs.ts';
import { ensureInstalled, ROOT, runCommand } from './shell.ts';

/** Link-time optimisation is left out, since it would rebuild the system libraries for minutes. */
const COMMON_FLAGS = [
  ...['-std=c23', '-O3', '-msimd128', '-Wno-version-check', '--no-entry', '-sSTRICT'],
  ...['-sALLOW_MEMORY_GROWTH', '-sINITIAL_HEAP=2MB', '-sSTACK_SIZE=512kB'],
];

export interface CodecLinkOptions {
  /** The directory in build/ that caches the result. */
  outputName: string;
  /** The files of js/audio/codecs that the wrapper includes. */
  headers?: string[];
  /** Identifies the library's source and configuration, for the cache key. */
  libraryPins: unknown;
  flags?: string[];
  includeDirectories: string[];
  /** The library's archives or source files. */
  inputs: string[];
}

/** Builds js/audio/codecs/NAME.c unless its result is cached, and returns the path of the WASM. */
export function linkCodec(name: string, options: CodecLinkOptions): string {
  const { root, env } = ensureEmscripten();
  const wrapper = join(ROOT, `js/audio/codecs/${name}.c`);
  const flags = [...COMMON_FLAGS, ...(options.flags ?? [])];
  const inputNames = options.inputs.map((path) => basename(path));
  const pins = [
    options.libraryPins,
    basename(root),
    flags,
    inputNames,
    readFileSync(wrapper, 'utf8'),
    ...(options.headers ?? []).map((header) =>
      readFileSync(join(dirname(wrapper), header), 'utf8'),
    ),
  ];
  // The result depends on this tree's sources, so it belongs in build/ and not in the toolchain.
  const directory = ensureInstalled(`../build/${options.outputName}`, pins, (outputDirectory) => {
    mkdirSync(outputDirectory);
    const includes = options.includeDirectories.map((path) => `-I${path}`);
    const output = join(outputDirectory, `${name}.wasm`);
    const args = [...flags, ...includes, wrapper, ...options.inputs, '-o', output];
    runCommand(join(root, 'emcc'), args, { env });
  });
  return join(directory, `${name}.wasm`);
}
