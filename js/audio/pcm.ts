// Reads the samples of WAV and AIFF files.
import type { ByteSource } from './byte-source.js';
import { throwCorruptFile, TRUNCATION_WARNING } from './messages.js';
import type { PcmFormat, PcmHeader } from './pcm-headers.js';
import { readWithPrefetch } from './prefetch.js';
import type { Recording } from './recording.js';

const CHUNK_BYTES = 1 << 18;

/** Returns the sample at byte `offset`, scaled so that full scale is ±1. */
type SampleReader = (view: DataView, offset: number) => number;

/** Expands an 8-bit companded sample, as ITU-T G.711 defines. */
function expandG711(law: 'alaw' | 'ulaw', byte: number): number {
  const code = law === 'alaw' ? byte ^ 0xd5 : ~byte & 0xff;
  const [exponent, mantissa] = [(code >> 4) & 7, code & 15];
  const aLawMagnitude = exponent ? (16 * mantissa + 264) << (exponent - 1) : 16 * mantissa + 8;
  const magnitude = law === 'alaw' ? aLawMagnitude : ((8 * mantissa + 132) << exponent) - 132;
  return (code & 0x80 ? -magnitude : magnitude) / 2 ** 15;
}

function createSampleReader(format: PcmFormat): SampleReader {
  const { encoding, bytesPerSample, bitDepth, littleEndian } = format;
  const [highByte, lowWord] = littleEndian ? [2, 0] : [0, 1];
  const readers: Record<string, SampleReader> = {
    unsigned1: (view, offset) => view.getUint8(offset) / 2 ** 7 - 1,
    signed1: (view, offset) => view.getInt8(offset) / 2 ** 7,
    signed2: (view, offset) => view.getInt16(offset, littleEndian) / 2 ** 15,
    signed3: (view, offset) =>
      ((view.getInt8(offset + highByte) << 16) | view.getUint16(offset + lowWord, littleEndian)) /
      2 ** 23,
    signed4: (view, offset) => (view.getInt32(offset, littleEndian) << (32 - bitDepth)) / 2 ** 31,
    float4: (view, offset) => view.getFloat32(offset, littleEndian),
    float8: (view, offset) => view.getFloat64(offset, littleEndian),
    alaw1: (view, offset) => expandG711('alaw', view.getUint8(offset)),
    ulaw1: (view, offset) => expandG711('ulaw', view.getUint8(offset)),
  };
  return (
    readers[`${encoding}${bytesPerSample}`] ??
    throwCorruptFile(`it declares ${encoding} samples of ${bytesPerSample} bytes.`)
  );
}

/** Returns a function that deinterleaves bytes into float channels. Its calls share one buffer. */
export function createPcmConverter(
  format: PcmFormat,
  channelCount: number,
): (bytes: Uint8Array) => Float32Array[] {
  const readSample = createSampleReader(format);
  const frameBytes = channelCount * format.bytesPerSample;
  let buffer = new Float32Array();
  return (bytes) => {
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    const frameCount = Math.floor(bytes.length / frameBytes);
    const sampleCount = frameCount * channelCount;
    if (buffer.length < sampleCount) buffer = new Float32Array(sampleCount);
    return Array.from({ length: channelCount }, (_, channel) => {
      const samples = buffer.subarray(channel * frameCount, (channel + 1) * frameCount);
      let offset = channel * format.bytesPerSample;
      for (let i = 0; i < frameCount; i++, offset += frameBytes) {
        samples[i] = readSample(view, offset);
      }
      return samples;
    });
  };
}

export function openPcmRecording(file: ByteSource, header: PcmHeader): Recording {
  const { sampleRate, channelCount, bytesPerSample, dataOffset, dataBytes } = header;
  if (channelCount === 0) throwCorruptFile('it has no channels.');
  const convert = createPcmConverter(header, channelCount);
  const frameBytes = channelCount * bytesPerSample;
  const availableBytes = Math.max(0, file.size - dataOffset);
  const frameCount = Math.floor(Math.min(dataBytes, availableBytes) / frameBytes);
  const isTruncated = dataBytes > availableBytes && dataBytes < Infinity;

  const framesPerChunk = Math.ceil(CHUNK_BYTES / frameBytes);
  const readFrames = (start: number, end: number): Promise<Uint8Array> =>
    file.read(dataOffset + start * frameBytes, dataOffset + end * frameBytes);

  return {
    sampleRate,
    channelCount,
    durationSeconds: frameCount / sampleRate,
    warnings: new Set(isTruncated ? [TRUNCATION_WARNING] : []),
    async *readChunks(startSample = 0) {
      const chunks = readWithPrefetch(startSample, frameCount, framesPerChunk, readFrames);
      for await (const bytes of chunks) yield convert(bytes);
    },
  };
}
