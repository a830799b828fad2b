// Decodes FLAC with libFLAC. tools/setup/flac-decoder.ts builds the WASM.
import { throwCorruptFile } from '../messages.js';
import type { PacketDecoder, StreamFormat } from './packet-decoder.js';
import { convertToFloat, createPacketDecoder, instantiateDecoder } from './wasm-decoder.js';

/** The "fLaC" marker, and the header of a last metadata block of type STREAMINFO and 34 bytes. */
const STREAM_PREFIX = [0x66, 0x4c, 0x61, 0x43, 0x80, 0, 0, 34];

/**
 * Encodes the start of a stream in `format`, since frames need not declare their sample rate or bit
 * depth. It allows any block size, and leaves the frame sizes, length and checksum unknown.
 */
function encodeStreamHeader({ sampleRate, channelCount, bitDepth = 16 }: StreamFormat): Uint8Array {
  const header = new Uint8Array(STREAM_PREFIX.length + 34);
  header.set(STREAM_PREFIX);
  const streamInfo = new DataView(header.buffer, STREAM_PREFIX.length);
  streamInfo.setUint16(0, 16);
  streamInfo.setUint16(2, 65535);
  streamInfo.setUint32(10, (sampleRate << 12) | ((channelCount - 1) << 9) | ((bitDepth - 1) << 4));
  return header;
}

export async function createDecoder(format: StreamFormat): Promise<PacketDecoder> {
  const library = await instantiateDecoder(encodeStreamHeader(format));
  if (!library.openDecoder()) throwCorruptFile('its STREAMINFO block is invalid.');
  return createPacketDecoder(library, (...view) =>
    convertToFloat(new Int32Array(...view), library.getBitDepth()),
  );
}
