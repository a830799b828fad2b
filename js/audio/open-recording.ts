import type { Assets } from '../platform/assets.js';
import { importAsset } from '../platform/import-asset.js';
import { EigennoteError } from '../support/errors.js';
import { skipId3Tag, sliceSource, type ByteSource } from './byte-source.js';
import type * as CompressedReader from './compressed/reader.js';
import { readBytes, type AudioInput } from './input.js';
import { formatUnreadBytesWarning, MAX_IGNORED_TRAILING_BYTES } from './messages.js';
import type { PacketIndex } from './packet-index.js';
import { readPcmHeader } from './pcm-headers.js';
import { openPcmRecording } from './pcm.js';
import { readWithPrefetch } from './prefetch.js';
import { sliceRecording, type Recording, type ResamplerClass } from './recording.js';

const SAMPLES_PER_CHUNK = 1 << 17;

/** Opens each of the concatenated WAV or AIFF files in `file`. Returns none for any other format. */
async function openPcmRecordings(file: ByteSource): Promise<Recording[]> {
  const recordings: Recording[] = [];
  let [offset, header] = [0, await readPcmHeader(file)];
  while (header) {
    const recording = openPcmRecording(sliceSource(file, offset), header);
    recordings.push(recording);
    offset += Math.max(header.fileBytes, header.dataOffset + header.dataBytes);
    if (offset >= file.size) break;
    const remainder = await skipId3Tag(sliceSource(file, offset));
    offset = file.size - remainder.size;
    header = await readPcmHeader(remainder).catch(() => undefined);
    if (!header && remainder.size > MAX_IGNORED_TRAILING_BYTES) {
      const totalSeconds = recordings.reduce(
        (sum, { durationSeconds }) => sum + durationSeconds,
        0,
      );
      recording.warnings.add(formatUnreadBytesWarning(remainder.size, totalSeconds));
    }
  }
  return recordings;
}

async function openFileRecording(
  taggedFile: ByteSource,
  assets: Assets,
  Resampler: ResamplerClass,
  cachedIndex?: PacketIndex,
): Promise<Recording> {
  if (taggedFile.size === 0) throw new EigennoteError('BAD_AUDIO', 'The file is empty.');
  const file = await skipId3Tag(taggedFile);
  const pcmRecordings = await openPcmRecordings(file);
  if (pcmRecordings.length === 1) return pcmRecordings[0] as Recording;
  const reader = await importAsset<typeof CompressedReader>(assets.reader);
  if (pcmRecordings.length > 1) return reader.concatenateRecordings(pcmRecordings, Resampler);
  const { recordings, index } = await reader.openCompressedFile(file, assets, cachedIndex);
  return Object.assign(reader.concatenateRecordings(recordings, Resampler), { packetIndex: index });
}

async function openFullRecording(
  input: AudioInput,
  assets: Assets,
  Resampler: ResamplerClass,
): Promise<Recording> {
  const { metadata } = input;
  if (metadata.kind === 'file') {
    const file: ByteSource = {
      size: metadata.length,
      read: (start, end) => readBytes(input, start, end),
    };
    return openFileRecording(file, assets, Resampler, metadata.packetIndex);
  }
  const { sampleRate, channelCount, length } = metadata;
  const readSamples = async (start: number, end: number): Promise<Float32Array[]> =>
    (await input.read(start, end)).map((buffer) => new Float32Array(buffer));
  return {
    sampleRate,
    channelCount,
    durationSeconds: length / sampleRate,
    warnings: new Set(),
    readChunks: (startSample = 0) =>
      readWithPrefetch(startSample, length, SAMPLES_PER_CHUNK, readSamples),
  };
}

/** Opens `input` for decoding. `Resampler` converts the streams of a file whose rate changes. */
export async function openRecording(
  input: AudioInput,
  assets: Assets,
  Resampler: ResamplerClass,
): Promise<Recording> {
  const recording = await openFullRecording(input, assets, Resampler);
  const { sampleRange } = input.metadata;
  return sampleRange ? sliceRecording(recording, sampleRange.start, sampleRange.end) : recording;
}
