// Parses MPEG transport streams (ISO/IEC 13818-1) into the PES packets of their elementary streams.
import { joinBytes } from '../../support/bytes.js';
import { findMagic, hasMagic, readUintBE } from './binary.js';

/** A transport packet that has a payload, at the byte range [start, end). */
export interface TransportPacket {
  pid: number;
  /** Whether the payload starts a PES packet or a table. */
  isUnitStart: boolean;
  payload: Uint8Array;
  start: number;
  end: number;
}

export interface PesHeader {
  streamId: number;
  /** The presentation time of the first frame that starts in the packet. */
  timestampSeconds: number | undefined;
  headerBytes: number;
  /** The size of the whole packet, or undefined if it is unbounded. */
  packetBytes: number | undefined;
}

/** A PES packet, whose transport packets lie in the byte range [start, end). */
export interface PesPacket {
  timestampSeconds: number | undefined;
  /** Undefined if any of its transport packets is missing. */
  payload: Uint8Array | undefined;
  start: number;
  end: number;
}

export const TRANSPORT_PACKET_BYTES = 188;
const SYNC_BYTE = 0x47;
const CLOCK_HZ = 90_000;
const PES_START_CODE = '\0\0\x01';

/** Plain packets, packets with a timecode (M2TS), and packets with error correction (DVB). */
const PACKET_STRIDES = [188, 192, 204];

/** The start of a packet with the program association table, which every stream repeats. */
const PAT_PACKET_MAGIC = '\x47\x40\0';
const SYNC_CONFIRMATION_PACKETS = 4;

/** Returns the distance in bytes between the packets of `head`, if it is a transport stream. */
export function detectPacketStride(head: Uint8Array): number | undefined {
  for (let offset = -1; (offset = findMagic(head, PAT_PACKET_MAGIC, offset + 1)) >= 0;) {
    const hasSyncBytes = (stride: number): boolean =>
      Array.from({ length: SYNC_CONFIRMATION_PACKETS }).every(
        (_, index) => head[offset + index * stride] === SYNC_BYTE,
      );
    const stride = PACKET_STRIDES.find(hasSyncBytes);
    if (stride) return stride;
  }
  return undefined;
}

/** Returns the first offset in `bytes` that has a sync byte, as has the next packet, or -1. */
function findSyncPoint(bytes: Uint8Array, startOffset: number, stride: number): number {
  let offset = startOffset - 1;
  do offset = bytes.indexOf(SYNC_BYTE, offset + 1);
  while (offset >= 0 && offset + stride < bytes.length && bytes[offset + stride] !== SYNC_BYTE);
  return offset;
}

/**
 * Parses the packets that start in the first `scanBytes` of `bytes`, skipping corrupt ranges.
 * `bytes` start at `fileOffset`, and `nextOffset` is the file offset at which to continue.
 */
export function parseTransportPackets(
  bytes: Uint8Array,
  stride: number,
  fileOffset = 0,
  scanBytes = bytes.length,
): { packets: TransportPacket[]; nextOffset: number } {
  const packets: TransportPacket[] = [];
  let offset = 0;
  for (; offset < scanBytes; offset += stride) {
    if (bytes[offset] !== SYNC_BYTE) offset = findSyncPoint(bytes, offset, stride);
    const end = offset + TRANSPORT_PACKET_BYTES;
    if (offset < 0 || end > bytes.length) {
      return { packets, nextOffset: fileOffset + Math.max(scanBytes, offset) };
    }
    const headerBits = readUintBE(bytes, offset + 1, 3);
    const [hasErrorFlag, hasPayload] = [headerBits & 0x800000, headerBits & 0x10];
    if (hasErrorFlag || !hasPayload) continue;
    const adaptationBytes = headerBits & 0x20 ? 1 + (bytes[offset + 4] ?? 0) : 0;
    packets.push({
      pid: (headerBits >> 8) & 0x1fff,
      isUnitStart: !!(headerBits & 0x400000),
      payload: bytes.subarray(offset + 4 + adaptationBytes, end),
      start: fileOffset + offset,
      end: fileOffset + end,
    });
  }
  return { packets, nextOffset: fileOffset + offset };
}

/** Returns undefined unless `bytes` start with a PES header. */
export function parsePesHeader(bytes: Uint8Array): PesHeader | undefined {
  if (!hasMagic(bytes, 0, PES_START_CODE)) return undefined;
  const hasTimestamp = (bytes[7] ?? 0) & 0x80;
  // The 33 bits are stored in three fields, each followed by a marker bit.
  const ticks =
    (((bytes[9] ?? 0) >> 1) & 7) * 2 ** 30 +
    (readUintBE(bytes, 10, 2) >> 1) * 2 ** 15 +
    (readUintBE(bytes, 12, 2) >> 1);
  const declaredBytes = readUintBE(bytes, 4, 2);
  return {
    streamId: bytes[3] ?? 0,
    timestampSeconds: hasTimestamp ? ticks / CLOCK_HZ : undefined,
    headerBytes: 9 + (bytes[8] ?? 0),
    packetBytes: declaredBytes > 0 ? 6 + declaredBytes : undefined,
  };
}

/** Reassembles the PES packets of one PID from its transport packets. */
export class PesAssembler {
  #fragments: TransportPacket[] = [];

  /** Returns the previous PES packet if `packet` starts a new one. */
  addPacket(packet: TransportPacket): PesPacket | undefined {
    const completed = packet.isUnitStart ? this.flush() : undefined;
    if (packet.isUnitStart || this.#fragments.length > 0) this.#fragments.push(packet);
    return completed;
  }

  /** Returns the PES packet that is being assembled, if any. */
  flush(): PesPacket | undefined {
    const fragments = this.#fragments;
    this.#fragments = [];
    const [first, last] = [fragments[0], fragments.at(-1)];
    if (!first || !last) return undefined;
    const bytes = joinBytes(fragments.map(({ payload }) => payload));
    const header = parsePesHeader(bytes);
    const isComplete = header && bytes.length === (header.packetBytes ?? bytes.length);
    return {
      timestampSeconds: header?.timestampSeconds,
      payload: isComplete ? bytes.subarray(header.headerBytes) : undefined,
      start: first.start,
      end: last.end,
    };
  }
}
