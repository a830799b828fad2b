import { OggVorbisDecoder } from '@wasm-audio-decoders/ogg-vorbis';
import { reorderVorbisChannels } from './channel-order.js';
import type { DecodeResult, PacketDecoder, StreamFormat } from './packet-decoder.js';

type LibraryPage = Parameters<OggVorbisDecoder['decodeOggPages']>[0][number];

export async function createDecoder({ headers }: StreamFormat): Promise<PacketDecoder> {
  const [identificationHeader, vorbisSetup] = headers;
  const decoder = new OggVorbisDecoder();
  await decoder.ready;
  // The library accepts only Ogg pages, so packets from any container are wrapped in one.
  const decodeBatch = async (packets: Uint8Array[]): Promise<DecodeResult> => {
    const codecFrames = packets.map((data) => ({ data, header: { vorbisSetup } }));
    const page = { data: identificationHeader, codecFrames } as unknown as LibraryPage;
    return reorderVorbisChannels(await decoder.decodeOggPages([page]));
  };
  return { decodePacket: (packet) => decodeBatch([packet]), decodeBatch };
}
