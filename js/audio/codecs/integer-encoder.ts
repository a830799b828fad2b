// Drives encoder.c. tools/setup/flac-encoder.ts builds the WASM.
import { EigennoteError } from '../../support/errors.js';
import type { AudioFormat } from '../../model/types.js';
import type { Encoding } from '../encoding.js';
import { instantiateLibrary, type LibraryExports } from './wasm-library.js';

const MAX_FLAC_CHANNEL_COUNT = 8;

/** Describes a set of files that sum to one mix. `frameCount` is the samples per channel of each. */
export interface FileSetFormat extends AudioFormat, Encoding {
  fileCount: number;
  frameCount: number;
}

/** Each method returns the new bytes of each file, which are valid until the next call. */
export interface SampleEncoder {
  /** `rows` has each channel of each file. */
  encode(rows: Float32Array[]): Uint8Array[];
  flush(): Uint8Array[];
}

interface EncoderExports extends LibraryExports {
  getBlockLength(): number;
  openEncoder(stemCount: number, channelCount: number, bitDepth: number): void;
  startFlac(sampleRate: number, frameCount: number): number;
  getInput(): number;
  encodeBlock(frameCount: number): number;
  finishEncoder(): void;
  getOutput(stemIndex: number): number;
  takeOutputSize(stemIndex: number): number;
}

/** Returns an encoder of FLAC streams, or of the samples of integer WAV files. */
export async function createIntegerEncoder(set: FileSetFormat): Promise<SampleEncoder> {
  const { format, fileCount, channelCount, sampleRate } = set;
  const library = await instantiateLibrary<EncoderExports>();
  library.openEncoder(fileCount, channelCount, set.bitDepth);
  if (format === 'flac' && !library.startFlac(sampleRate, set.frameCount)) {
    throw new EigennoteError(
      'UNSUPPORTED_FORMAT',
      `FLAC cannot hold ${channelCount} channels at ${sampleRate} Hz. Its limit is ${MAX_FLAC_CHANNEL_COUNT} channels.`,
    );
  }
  const blockLength = library.getBlockLength();
  let bufferedCount = 0;
  const encodeBufferedFrames = (): void => {
    if (!library.encodeBlock(bufferedCount))
      throw new EigennoteError('BAD_AUDIO', 'The audio has a NaN or infinite sample.');
    bufferedCount = 0;
  };
  const takeOutputs = (): Uint8Array[] =>
    Array.from(
      { length: fileCount },
      (_, index) =>
        new Uint8Array(
          library.memory.buffer,
          library.getOutput(index),
          library.takeOutputSize(index),
        ),
    );
  return {
    encode(rows) {
      const length = rows[0]?.length ?? 0;
      for (let offset = 0; offset < length;) {
        const count = Math.min(length - offset, blockLength - bufferedCount);
        const input = new Float32Array(library.memory.buffer, library.getInput());
        for (const [row, samples] of rows.entries())
          input.set(samples.subarray(offset, offset + count), row * blockLength + bufferedCount);
        offset += count;
        bufferedCount += count;
        if (bufferedCount === blockLength) encodeBufferedFrames();
      }
      return takeOutputs();
    },
    flush() {
      encodeBufferedFrames();
      library.finishEncoder();
      return takeOutputs();
    },
  };
}
