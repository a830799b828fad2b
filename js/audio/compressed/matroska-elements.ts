// Parses the WebM and Matroska elements that mediabunny does not expose.
import type { ByteSource } from '../byte-source.js';
import { findMagic, hasMagic, readUintBE } from './binary.js';
import { BufferedReader } from './buffered-reader.js';

export const EBML_HEADER_ID = '\x1a\x45\xdf\xa3';
const EBML_VERSION_ELEMENT = '\x42\x86\x81\x01';
const DISCARD_PADDING_ID = [0x75, 0xa2];
const ID_BYTES = 4;
const MAX_SIZE_BYTES = 8;

/** The EBML header and the Segment's size field fit in this many bytes. */
const HEAD_BYTES = 256;

/** The last block lies within this many bytes of the end, followed only by cues and tags. */
const TAIL_BYTES = 1 << 19;

/** Parses the size field at `offset`. A live recorder's "unknown size" is returned as Infinity. */
function parseElementSize(
  bytes: Uint8Array,
  offset: number,
): { bodyOffset: number; bodyBytes: number } {
  const firstByte = bytes[offset] ?? 0;
  const fieldBytes = Math.clz32(firstByte) - 23;
  const valueMask = 0xff >> fieldBytes;
  const otherBytes = bytes.subarray(offset + 1, offset + fieldBytes);
  const isUnknown =
    (firstByte & valueMask) === valueMask && otherBytes.every((byte) => byte === 0xff);
  const size = otherBytes.reduce((sum, byte) => 256 * sum + byte, firstByte & valueMask);
  return { bodyOffset: offset + fieldBytes, bodyBytes: isUnknown ? Infinity : size };
}

function findEbmlHeader(bytes: Uint8Array): number {
  for (let offset = -1; ;) {
    offset = findMagic(bytes, EBML_HEADER_ID, offset + 1);
    if (offset < 0) return offset;
    const { bodyOffset } = parseElementSize(bytes, offset + ID_BYTES);
    if (hasMagic(bytes, bodyOffset, EBML_VERSION_ELEMENT)) return offset;
  }
}

/** Returns the offset of a second, concatenated Matroska file, or else the size of `file`. */
export async function findMatroskaEnd(file: ByteSource): Promise<number> {
  const head = await file.read(0, HEAD_BYTES);
  const header = parseElementSize(head, ID_BYTES);
  const segment = parseElementSize(head, header.bodyOffset + header.bodyBytes + ID_BYTES);
  const searchStart = segment.bodyOffset + (segment.bodyBytes < Infinity ? segment.bodyBytes : 0);
  const lookaheadBytes = 2 * ID_BYTES + MAX_SIZE_BYTES;
  return new BufferedReader(file).findOffset(searchStart, lookaheadBytes, findEbmlHeader);
}

/** Returns the encoder padding in seconds, from the element that directly follows `lastPacket`. */
export async function readDiscardPadding(
  file: ByteSource,
  lastPacket: Uint8Array,
): Promise<number> {
  const tail = await file.read(Math.max(0, file.size - TAIL_BYTES), file.size);
  const pattern = [...lastPacket, ...DISCARD_PADDING_ID];
  const matchOffset = tail.findLastIndex((_, offset) =>
    pattern.every((byte, i) => tail[offset + i] === byte),
  );
  if (matchOffset < 0) return 0;
  const { bodyOffset, bodyBytes } = parseElementSize(tail, matchOffset + pattern.length);
  return readUintBE(tail, bodyOffset, Math.min(bodyBytes, MAX_SIZE_BYTES)) / 1e9;
}
