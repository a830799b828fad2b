import { OpusDecoder } from 'opus-decoder';
import { throwUnsupportedCodec } from '../messages.js';
import { reorderVorbisChannels } from './channel-order.js';
import type { DecodeResult, PacketDecoder, StreamFormat } from './packet-decoder.js';

// Byte offsets in the identification header (RFC 7845, section 5.1).
const OUTPUT_GAIN_OFFSET = 16;
const MAPPING_FAMILY_OFFSET = 18;

const VORBIS_ORDER_FAMILY = 1;
/** Ambisonics with a demixing matrix in place of the mapping table (RFC 8486). */
const PROJECTION_FAMILY = 3;

/** Returns the header's output gain as a factor. It is stored in dB, as signed Q7.8. */
function parseOutputGain(header: Uint8Array): number {
  const [lowByte = 0, highByte = 0] = header.subarray(OUTPUT_GAIN_OFFSET);
  const decibels = ((highByte << 24) >> 24) + lowByte / 256;
  return 10 ** (decibels / 20);
}

function applyGain(samples: Float32Array, gain: number): void {
  for (let i = 0; i < samples.length; i++) samples[i] = (samples[i] ?? 0) * gain;
}

/** The header's pre-skip is applied by the demuxer, since decoding can start at any packet. */
export async function createDecoder(format: StreamFormat): Promise<PacketDecoder> {
  const { headers, channelCount } = format;
  const [header = new Uint8Array()] = headers;
  const [family = 0, streamCount, coupledStreamCount, ...mappingTable] =
    header.subarray(MAPPING_FAMILY_OFFSET);
  if (family === PROJECTION_FAMILY) throwUnsupportedCodec('Opus with channel mapping family 3');
  const channelMappingTable = mappingTable.slice(0, channelCount);
  const mapping = family === 0 ? {} : { streamCount, coupledStreamCount, channelMappingTable };
  const decoder = new OpusDecoder({ channels: channelCount, ...mapping });
  await decoder.ready;

  const gain = parseOutputGain(header);
  const applyHeader = (result: DecodeResult): DecodeResult => {
    if (gain !== 1) for (const samples of result.channelData) applyGain(samples, gain);
    return family === VORBIS_ORDER_FAMILY ? reorderVorbisChannels(result) : result;
  };
  return {
    decodePacket: (packet) => applyHeader(decoder.decodeFrame(packet)),
    decodeBatch: (packets) => applyHeader(decoder.decodeFrames(packets)),
  };
}
