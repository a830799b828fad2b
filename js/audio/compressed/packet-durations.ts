// Determines the number of samples in a packet from its first bytes, without decoding it.
import type { StreamFormat } from '../codecs/packet-decoder.js';
import { readUintLE } from './binary.js';
import { parseFlacHeader } from './flac-headers.js';
import { parseMpegHeader } from './mpeg-headers.js';
import { parsePcmCodec } from './pcm-packets.js';

/** Returns a packet's samples per channel. It has state, so it takes a stream's packets in order. */
export type SampleCounter = (packet: Uint8Array) => number;

export const OPUS_SAMPLE_RATE = 48000;

/** Indexed by the configuration in a packet's first byte (RFC 6716, section 3.1). */
const OPUS_FRAME_SAMPLES = [
  ...[1, 2, 3].flatMap(() => [480, 960, 1920, 2880]),
  ...[1, 2].flatMap(() => [480, 960]),
  ...[1, 2, 3, 4].flatMap(() => [120, 240, 480, 960]),
];

const VORBIS_MODE_BITS = 41;
const MAX_VORBIS_MODES = 64;

/** Returns the samples to discard at the start, if the codec's header declares them (Opus pre-skip). */
export function getPrimingSamples({ codec, headers: [header] }: StreamFormat): number {
  return codec === 'opus' && header ? readUintLE(header, 10, 2) : 0;
}

function countOpusSamples(packet: Uint8Array): number {
  const tocByte = packet[0];
  if (tocByte === undefined) return 0;
  const frameCount = [1, 2, 2][tocByte & 3] ?? (packet[1] ?? 0) & 63;
  return frameCount * (OPUS_FRAME_SAMPLES[tocByte >> 3] ?? 0);
}

/**
 * Returns whether each mode uses long blocks. The modes end the setup header, after codebooks that
 * need a full decoder to skip, so they are parsed backwards for as long as their fields are valid.
 */
function parseVorbisBlockFlags(setupHeader: Uint8Array): boolean[] {
  const readBits = (bitOffset: number, bitCount: number): number =>
    (readUintLE(setupHeader, bitOffset >> 3, 3) >> (bitOffset & 7)) & ((1 << bitCount) - 1);
  let bitOffset = 8 * setupHeader.length - 1;
  while (bitOffset > 0 && !readBits(bitOffset, 1)) bitOffset--;
  const candidateFlags: boolean[] = [];
  let blockFlags: boolean[] = [];
  while ((bitOffset -= VORBIS_MODE_BITS) > 0 && candidateFlags.length < MAX_VORBIS_MODES) {
    const hasReservedType = readBits(bitOffset + 1, 16) || readBits(bitOffset + 17, 16);
    if (hasReservedType || readBits(bitOffset + 33, 8) >= MAX_VORBIS_MODES) break;
    candidateFlags.unshift(readBits(bitOffset, 1) === 1);
    const declaredModeCount = readBits(bitOffset - 6, 6) + 1;
    if (declaredModeCount === candidateFlags.length) blockFlags = [...candidateFlags];
  }
  return blockFlags;
}

/** A packet outputs the overlap of its block with the previous one, so the first outputs nothing. */
function createVorbisCounter([identificationHeader, setupHeader]: Uint8Array[]): SampleCounter {
  const sizeExponents = identificationHeader?.[28] ?? 0;
  const blockSizes = parseVorbisBlockFlags(setupHeader ?? new Uint8Array()).map(
    (isLong) => 1 << (isLong ? sizeExponents >> 4 : sizeExponents & 15),
  );
  if (blockSizes.length === 0) throw new Error('its Vorbis headers cannot be read.');
  const modeMask = 2 ** Math.ceil(Math.log2(blockSizes.length)) - 1;
  let previousBlockSize = 0;
  return (packet) => {
    const firstByte = packet[0] ?? 1;
    const blockSize = blockSizes[(firstByte >> 1) & modeMask];
    const isAudio = (firstByte & 1) === 0;
    if (!isAudio || !blockSize) return 0;
    const sampleCount = previousBlockSize && (previousBlockSize + blockSize) / 4;
    previousBlockSize = blockSize;
    return sampleCount;
  };
}

/** A packet with a corrupt header is assumed to be as long as the previous one. */
function createHeaderCounter(
  parseHeader: (bytes: Uint8Array, offset: 0) => { sampleCount: number } | undefined,
): SampleCounter {
  let sampleCount = 0;
  return (packet) => (sampleCount = parseHeader(packet, 0)?.sampleCount ?? sampleCount);
}

export function createSampleCounter(format: StreamFormat): SampleCounter {
  const { codec, headers, channelCount, samplesPerPacket } = format;
  if (samplesPerPacket) return () => samplesPerPacket;
  if (codec === 'opus') return countOpusSamples;
  if (codec === 'vorbis') return createVorbisCounter(headers);
  const pcm = parsePcmCodec(codec);
  if (pcm) return (packet) => Math.floor(packet.length / pcm.bytesPerSample / channelCount);
  return createHeaderCounter(codec === 'flac' ? parseFlacHeader : parseMpegHeader);
}
