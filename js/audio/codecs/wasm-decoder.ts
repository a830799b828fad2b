// Shared by the decoders that this project compiles from C.
import type { PacketDecoder } from './packet-decoder.js';
import { instantiateLibrary, type LibraryExports } from './wasm-library.js';

/** The exports that aac.c and flac.c have in common. */
export interface DecoderExports extends LibraryExports {
  allocateInput(byteCount: number): number;
  openDecoder(isAlac?: boolean): number;
  decodePacket(): number;
  getSampleRate(): number;
  getChannelCount(): number;
  getBitDepth(): number;
  getChannelData(channel: number): number;
}

/** Converts the decoded channel at a byte offset of the WASM memory to floats. */
type ChannelReader = (buffer: ArrayBuffer, byteOffset: number, sampleCount: number) => Float32Array;

function writeInput(library: DecoderExports, bytes: Uint8Array): void {
  // Allocating can grow the memory, which detaches its earlier buffer.
  const address = library.allocateInput(bytes.length);
  new Uint8Array(library.memory.buffer).set(bytes, address);
}

/** Creates an instance of the codec's WASM, with `header` in its input buffer for `openDecoder`. */
export async function instantiateDecoder(header: Uint8Array): Promise<DecoderExports> {
  const library = await instantiateLibrary<DecoderExports>();
  writeInput(library, header);
  return library;
}

/** Wraps `library`, whose decoder is open. */
export function createPacketDecoder(
  library: DecoderExports,
  readChannel: ChannelReader,
): PacketDecoder {
  return {
    decodePacket(packet) {
      writeInput(library, packet);
      const sampleCount = library.decodePacket();
      if (sampleCount < 0) return { channelData: [], sampleRate: 0, errors: ['Corrupt packet.'] };
      const channelData = Array.from({ length: library.getChannelCount() }, (_, channel) =>
        readChannel(library.memory.buffer, library.getChannelData(channel), sampleCount),
      );
      return { channelData, sampleRate: library.getSampleRate(), errors: [] };
    },
  };
}

/** Scales signed integers of `bitDepth` bits to the range [-1, 1). */
export function convertToFloat(integers: Int16Array | Int32Array, bitDepth: number): Float32Array {
  const scale = 2 ** (1 - bitDepth);
  const samples = new Float32Array(integers.length);
  for (let i = 0; i < samples.length; i++) samples[i] = (integers[i] ?? 0) * scale;
  return samples;
}
