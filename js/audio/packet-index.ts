// The index of a compressed file. It is plain data, so that it can be sent between workers.
import type { StreamFormat } from './codecs/packet-decoder.js';

/** About a second of packets that are consecutive in the file and in time: the unit of seeking. */
export interface PacketGroup {
  /** The range [start, end): in bytes, or in packet sequence numbers for MP4 and Matroska. */
  start: number;
  end: number;
  /** For MP4 and Matroska, the first packet's timestamp in seconds. */
  timestamp?: number;
  /** The index in its stream of the first decoded sample. Encoder priming has negative indices. */
  firstSample: number;
  /** Whether no packet is missing between the previous group and this one. */
  isContiguous: boolean;
}

/** A span of a file with one format. Concatenated files and format changes give several. */
export interface IndexedStream {
  format: StreamFormat;
  sampleCount: number;
  groups: PacketGroup[];
}

export interface PacketIndex {
  demuxer: 'mpeg' | 'ogg' | 'flac' | 'transport' | 'container';
  /** In playback order. */
  streams: IndexedStream[];
  warnings: string[];
}
