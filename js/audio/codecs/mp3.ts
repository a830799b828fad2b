import { MPEGDecoder } from 'mpg123-decoder';
import type { PacketDecoder } from './packet-decoder.js';

export async function createDecoder(): Promise<PacketDecoder> {
  const decoder = new MPEGDecoder();
  await decoder.ready;
  return { decodePacket: decoder.decodeFrame, decodeBatch: decoder.decodeFrames };
}
