// The variants that the two posters compare, and how each is run on an excerpt.
import {
  decompose,
  readDictionary,
  reduceDictionary,
  transcribe,
  type DecomposeOptions,
  type Decomposition,
  type DictionaryContents,
  type Joint,
  type TranscribeOptions,
} from 'eigennote';
import type { Excerpt } from './excerpt.js';

/** What each variant's run reports. */
export interface Run {
  excerpt: Excerpt;
  milliseconds: number;
  /** The number of values in the model that differ between variants. */
  valueCount: number;
  /** The dimensions whose product is `valueCount`. */
  shape: string;
}

export interface Variant<Options> {
  name: string;
  /** Shown after the name where there is room. */
  detail: string;
  options: Options;
}

let lastMeasurement: Promise<unknown> = Promise.resolve();

/** Times `run` after all earlier measurements have ended, so that they do not share the CPU. */
function measure<Value>(run: () => Promise<Value>): Promise<[Value, milliseconds: number]> {
  const measurement = lastMeasurement.then(async (): Promise<[Value, number]> => {
    const startTime = performance.now();
    return [await run(), performance.now() - startTime];
  });
  // The caller handles the error.
  lastMeasurement = measurement.catch(() => undefined);
  return measurement;
}

export const DICTIONARY_VARIANTS: Variant<DictionaryContents['method']>[] = [
  { name: 'Full', detail: 'D', options: 'full' },
  { name: 'SVD', detail: 'AΣBᵀ', options: 'svd' },
  { name: 'CUR', detail: 'C̃R', options: 'cur' },
  { name: 'Columns', detail: 'C', options: 'columns' },
  { name: 'Skeleton', detail: 'Ď', options: 'skeleton' },
];

export interface DictionaryRun extends Run {
  dictionary: DictionaryContents;
  decomposition: Decomposition;
}

/** Returns the poster's sizes, or for a smaller D fractions of its own. */
function chooseSizes({ bands, pitches }: DictionaryContents): Record<string, number> {
  return {
    rank: Math.min(200, Math.ceil(0.4 * bands.length)),
    rows: Math.min(400, Math.max(8, Math.ceil(bands.length / 2))),
    columns: Math.min(4000, Math.max(88, Math.ceil(pitches.length / 2))),
  };
}

/** Reduces `options.dictionary` by `method`, and solves the excerpt. Only the solving is timed. */
export async function runDictionaryVariant(
  excerpt: Excerpt,
  method: DictionaryContents['method'],
  options: DecomposeOptions,
): Promise<DictionaryRun> {
  const { dictionary: fullFile, signal } = options;
  const full = await readDictionary(fullFile);
  const file =
    method === 'full'
      ? fullFile
      : await reduceDictionary({ dictionary: fullFile, method, signal, ...chooseSizes(full) });
  const dictionary = method === 'full' ? full : await readDictionary(file);
  const solve = (): Promise<Decomposition> =>
    decompose(excerpt.audio, { ...options, dictionary: file });
  // A worker's first run includes compiling the WASM, so the faster of two counts.
  const [[decomposition, first], [, second]] = await Promise.all([measure(solve), measure(solve)]);
  const milliseconds = Math.min(first, second);
  const [rowCount, columnCount] = [dictionary.bands.length, dictionary.pitches.length];
  const rank = dictionary.factors?.rank;
  const size = rank
    ? {
        valueCount: (rowCount + columnCount) * rank,
        shape: `(${rowCount} + ${columnCount}) × ${rank}`,
      }
    : { valueCount: rowCount * columnCount, shape: `${rowCount} × ${columnCount}` };
  return { excerpt, milliseconds, dictionary, decomposition, ...size };
}

type PetOptions = Pick<TranscribeOptions, 'method' | 'alpha' | 'beta'>;

/** The variants that need each player's instrument. */
export const INFORMED_PET_VARIANTS: Variant<PetOptions>[] = [
  { name: 'PET init', detail: 'from the instruments', options: { method: 'pet-init' } },
  { name: 'PET fixed', detail: 'as the instruments', options: { method: 'pet-fixed' } },
];

export const BLIND_PET_VARIANTS: Variant<PetOptions>[] = [
  { name: 'PET', detail: 'random start', options: { method: 'pet' } },
  { name: 'PET α', detail: 'sparse in players', options: { method: 'pet', alpha: 2 } },
  { name: 'PET β', detail: 'sparse in pitches', options: { method: 'pet', beta: 2 } },
  { name: 'Subspace NMF', detail: 'alternating updates', options: { method: 'subspace-nmf' } },
  { name: 'NMF', detail: 'free spectra', options: { method: 'nmf' } },
];

export interface PetRun extends Run {
  joint: Joint;
  method: TranscribeOptions['method'];
}

/** `bandCount` is that of the eigeninstruments. The size is that of the fitted source models. */
export async function runPetVariant(
  excerpt: Excerpt,
  options: TranscribeOptions,
  bandCount: number,
): Promise<PetRun> {
  const [result, milliseconds] = await measure(() =>
    transcribe(excerpt.audio, { ...options, joint: true }),
  );
  const joint = result.joint as Joint;
  const rank = joint.weights?.[0]?.length;
  const dimensions = [joint.sources.length, ...(rank ? [rank] : [joint.pitchCount, bandCount])];
  return {
    excerpt,
    milliseconds,
    joint,
    method: options.method,
    valueCount: dimensions.reduce((product, length) => product * length),
    shape: dimensions.join(' × '),
  };
}
