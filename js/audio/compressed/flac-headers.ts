// Parses FLAC's STREAMINFO block and frame headers (RFC 9639).
import type { StreamFormat } from '../codecs/packet-decoder.js';
import { createCrcTable, readUintBE } from './binary.js';

export interface FlacStreamInfo {
  format: StreamFormat;
  /** The samples per channel, or 0 if the encoder did not know. */
  sampleCount: number;
  /** Early encoders signalled variable block sizes only here, and not in the frame headers. */
  hasVariableBlockSize: boolean;
}

export interface FlacFrameHeader {
  /** The frame's index or, with variable block sizes, the index of its first sample. */
  codedNumber: number;
  hasVariableBlockSize: boolean;
  sampleCount: number;
  channelCount: number;
  /** These two are undefined if the frame defers to STREAMINFO. */
  sampleRate: number | undefined;
  bitDepth: number | undefined;
}

export const FLAC_MARKER = 'fLaC';
export const BLOCK_HEADER_BYTES = 4;
export const STREAM_INFO_BYTES = 34;
export const MAX_FRAME_HEADER_BYTES = 16;

const CRC_8_TABLE = createCrcTable(0x07, 8);
const CRC_16_TABLE = createCrcTable(0x8005, 16);

// Indexed by the header's codes. 0 is a value that is reserved or stored elsewhere.
const BLOCK_SIZES = [
  0, 192, 576, 1152, 2304, 4608, 0, 0, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768,
];
const SAMPLE_RATES = [
  0, 88200, 176400, 192000, 8000, 16000, 22050, 24000, 32000, 44100, 48000, 96000,
];
const BIT_DEPTHS = [0, 8, 12, 0, 16, 20, 24, 32];
const CHANNEL_COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 2, 2, 2];

const RESERVED_BIT_DEPTH_CODE = 3;
const RESERVED_SAMPLE_RATE_CODE = 15;

/** For the codes whose sample rate follows the block size: that field's size and unit. */
const SAMPLE_RATE_FIELDS: Record<number, [byteCount: number, unitHz: number]> = {
  12: [1, 1000],
  13: [2, 1],
  14: [2, 10],
};

/** `body` is the STREAMINFO block without its block header. */
export function parseStreamInfo(body: Uint8Array): FlacStreamInfo {
  const formatBits = readUintBE(body, 10, 4);
  const sampleRate = formatBits >>> 12;
  const [channelCount, bitDepth] = [((formatBits >> 9) & 7) + 1, ((formatBits >> 4) & 31) + 1];
  return {
    format: { codec: 'flac', headers: [], sampleRate, channelCount, bitDepth },
    sampleCount: readUintBE(body, 13, 5) % 2 ** 36,
    hasVariableBlockSize: readUintBE(body, 0, 2) !== readUintBE(body, 2, 2),
  };
}

/** Returns undefined unless a frame header with a valid checksum starts at `start`. */
export function parseFlacHeader(bytes: Uint8Array, start: number): FlacFrameHeader | undefined {
  if (bytes[start] !== 0xff || (bytes[start + 1] ?? 0) >> 1 !== 0x7c) return undefined;
  const headerBits = readUintBE(bytes, start + 1, 3);
  const [blockSizeCode, sampleRateCode] = [(headerBits >> 12) & 15, (headerBits >> 8) & 15];
  const [channelCount, bitDepthCode] = [
    CHANNEL_COUNTS[(headerBits >> 4) & 15],
    (headerBits >> 1) & 7,
  ];
  const hasReservedCode =
    sampleRateCode === RESERVED_SAMPLE_RATE_CODE || bitDepthCode === RESERVED_BIT_DEPTH_CODE;
  if (!channelCount || hasReservedCode || headerBits & 1) return undefined;

  // The number has UTF-8's variable-length encoding.
  let offset = start + 4;
  const leadByte = bytes[offset++] ?? 0;
  const leadingOnes = Math.clz32(~leadByte << 24);
  let codedNumber = leadByte & (0x7f >> leadingOnes);
  for (let i = 1; i < leadingOnes; i++)
    codedNumber = 64 * codedNumber + ((bytes[offset++] ?? 0) & 63);

  const blockSizeBytes = blockSizeCode === 6 ? 1 : blockSizeCode === 7 ? 2 : 0;
  const sampleCount = blockSizeBytes
    ? readUintBE(bytes, offset, blockSizeBytes) + 1
    : BLOCK_SIZES[blockSizeCode];
  offset += blockSizeBytes;
  const [sampleRateBytes, unitHz] = SAMPLE_RATE_FIELDS[sampleRateCode] ?? [0, 0];
  const sampleRate =
    SAMPLE_RATES[sampleRateCode] ?? unitHz * readUintBE(bytes, offset, sampleRateBytes);
  offset += sampleRateBytes;

  const crc = bytes.subarray(start, offset).reduce((sum, byte) => CRC_8_TABLE[sum ^ byte] ?? 0, 0);
  if (!sampleCount || crc !== bytes[offset]) return undefined;
  return {
    codedNumber,
    hasVariableBlockSize: !!(headerBits & 0x10000),
    sampleCount,
    channelCount,
    sampleRate: sampleRate || undefined,
    bitDepth: BIT_DEPTHS[bitDepthCode] || undefined,
  };
}

/** Returns the first offset at or after `startOffset` that has a valid frame header, or -1. */
export function findFlacHeader(bytes: Uint8Array, startOffset = 0): number {
  let offset = startOffset - 1;
  do offset = bytes.indexOf(0xff, offset + 1);
  while (offset >= 0 && !parseFlacHeader(bytes, offset));
  return offset;
}

/** Whether `bytes` are exactly one intact frame, which ends with its own CRC-16. */
export function hasValidFrameCrc(bytes: Uint8Array): boolean {
  let crc = 0;
  for (const byte of bytes) crc = ((crc << 8) & 0xffff) ^ (CRC_16_TABLE[(crc >> 8) ^ byte] ?? 0);
  return crc === 0;
}
