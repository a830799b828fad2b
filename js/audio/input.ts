import { platform } from '#platform';
import type { Audio, Samples } from '../model/types.js';
import { openBlob } from '../platform/download.js';
import type { RandomAccessFile } from '../platform/platform.js';
import { EigennoteError, rethrowAs } from '../support/errors.js';
import { formatValue } from '../support/options.js';
import type { PacketIndex } from './packet-index.js';
import { checkSampleRate, fromAudioBuffer, hasTypeTag, toChannels } from './samples.js';

const MAX_NAME_LENGTH_IN_ERRORS = 200;

/** What a worker is told about an input. `length` counts bytes of a file, or samples per channel. */
export type InputMetadata = (
  | { kind: 'file'; length: number; packetIndex?: PacketIndex }
  | { kind: 'samples'; length: number; sampleRate: number; channelCount: number }
) & {
  /** Restricts the recording to the samples [start, end). */
  sampleRange?: { start: number; end: number };
};

/**
 * The caller's audio. A worker requests it in ranges, so that the caller's thread never makes a
 * large copy and its buffers are never transferred.
 */
export interface AudioInput {
  metadata: InputMetadata;
  /** Copies the range [start, end): one buffer of a file's bytes, or one of samples per channel. */
  read: (start: number, end: number) => Promise<ArrayBuffer[]>;
}

/** Copies the byte range [start, end) of a file input. */
export async function readBytes(
  input: AudioInput,
  start: number,
  end: number,
): Promise<Uint8Array<ArrayBuffer>> {
  const [buffer = new ArrayBuffer(0)] = await input.read(start, end);
  return new Uint8Array(buffer);
}

function rethrowAsUnreadable(name: string): (error: unknown) => never {
  return rethrowAs('UNREADABLE_FILE', `Cannot read ${name}`);
}

function createFileInput({ size, read }: RandomAccessFile, name = 'the file'): AudioInput {
  return {
    metadata: { kind: 'file', length: size },
    read: async (start, end) => [await read(start, end).catch(rethrowAsUnreadable(name))],
  };
}

function createBytesInput(bytes: Uint8Array): AudioInput {
  return {
    metadata: { kind: 'file', length: bytes.length },
    // A Node Buffer's slice() returns a view, so the constructor makes the copy.
    read: (start, end) => Promise.resolve([new Uint8Array(bytes.subarray(start, end)).buffer]),
  };
}

export function createSamplesInput({ samples, sampleRate }: Samples): AudioInput {
  const channels = toChannels(samples);
  checkSampleRate(sampleRate);
  const length = channels[0]?.length ?? 0;
  return {
    metadata: { kind: 'samples', length, sampleRate, channelCount: channels.length },
    read: (start, end) =>
      Promise.resolve(channels.map((channel) => channel.slice(start, end).buffer)),
  };
}

/** Wraps any kind of `Audio` as an input. `signal` aborts the download of a URL. */
export async function openInput(audio: Audio, signal?: AbortSignal): Promise<AudioInput> {
  if (typeof audio === 'string' || audio instanceof URL) {
    const name = String(audio).slice(0, MAX_NAME_LENGTH_IN_ERRORS);
    const file = await platform.openFile(audio, signal).catch(rethrowAsUnreadable(name));
    return createFileInput(file, name);
  }
  if (hasTypeTag('Blob', audio) || hasTypeTag('File', audio)) {
    return createFileInput(openBlob(audio as Blob));
  }
  if (hasTypeTag('Uint8Array', audio)) return createBytesInput(audio as Uint8Array);
  if (hasTypeTag('ArrayBuffer', audio)) {
    return createBytesInput(new Uint8Array(audio as ArrayBuffer));
  }
  if (Object(audio) === audio) {
    if ('getChannelData' in audio) return createSamplesInput(fromAudioBuffer(audio));
    if ('samples' in audio) return createSamplesInput(audio);
  }
  throw new EigennoteError(
    'BAD_AUDIO',
    'The audio must be a File, Blob, URL, path, ArrayBuffer, Uint8Array, AudioBuffer or ' +
      `{ samples, sampleRate }, not ${formatValue(audio)}.`,
  );
}
