// The entry point of codecs/encoder.js, which loads on demand. It writes sets of audio files as streams.
import { EigennoteError } from '../../support/errors.js';
import { generateSilence } from '../compressed/decode-stream.js';
import { FLOAT_BIT_DEPTH, type Encoding } from '../encoding.js';
import type { Recording } from '../recording.js';
import { encodeWavData, encodeWavHeader } from '../wav.js';
import { createIntegerEncoder, type FileSetFormat, type SampleEncoder } from './integer-encoder.js';

export interface EncoderSettings extends Encoding {
  /** The time in the input at which the files start. If it is negative, they start with silence. */
  startSeconds: number;
}

/** Appends `bytes` to the file at `fileIndex`. Their memory is reused once the promise resolves. */
export type ByteSink = (bytes: Uint8Array, fileIndex: number) => Promise<unknown>;

/** Takes consecutive chunks, with each channel of each file. The last sample completes the files. */
export type SampleSink = (rows: Float32Array[]) => Promise<void>;

function createFloatEncoder({ fileCount, channelCount }: FileSetFormat): SampleEncoder {
  // The buffers are reused, so that a long file adds no garbage.
  let buffers: ArrayBuffer[] = [];
  return {
    encode(rows) {
      const byteCount = channelCount * (rows[0]?.byteLength ?? 0);
      if (byteCount > (buffers[0]?.byteLength ?? 0))
        buffers = Array.from({ length: fileCount }, () => new ArrayBuffer(byteCount));
      return buffers.map((buffer, index) =>
        encodeWavData(rows.slice(index * channelCount, (index + 1) * channelCount), buffer),
      );
    },
    flush: () => [],
  };
}

/** Starts the files of `input`, whose `frameCount` is that before any padding or trimming. */
export async function openEncoder(
  input: FileSetFormat & EncoderSettings,
  sink: ByteSink,
): Promise<SampleSink> {
  const { format, bitDepth, sampleRate, channelCount, fileCount } = input;
  const startFrame = Math.round(input.startSeconds * sampleRate);
  const frameCount = Math.max(0, input.frameCount - startFrame);
  const encoder =
    bitDepth === FLOAT_BIT_DEPTH
      ? createFloatEncoder(input)
      : await createIntegerEncoder({ ...input, frameCount });
  const writeEach = (chunks: Uint8Array[]): Promise<unknown> =>
    Promise.all(chunks.flatMap((bytes, index) => (bytes.length > 0 ? [sink(bytes, index)] : [])));
  const writeToAll = (bytes: Uint8Array): Promise<unknown> =>
    writeEach(Array<Uint8Array>(fileCount).fill(bytes));

  const finishFiles = async (): Promise<void> => {
    await writeEach(encoder.flush());
    // A RIFF chunk is padded to an even size.
    if (format === 'wav')
      await writeToAll(new Uint8Array(((frameCount * channelCount * bitDepth) / 8) % 2));
  };
  // The index in the files of the next input sample.
  let position = Math.min(0, -startFrame);
  const writeSamples: SampleSink = async (rows) => {
    const [start, end] = [Math.max(0, -position), frameCount - position];
    const length = rows[0]?.length ?? 0;
    position += length;
    if (start >= Math.min(length, end)) return;
    await writeEach(encoder.encode(rows.map((samples) => samples.subarray(start, end))));
    if (position >= frameCount) await finishFiles();
  };

  if (format === 'wav')
    await writeToAll(encodeWavHeader(sampleRate, channelCount, frameCount, bitDepth));
  if (frameCount === 0) await finishFiles();
  for (const rows of generateSilence(-startFrame, fileCount * channelCount))
    await writeSamples(rows);
  return writeSamples;
}

/** Yields equally long chunks of all `recordings`, until the first of them ends. */
async function* readInLockstep(recordings: Recording[]): AsyncIterable<Float32Array[]> {
  const readers = recordings.map((recording) => ({
    iterator: recording.readChunks()[Symbol.asyncIterator](),
    channels: [] as Float32Array[],
  }));
  try {
    for (;;) {
      for (const reader of readers) {
        if (reader.channels[0]?.length) continue;
        const next = await reader.iterator.next();
        if (next.done) return;
        reader.channels = next.value;
      }
      const length = Math.min(...readers.map(({ channels }) => channels[0]?.length ?? 0));
      yield readers.flatMap(({ channels }) => channels.map((row) => row.subarray(0, length)));
      for (const reader of readers)
        reader.channels = reader.channels.map((row) => row.subarray(length));
    }
  } finally {
    for (const { iterator } of readers) await iterator.return?.();
  }
}

function countFrames({ durationSeconds, sampleRate }: Recording): number {
  return Math.round(durationSeconds * sampleRate);
}

function formatShape(recording: Recording): string {
  return `${countFrames(recording)} samples in ${recording.channelCount} channels at ${recording.sampleRate} Hz`;
}

/** Writes one file for each of `recordings`, of which there is at least one. */
export async function encodeRecordings(
  recordings: Recording[],
  settings: EncoderSettings,
  sink: ByteSink,
  reportProgress: (fraction: number) => void,
): Promise<void> {
  const first = recordings[0] as Recording;
  const mismatch = recordings.find((recording) => formatShape(recording) !== formatShape(first));
  if (mismatch) {
    const message = `The stems must match, but one has ${formatShape(first)} and another ${formatShape(mismatch)}.`;
    throw new EigennoteError('BAD_AUDIO', message);
  }
  const { sampleRate, channelCount } = first;
  const frameCount = countFrames(first);
  const writeSamples = await openEncoder(
    { ...settings, sampleRate, channelCount, frameCount, fileCount: recordings.length },
    sink,
  );
  let position = 0;
  for await (const rows of readInLockstep(recordings)) {
    await writeSamples(rows);
    position += rows[0]?.length ?? 0;
    reportProgress(position / frameCount);
  }
}
