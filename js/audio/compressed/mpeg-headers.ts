// Parses the frame headers of MPEG audio (MP3) and of AAC in ADTS, which share a sync word.
import { hasMagic, readUintBE, readUintLE } from './binary.js';

export interface MpegFrameHeader {
  codec: 'mp3' | 'aac';
  frameBytes: number;
  /** The header bits that are equal in all frames of a stream. */
  formatKey: number;
  sampleRate: number;
  channelCount: number;
  sampleCount: number;
}

/** The Xing, Info or VBRI header, which an encoder writes in a first frame without audio. */
export interface VbrHeader {
  frameCount?: number;
  /** The samples to discard at the start and at the end. */
  primingSamples: number;
  paddingSamples: number;
}

export const MAX_FRAME_BYTES = 8192;

const MPEG_1 = 3;
const MPEG_2 = 2;
const MPEG_1_SAMPLE_RATES = [44100, 48000, 32000];
const ADTS_SAMPLE_RATES = [
  96000, 88200, 64000, 48000, 44100, 32000, 24000, 22050, 16000, 12000, 11025, 8000, 7350,
];
export const ADTS_HEADER_BYTES = 7;

/** In kbit/s, by layer. Index 0 is the free format, which declares no frame size. */
const MPEG_1_BITRATES = [
  [0, 32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448],
  [0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384],
  [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
];
/** The same for MPEG-2 and 2.5, whose layers 2 and 3 share a row. */
const MPEG_2_BITRATES = [
  [0, 32, 48, 56, 64, 80, 96, 112, 128, 144, 160, 176, 192, 224, 256],
  [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
];

/** The delay of every MP3 decoder, which the counts in LAME's tag exclude. */
const DECODER_DELAY_SAMPLES = 529;

/** The sizes of the Xing header's optional fields, in the order of their flag bits. */
const XING_FIELD_BYTES = [4, 4, 100, 4];
const VBRI_OFFSET = 36;

/** `headerBits` are the three bytes after the first sync byte at `offset`. */
function parseAdtsHeader(
  bytes: Uint8Array,
  offset: number,
  headerBits: number,
): MpegFrameHeader | undefined {
  const sampleRate = ADTS_SAMPLE_RATES[(headerBits >> 10) & 15];
  const frameBytes = (readUintBE(bytes, offset + 3, 3) >> 5) & 0x1fff;
  if (!sampleRate || frameBytes <= ADTS_HEADER_BYTES) return undefined;
  const [channelCount, formatKey] = [(headerBits >> 6) & 7, headerBits & 0x1ffdc0];
  return { codec: 'aac', frameBytes, formatKey, sampleRate, channelCount, sampleCount: 1024 };
}

/** Returns undefined unless a valid frame header starts at `offset`. */
export function parseMpegHeader(bytes: Uint8Array, offset: number): MpegFrameHeader | undefined {
  if (bytes[offset] !== 0xff || offset + 4 > bytes.length) return undefined;
  const headerBits = readUintBE(bytes, offset + 1, 3);
  if (headerBits >> 21 !== 7) return undefined;
  const [version, layer] = [(headerBits >> 19) & 3, 4 - ((headerBits >> 17) & 3)];
  if (layer === 4) {
    return version >= MPEG_2 ? parseAdtsHeader(bytes, offset, headerBits) : undefined;
  }
  const bitrates =
    version === MPEG_1 ? MPEG_1_BITRATES[layer - 1] : MPEG_2_BITRATES[Math.min(1, layer - 1)];
  const bitrate = bitrates?.[(headerBits >> 12) & 15];
  const baseSampleRate = MPEG_1_SAMPLE_RATES[(headerBits >> 10) & 3];
  if (!bitrate || !baseSampleRate || version === 1) return undefined;
  const sampleRate = baseSampleRate / (version === MPEG_1 ? 1 : version === MPEG_2 ? 2 : 4);
  const sampleCount = layer === 1 ? 384 : layer === 3 && version !== MPEG_1 ? 576 : 1152;
  const [slotBytes, paddingSlots] = [layer === 1 ? 4 : 1, (headerBits >> 9) & 1];
  const slotCount = Math.floor((125 * sampleCount * bitrate) / sampleRate / slotBytes);
  const frameBytes = (slotCount + paddingSlots) * slotBytes;
  const channelCount = ((headerBits >> 6) & 3) === 3 ? 1 : 2;
  const formatKey = (headerBits & 0x1e0c00) | channelCount;
  return { codec: 'mp3', frameBytes, formatKey, sampleRate, channelCount, sampleCount };
}

/** Returns undefined for a frame that holds audio. `bytes` start with the frame of `header`. */
export function parseVbrHeader(bytes: Uint8Array, header: MpegFrameHeader): VbrHeader | undefined {
  if (header.codec !== 'mp3') return undefined;
  const untrimmed = { primingSamples: 0, paddingSamples: 0 };
  if (hasMagic(bytes, VBRI_OFFSET, 'VBRI\0\x01')) {
    return { frameCount: readUintBE(bytes, VBRI_OFFSET + 14, 4), ...untrimmed };
  }
  const isMono = header.channelCount === 1;
  const xingOffset = 4 + (header.sampleCount === 1152 ? (isMono ? 17 : 32) : isMono ? 9 : 17);
  if (!['Xing', 'Info'].some((magic) => hasMagic(bytes, xingOffset, magic))) return undefined;
  const flags = readUintBE(bytes, xingOffset + 4, 4);
  // An encoder whose output is not seekable leaves the count at zero.
  const frameCount = (flags & 1 && readUintBE(bytes, xingOffset + 8, 4)) || undefined;
  const lameOffset = XING_FIELD_BYTES.reduce(
    (offset, fieldBytes, bit) => offset + fieldBytes * ((flags >> bit) & 1),
    xingOffset + 8,
  );
  if (!['LAME', 'Lavf', 'Lavc'].some((encoder) => hasMagic(bytes, lameOffset, encoder))) {
    return { frameCount, ...untrimmed };
  }
  const delayAndPadding = readUintBE(bytes, lameOffset + 21, 3);
  return {
    frameCount,
    primingSamples: (delayAndPadding >> 12) + DECODER_DELAY_SAMPLES,
    paddingSamples: Math.max(0, (delayAndPadding & 0xfff) - DECODER_DELAY_SAMPLES),
  };
}

/** Returns the size in bytes of the ID3 or APE tag at `offset`, or 0 if there is none. */
export function getTagSize(bytes: Uint8Array, offset: number): number {
  if (hasMagic(bytes, offset, 'ID3')) {
    const [version = 0, , flags = 0, ...sizeBytes] = bytes.subarray(offset + 3, offset + 10);
    if (version < 2 || version > 4 || flags & 15 || sizeBytes.some((byte) => byte > 127)) return 0;
    return sizeBytes.reduce((sum, byte) => 128 * sum + byte, 0) + (flags & 16 ? 20 : 10);
  }
  if (hasMagic(bytes, offset, 'APETAGEX')) {
    const isHeader = (bytes[offset + 23] ?? 0) & 0x20;
    return 32 + (isHeader ? readUintLE(bytes, offset + 12, 4) : 0);
  }
  return hasMagic(bytes, offset, 'TAG') ? 128 : 0;
}
