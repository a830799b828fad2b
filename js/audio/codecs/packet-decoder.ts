/** The output of a decoder. `channelData` may be overwritten by the next call. */
export interface DecodeResult {
  channelData: Float32Array[];
  sampleRate: number;
  errors: unknown[];
}

/** Each decoder owns a WASM instance that is garbage-collected with it, so it needs no disposal. */
export interface PacketDecoder {
  decodePacket(packet: Uint8Array): DecodeResult | Promise<DecodeResult>;
  /** Provided by libraries that are faster with many packets per call. */
  decodeBatch?(packets: Uint8Array[]): DecodeResult | Promise<DecodeResult>;
}

/** Describes one encoded audio stream. */
export interface StreamFormat {
  /** `mp3`, `flac`, `vorbis`, `opus`, `aac` or `alac`, or mediabunny's name of a PCM format. */
  codec: string;
  /** The codec's configuration packets, without comment headers. */
  headers: Uint8Array[];
  sampleRate: number;
  channelCount: number;
  /** For FLAC, the bits per sample. */
  bitDepth?: number;
  /** For codecs whose packets do not declare their duration. */
  samplesPerPacket?: number;
  /** Identifies the stream within its file: the serial number in Ogg, or the PID in MPEG-TS. */
  streamId?: number;
  /** For MPEG-TS, the distance in bytes between transport packets. */
  packetStride?: number;
  /** For MP4 and Matroska, the range of its container within a concatenation of files. */
  byteRange?: [start: number, end: number];
}

/** The exports of each codec's module. */
export interface CodecModule {
  createDecoder(format: StreamFormat): Promise<PacketDecoder>;
}
