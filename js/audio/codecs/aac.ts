// Decodes AAC, HE-AAC and ALAC with FFmpeg. tools/setup/aac-decoder.ts builds the WASM.
import { throwUnsupportedCodec } from '../messages.js';
import type { PacketDecoder, StreamFormat } from './packet-decoder.js';
import { convertToFloat, createPacketDecoder, instantiateDecoder } from './wasm-decoder.js';

export async function createDecoder({ codec, headers }: StreamFormat): Promise<PacketDecoder> {
  const library = await instantiateDecoder(headers[0] ?? new Uint8Array());
  if (!library.openDecoder(codec === 'alac')) {
    throwUnsupportedCodec(`this kind of ${codec.toUpperCase()}`);
  }
  return createPacketDecoder(library, (...view) => {
    if (codec === 'aac') return new Float32Array(...view);
    const bitDepth = library.getBitDepth();
    return convertToFloat(new (bitDepth === 16 ? Int16Array : Int32Array)(...view), bitDepth);
  });
}
