// Writes WAV headers, and files of 32-bit floats, which cannot clip.
import type { Samples } from '../model/types.js';
import { checkOptions, integerInRange } from '../support/options.js';
import { SIGNATURE } from '../support/signature.js';
import { FLOAT_BIT_DEPTH } from './encoding.js';
import { checkSampleRate, toChannels } from './samples.js';

const HEADER_BYTES = 94;
const MAX_RIFF_BYTES = 0xffffffff;
const WAVE_FORMAT_PCM = 1;
const WAVE_FORMAT_IEEE_FLOAT = 3;

function encodeText(text: string): number[] {
  return [...new TextEncoder().encode(text)];
}

/** Encodes an unsigned little-endian integer. */
function encodeUint(value: number, byteCount = 4): number[] {
  return Array.from({ length: byteCount }, (_, index) => Math.floor(value / 256 ** index) % 256);
}

/** Encodes the header for `frameCount` samples per channel. It is RF64 if the file exceeds 4 GB. */
export function encodeWavHeader(
  sampleRate: number,
  channelCount: number,
  frameCount: number,
  bitDepth = FLOAT_BIT_DEPTH,
): Uint8Array<ArrayBuffer> {
  const frameBytes = (bitDepth / 8) * channelCount;
  const dataBytes = frameCount * frameBytes;
  const riffBytes = HEADER_BYTES - 8 + dataBytes + (dataBytes % 2);
  const isRf64 = riffBytes >= MAX_RIFF_BYTES;
  const encodeSize32 = (size: number): number[] => encodeUint(isRf64 ? MAX_RIFF_BYTES : size);
  // RIFF files hold the signature in a JUNK chunk where RF64 files have their 64-bit sizes.
  const sizesOrSignature = isRf64
    ? [riffBytes, dataBytes, frameCount].flatMap((size) => encodeUint(size, 8))
    : encodeText(SIGNATURE.padEnd(24));
  const formatFields = [
    encodeUint(bitDepth === FLOAT_BIT_DEPTH ? WAVE_FORMAT_IEEE_FLOAT : WAVE_FORMAT_PCM, 2),
    encodeUint(channelCount, 2),
    encodeUint(sampleRate),
    encodeUint(sampleRate * frameBytes),
    encodeUint(frameBytes, 2),
    encodeUint(bitDepth, 2),
    encodeUint(0, 2),
  ];
  return Uint8Array.from(
    [
      [encodeText(isRf64 ? 'RF64' : 'RIFF'), encodeSize32(riffBytes), encodeText('WAVE')],
      [encodeText(isRf64 ? 'ds64' : 'JUNK'), encodeUint(28), sizesOrSignature, encodeUint(0)],
      [encodeText('fmt '), encodeUint(18), ...formatFields],
      [encodeText('fact'), encodeUint(4), encodeSize32(frameCount)],
      [encodeText('data'), encodeSize32(dataBytes)],
    ].flat(2),
  );
}

/** Interleaves `channels`, into `outputBuffer` if it is given. */
export function encodeWavData(
  channels: Float32Array[],
  outputBuffer?: ArrayBuffer,
): Uint8Array<ArrayBuffer> {
  const sampleCount = channels.length * (channels[0]?.length ?? 0);
  const interleaved = new Float32Array(
    outputBuffer ?? new ArrayBuffer(4 * sampleCount),
    0,
    sampleCount,
  );
  channels.forEach((samples, channel) => {
    for (let i = 0, index = channel; i < samples.length; i++, index += channels.length) {
      interleaved[index] = samples[i] ?? 0;
    }
  });
  return new Uint8Array(interleaved.buffer, 0, interleaved.byteLength);
}

/** A chunk of `onStems` can be passed whole, so its other fields are not unknown options. */
function checkChunk(chunk: unknown): void {
  const validator = integerInRange(0, Number.MAX_SAFE_INTEGER);
  const isStemChunk = 'stems' in (Object(chunk) as object);
  const { offset, length } = Object(chunk) as { offset: number; length: number };
  const options = isStemChunk ? { offset, length } : (chunk as { offset: number; length: number });
  checkOptions(options, { offset: validator, length: validator });
}

/**
 * Encodes a WAV file of 32-bit floats. With `chunk`, it encodes one part of a longer file: `offset`
 * is the index of the chunk's first sample, and `length` the file's total samples per channel.
 */
export function toWav(
  { samples, sampleRate }: Samples,
  chunk?: { offset: number; length: number },
): Uint8Array<ArrayBuffer> {
  const channels = toChannels(samples);
  checkSampleRate(sampleRate);
  if (chunk !== undefined) checkChunk(chunk);
  const data = encodeWavData(channels);
  if (chunk?.offset) return data;
  const file = new Uint8Array(HEADER_BYTES + data.length);
  file.set(encodeWavHeader(sampleRate, channels.length, chunk?.length ?? channels[0]?.length ?? 0));
  file.set(data, HEADER_BYTES);
  return file;
}
