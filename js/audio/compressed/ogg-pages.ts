// Parses Ogg pages (RFC 3533), and reassembles the packets in them.
import { joinBytes } from '../../support/bytes.js';
import { createCrcTable, hasMagic, readUintLE } from './binary.js';

export interface OggPage {
  pageBytes: number;
  /** Whether it starts with the remainder of a packet from the previous page. */
  isContinuation: boolean;
  /** The beginning-of-stream and end-of-stream flags. */
  isFirst: boolean;
  isLast: boolean;
  /** The stream's sample count up to the end of the last packet that ends on this page. */
  granulePosition: number;
  serialNumber: number;
  sequenceNumber: number;
  segmentSizes: Uint8Array;
  body: Uint8Array;
}

export const CAPTURE_PATTERN = 'OggS\0';
export const MAX_PAGE_BYTES = 65307;

const HEADER_BYTES = 27;
const CRC_OFFSET = 22;
/** A segment of this size does not end its packet. */
const MAX_SEGMENT_BYTES = 255;
const CRC_32_TABLE = createCrcTable(0x04c11db7, 32);

/** Returns undefined unless a complete page starts at `offset`. */
export function parsePage(bytes: Uint8Array, offset: number): OggPage | undefined {
  if (!hasMagic(bytes, offset, CAPTURE_PATTERN)) return undefined;
  const bodyOffset = offset + HEADER_BYTES + (bytes[offset + HEADER_BYTES - 1] ?? 0);
  const segmentSizes = bytes.subarray(offset + HEADER_BYTES, bodyOffset);
  const end = segmentSizes.reduce((sum, size) => sum + size, bodyOffset);
  if (end > bytes.length) return undefined;
  const flags = bytes[offset + 5] ?? 0;
  return {
    pageBytes: end - offset,
    isContinuation: !!(flags & 1),
    isFirst: !!(flags & 2),
    isLast: !!(flags & 4),
    granulePosition:
      readUintLE(bytes, offset + 6, 4) + 2 ** 32 * (readUintLE(bytes, offset + 10, 4) | 0),
    serialNumber: readUintLE(bytes, offset + 14, 4),
    sequenceNumber: readUintLE(bytes, offset + 18, 4),
    segmentSizes,
    body: bytes.subarray(bodyOffset, end),
  };
}

function updateCrc(crc: number, bytes: Uint8Array, start: number, end: number): number {
  for (let offset = start; offset < end; offset++) {
    crc = (crc << 8) ^ (CRC_32_TABLE[(crc >>> 24) ^ (bytes[offset] ?? 0)] ?? 0);
  }
  return crc;
}

/** Returns the page at the start of `bytes`, if its checksum is valid. */
export function parseVerifiedPage(bytes: Uint8Array): OggPage | undefined {
  const page = parsePage(bytes, 0);
  if (!page) return undefined;
  // The checksum is computed with its own field set to zero.
  const headerCrc = updateCrc(updateCrc(0, bytes, 0, CRC_OFFSET), new Uint8Array(4), 0, 4);
  const crc = updateCrc(headerCrc, bytes, CRC_OFFSET + 4, page.pageBytes);
  return crc >>> 0 === readUintLE(bytes, CRC_OFFSET, 4) ? page : undefined;
}

/** Returns a function that takes a stream's pages in order, and returns the packets that end on each. */
export function createPacketAssembler(): (page: OggPage) => Uint8Array[] {
  let fragments: Uint8Array[] = [];
  return ({ isContinuation, segmentSizes, body }) => {
    const packets: Uint8Array[] = [];
    let isStartMissing = isContinuation && fragments.length === 0;
    if (!isContinuation) fragments = [];
    let [start, end] = [0, 0];
    for (const size of segmentSizes) {
      end += size;
      if (size === MAX_SEGMENT_BYTES) continue;
      const lastFragment = body.subarray(start, end);
      if (!isStartMissing) {
        packets.push(fragments.length > 0 ? joinBytes([...fragments, lastFragment]) : lastFragment);
      }
      [fragments, isStartMissing, start] = [[], false, end];
    }
    if (start < end && !isStartMissing) fragments.push(body.subarray(start));
    return packets;
  };
}
