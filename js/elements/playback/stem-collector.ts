import { toWav, type StemChunk } from 'eigennote';

export interface StemCollector {
  /** The `onStems` option of `separate()`. */
  onStems: (chunk: StemChunk) => void;
  /** Returns a WAV file for each source, followed by the residual's. */
  listFiles: () => Blob[];
}

/** Each chunk goes into a Blob, which the browser can page to disk. */
export function createStemCollector(): StemCollector {
  const chunksByStem: Blob[][] = [];
  return {
    onStems({ stems, rest, offset, length }) {
      for (const [index, stem] of [...stems, rest].entries())
        (chunksByStem[index] ??= []).push(new Blob([toWav(stem, { offset, length })]));
    },
    listFiles: () => chunksByStem.map((chunks) => new Blob(chunks, { type: 'audio/wav' })),
  };
}
