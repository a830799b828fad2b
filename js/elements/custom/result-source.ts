// Loads the values of the `src` and `result` properties.
import { batch, computed, signal } from '@preact/signals-core';
import { EigennoteError, toResult, type Score, type Transcription } from 'eigennote';
import type { ResultInput } from '../types.js';
import { Resource, type LoadOptions } from './resource.js';

type ResultFile = Exclude<ResultInput, Score>;

export function isUrl(value: unknown): value is URL | string {
  return typeof value === 'string' || value instanceof URL;
}

/** Downloads `url` once, so that every later read of it is local. */
export async function fetchBlob(url: URL | string, signal: AbortSignal): Promise<Blob> {
  try {
    const response = await fetch(url, { signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await response.blob();
  } catch (cause) {
    const message = `Cannot read ${String(url)}: ${(cause as Error).message}`;
    throw new EigennoteError('UNREADABLE_FILE', message, { cause });
  }
}

function parseJson(text: string): Score | undefined {
  try {
    return JSON.parse(text) as Score;
  } catch {
    return undefined;
  }
}

/** A saved result keeps its timeline. `analyseNotes()` reads or rejects any other file. */
async function readResult(file: ResultFile, { signal }: LoadOptions): Promise<Transcription> {
  const blob = isUrl(file) ? await fetchBlob(file, signal) : file;
  const saved = parseJson(await blob.text());
  if (saved) return toResult(saved);
  const { analyseNotes } = await import('./analysis.js');
  return analyseNotes(blob, { signal });
}

/** A result that is given as an object, which is available at once, or as a file. */
export class ResultSource {
  readonly #file = signal<ResultFile | undefined>(undefined);
  readonly #object = signal<Transcription | undefined>(undefined);

  readonly resource = new Resource(this.#file, readResult);
  readonly result = computed(() => this.#object.value ?? this.resource.output.value);
  readonly isGiven = computed(() => !!(this.#object.value ?? this.#file.value));

  /** Throws BAD_NOTES for an invalid object, and then changes nothing. */
  set(input: ResultInput | null | undefined): void {
    const isFile = isUrl(input) || input instanceof Blob;
    const object = input && !isFile ? toResult(input) : undefined;
    batch(() => {
      this.#object.value = object;
      this.#file.value = input && isFile ? input : undefined;
    });
  }
}
