// Decodes uncompressed audio in MP4, QuickTime and Matroska files.
import type { PacketDecoder, StreamFormat } from '../codecs/packet-decoder.js';
import type { PcmFormat } from '../pcm-headers.js';
import { createPcmConverter } from '../pcm.js';

const ENCODINGS = { s: 'signed', u: 'unsigned', f: 'float' } as const;

/** Parses one of mediabunny's PCM codec names, such as `pcm-s24be`. Returns undefined for others. */
export function parsePcmCodec(codec: string): PcmFormat | undefined {
  if (codec === 'alaw' || codec === 'ulaw') {
    return { encoding: codec, bitDepth: 8, bytesPerSample: 1, littleEndian: true };
  }
  const [, encodingLetter, bits, bigEndianSuffix] = /^pcm-([suf])(\d+)(be)?$/.exec(codec) ?? [];
  if (!encodingLetter) return undefined;
  const encoding = ENCODINGS[encodingLetter as keyof typeof ENCODINGS];
  const bitDepth = Number(bits);
  return { encoding, bitDepth, bytesPerSample: bitDepth / 8, littleEndian: !bigEndianSuffix };
}

export function createPcmDecoder(
  pcmFormat: PcmFormat,
  { sampleRate, channelCount }: StreamFormat,
): PacketDecoder {
  const convert = createPcmConverter(pcmFormat, channelCount);
  return { decodePacket: (packet) => ({ channelData: convert(packet), sampleRate, errors: [] }) };
}
