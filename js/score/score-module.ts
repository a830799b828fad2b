// The synchronous calls into score.wasm, whose entry points are in cpp/bindings/score_wasm.cpp.
import { readEngraverBinary } from '../platform/engraver-binary.js';
import { computeVerified } from '../runtime/verified-execution.js';
import { EigennoteError, wrapError } from '../support/errors.js';

/** The entry points that allocate no memory. */
interface ScalarExports {
  memory: WebAssembly.Memory;
  computeKeyShift(keyFifths: number, semitones: number): number;
  shiftChordNote(fifths: number, shiftFifths: number): number;
  /** Returns a pointer to a fret for each string, or 0. */
  findChordShape(rootFifths: number, quality: number): number;
}

/** Each takes a pointer to a packed input, and returns a pointer to null-terminated JSON. */
type JsonExports = Record<
  'engrave' | 'arrangeChart',
  (inputPointer: number, ...args: number[]) => number
>;

export interface ScoreExports extends ScalarExports, JsonExports {
  _initialize(): void;
  malloc(byteCount: number): number;
}

let cachedModule: WebAssembly.Module | undefined;
let scalarExports: ScalarExports | undefined;

export function instantiateScoreModule(): ScoreExports {
  try {
    cachedModule ??= new WebAssembly.Module(readEngraverBinary());
    const imports = { env: { emscripten_notify_memory_growth: () => undefined } };
    const exports = new WebAssembly.Instance(cachedModule, imports)
      .exports as unknown as ScoreExports;
    exports._initialize();
    return exports;
  } catch (error) {
    if (error instanceof EigennoteError) throw error;
    throw new EigennoteError(
      'UNSUPPORTED_PLATFORM',
      "Scores need WebAssembly with SIMD, 'wasm-unsafe-eval' in any content security policy, and " +
        `on Chrome's main thread version 115: ${(error as Error).message}`,
    );
  }
}

/** Returns the result of `call`, which gets an instance that all such calls share. */
export function callScalarExport<Result>(call: (exports: ScalarExports) => Result): Result {
  return computeVerified(() => call((scalarExports ??= instantiateScoreModule())));
}

/** Each call gets a new instance, because WASM memory is released only with its instance. */
export function callWithPackedInput(
  name: keyof JsonExports,
  input: Float64Array,
  args: number[] = [],
): unknown {
  return computeVerified(() => {
    const exports = instantiateScoreModule();
    try {
      const inputPointer = exports.malloc(input.byteLength);
      new Float64Array(exports.memory.buffer).set(input, inputPointer / 8);
      const outputPointer = exports[name](inputPointer, ...args);
      const bytes = new Uint8Array(exports.memory.buffer, outputPointer);
      return JSON.parse(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)))) as unknown;
    } catch (error) {
      throw wrapError(error, 'OUT_OF_MEMORY', 'The engraver ran out of memory');
    }
  });
}
