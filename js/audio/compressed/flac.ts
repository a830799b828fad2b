// Demuxes FLAC files. A frame declares its position but not its size, so it ends where the next
// starts. Audio data can pass as a frame header, so each header is checked against its neighbours.
import type { ByteSource } from '../byte-source.js';
import type { StreamFormat } from '../codecs/packet-decoder.js';
import { TRUNCATION_WARNING } from '../messages.js';
import type { PacketGroup } from '../packet-index.js';
import { findMagic, hasMagic, readUintBE } from './binary.js';
import { BufferedReader, readGroupBytes } from './buffered-reader.js';
import {
  BLOCK_HEADER_BYTES,
  findFlacHeader,
  FLAC_MARKER,
  hasValidFrameCrc,
  MAX_FRAME_HEADER_BYTES,
  parseFlacHeader,
  parseStreamInfo,
  STREAM_INFO_BYTES,
  type FlacFrameHeader,
  type FlacStreamInfo,
} from './flac-headers.js';
import { MIN_REPORTED_GAP_SECONDS, type FileIndexer, type StreamIndexer } from './indexer.js';

const LAST_BLOCK_FLAG = 0x80;
const STREAM_INFO_TYPE = 0;

/** Verbatim 32-bit samples take less than this. */
const MAX_BYTES_PER_SAMPLE = 5;

/** The search range for the tags and pictures between two concatenated files. */
const MAX_METADATA_BYTES = 1 << 25;

/** A capture of a stream starts with at most a partial frame, which is usually smaller than this. */
const MAX_LEADING_BYTES = 1 << 16;
const SYNC_CONFIRMATION_FRAMES = 3;

/** A frame header at byte `offset`, with the values that it defers to STREAMINFO filled in. */
type FlacFrame = FlacFrameHeader & { offset: number };

type FrameFormat = Partial<Pick<StreamFormat, 'sampleRate' | 'channelCount' | 'bitDepth'>>;

function parseFrame(
  bytes: Uint8Array,
  offset: number,
  defaults?: FrameFormat,
): FlacFrame | undefined {
  const header = parseFlacHeader(bytes, offset);
  if (!header) return undefined;
  header.sampleRate ??= defaults?.sampleRate;
  header.bitDepth ??= defaults?.bitDepth;
  return Object.assign(header, { offset });
}

function isSameFormat(a: FrameFormat, b: FrameFormat): boolean {
  return (
    a.sampleRate === b.sampleRate && a.channelCount === b.channelCount && a.bitDepth === b.bitDepth
  );
}

/** Whether `frame` continues the stream of `previous`, by frame index or by sample index. */
function isSuccessor(previous: FlacFrame, frame: FlacFrame): boolean {
  const step = frame.codedNumber - previous.codedNumber;
  return (step === 1 || step === previous.sampleCount) && isSameFormat(previous, frame);
}

function getMaxFrameBytes({ sampleCount, channelCount }: FlacFrame): number {
  return MAX_FRAME_HEADER_BYTES + sampleCount * channelCount * MAX_BYTES_PER_SAMPLE;
}

/** Splits `bytes`, which start with a frame, into that frame and its successors. */
function splitFrames(bytes: Uint8Array, defaults?: FrameFormat): Uint8Array[] {
  const frames: Uint8Array[] = [];
  let previous = parseFrame(bytes, 0, defaults);
  for (let offset = 0; previous && (offset = findFlacHeader(bytes, offset + 1)) >= 0;) {
    const frame = parseFrame(bytes, offset, defaults);
    if (!frame || !isSuccessor(previous, frame)) continue;
    frames.push(bytes.subarray(previous.offset, offset));
    previous = frame;
  }
  return [...frames, bytes.subarray(previous?.offset)];
}

/** Whether `head` is the start of a capture of FLAC frames, with no marker or metadata. */
export function isHeaderlessFlac(head: Uint8Array): boolean {
  const leadingBytes = head.subarray(0, MAX_LEADING_BYTES);
  for (let offset = -1; (offset = findFlacHeader(leadingBytes, offset + 1)) >= 0;) {
    const frames = splitFrames(head.subarray(offset)).slice(0, SYNC_CONFIRMATION_FRAMES);
    if (frames.length === SYNC_CONFIRMATION_FRAMES && frames.every(hasValidFrameCrc)) return true;
  }
  return false;
}

/** Yields every valid frame header from `startOffset` on, including false ones within audio data. */
async function* findCandidateFrames(
  reader: BufferedReader,
  startOffset: number,
  defaults?: FrameFormat,
): AsyncIterable<FlacFrame> {
  for (let offset = startOffset; ; offset++) {
    offset = await reader.findOffset(offset, MAX_FRAME_HEADER_BYTES, findFlacHeader);
    const frame = parseFrame(await reader.readAtLeast(offset, MAX_FRAME_HEADER_BYTES), 0, defaults);
    if (!frame) return;
    // Without STREAMINFO, a frame that defers to it cannot be decoded.
    if (frame.sampleRate && frame.bitDepth) yield Object.assign(frame, { offset });
  }
}

/**
 * Reads the metadata blocks after the marker at `markerOffset`, if there is one. If their chain is
 * corrupt, `audioOffset` is that of the first block, from which frames can be searched for.
 */
async function readMetadata(
  reader: BufferedReader,
  markerOffset: number,
): Promise<{ streamInfo?: FlacStreamInfo; audioOffset: number }> {
  const marker = await reader.readAtLeast(markerOffset, FLAC_MARKER.length);
  if (!hasMagic(marker, 0, FLAC_MARKER)) return { audioOffset: markerOffset };
  const firstBlockOffset = markerOffset + FLAC_MARKER.length;
  let streamInfo: FlacStreamInfo | undefined;
  for (let offset = firstBlockOffset; ;) {
    const block = await reader.readAtLeast(offset, BLOCK_HEADER_BYTES + STREAM_INFO_BYTES);
    const [flagAndType = 0] = block;
    if ((flagAndType & ~LAST_BLOCK_FLAG) === STREAM_INFO_TYPE) {
      if (streamInfo || (offset > firstBlockOffset && block.length === 0)) break;
      const body = block.subarray(BLOCK_HEADER_BYTES);
      if (body.length < STREAM_INFO_BYTES) throw new Error('it ends inside its header.');
      streamInfo = parseStreamInfo(body);
    }
    offset += BLOCK_HEADER_BYTES + readUintBE(block, 1, 3);
    if (offset > reader.size) break;
    if (flagAndType & LAST_BLOCK_FLAG) return { streamInfo, audioOffset: offset };
  }
  return { streamInfo, audioOffset: firstBlockOffset };
}

/** Returns the offset of a concatenated file's marker in the byte range [start, end), or -1. */
async function findMarker(file: ByteSource, start: number, end: number): Promise<number> {
  const searchStart = Math.max(start, end - MAX_METADATA_BYTES);
  const index = findMagic(await file.read(searchStart, end), FLAC_MARKER);
  return index < 0 ? index : searchStart + index;
}

/** Indexes the frames that follow one marker. Each change of format starts a new stream. */
class FlacFrameIndexer {
  readonly #streams: StreamIndexer[] = [];
  /** The last accepted frame, which is added once its end is known. */
  lastFrame: FlacFrame | undefined;
  /** A header out of sequence, which is accepted if the next header is its successor. */
  #unconfirmedFrame: FlacFrame | undefined;

  constructor(
    private readonly file: ByteSource,
    private readonly fileIndexer: FileIndexer,
    private readonly audioOffset: number,
    private readonly streamInfo?: FlacStreamInfo,
  ) {}

  async addCandidate(frame: FlacFrame): Promise<void> {
    const [last, unconfirmed] = [this.lastFrame, this.#unconfirmedFrame];
    if (frame.offset === this.audioOffset) {
      this.#startStream(frame);
    } else if (last && isSuccessor(last, frame)) {
      this.#addFrame(last, frame.offset);
    } else if (last && (await this.#isStreamBoundary(last, frame))) {
      this.#addFrame(last, frame.offset);
      this.#startStream(frame);
    } else if (unconfirmed && isSuccessor(unconfirmed, frame)) {
      this.#resumeAfterGap(unconfirmed);
      this.#addFrame(unconfirmed, frame.offset);
    } else {
      this.#unconfirmedFrame = frame;
      return;
    }
    [this.lastFrame, this.#unconfirmedFrame] = [frame, undefined];
  }

  /** Adds the last frame, which ends at or before `endOffset`, and warns of any missing audio. */
  finishStreams(endOffset: number): void {
    const { lastFrame, streamInfo, fileIndexer } = this;
    let audioEnd = this.audioOffset;
    if (lastFrame) {
      audioEnd = Math.min(endOffset, lastFrame.offset + getMaxFrameBytes(lastFrame));
      this.#addFrame(lastFrame, audioEnd);
    } else if (streamInfo) {
      fileIndexer.addStream(streamInfo.format);
    } else {
      throw new Error('it has no STREAMINFO block and no decodable frame.');
    }
    if (streamInfo) {
      const sampleCount = this.#streams.reduce((sum, stream) => sum + stream.sampleCount, 0);
      const missingSeconds = (streamInfo.sampleCount - sampleCount) / streamInfo.format.sampleRate;
      if (missingSeconds > MIN_REPORTED_GAP_SECONDS) fileIndexer.warnings.add(TRUNCATION_WARNING);
    }
    fileIndexer.reportUnreadBytes(endOffset - audioEnd);
  }

  /** Whether `frame` changes the format or restarts the numbering, directly after an intact `last`. */
  async #isStreamBoundary(last: FlacFrame, frame: FlacFrame): Promise<boolean> {
    if (isSameFormat(last, frame) && frame.codedNumber > 0) return false;
    if (frame.offset - last.offset > getMaxFrameBytes(last)) return false;
    return hasValidFrameCrc(await this.file.read(last.offset, frame.offset));
  }

  /** Returns the index of the frame's first sample, according to its header. */
  #getClockSample(frame: FlacFrame): number {
    const isSampleIndex = frame.hasVariableBlockSize || this.streamInfo?.hasVariableBlockSize;
    return isSampleIndex ? frame.codedNumber : frame.codedNumber * frame.sampleCount;
  }

  #startStream(frame: FlacFrame): StreamIndexer {
    const { sampleRate = 0, channelCount, bitDepth } = frame;
    const format = { codec: 'flac', headers: [], sampleRate, channelCount, bitDepth };
    const stream = this.fileIndexer.addStream(format);
    stream.syncClock(this.#getClockSample(frame));
    this.#streams.push(stream);
    return stream;
  }

  /** Positions `frame`, which follows unreadable bytes. */
  #resumeAfterGap(frame: FlacFrame): void {
    const clockSample = this.#getClockSample(frame);
    const stream = this.#streams.at(-1);
    if (stream) {
      stream.skipTo(clockSample, 'corrupt');
      if (!isSameFormat(stream.format, frame)) this.#startStream(frame);
      return;
    }
    const firstStream = this.#startStream(frame);
    // A file starts at sample zero, but a capture without metadata starts at its first frame.
    if (!this.streamInfo || clockSample === 0) return;
    firstStream.syncClock(0);
    firstStream.skipTo(clockSample, 'corrupt');
  }

  #addFrame(frame: FlacFrame, endOffset: number): void {
    this.#streams.at(-1)?.addPackets(frame.offset, endOffset, frame.sampleCount);
  }
}

/** Indexes the file at `startOffset`. Returns the offset of the next concatenated file, or -1. */
async function indexFlacFile(
  file: ByteSource,
  fileIndexer: FileIndexer,
  startOffset: number,
): Promise<number> {
  const reader = new BufferedReader(file);
  const { streamInfo, audioOffset } = await readMetadata(reader, startOffset);
  const frameIndexer = new FlacFrameIndexer(file, fileIndexer, audioOffset, streamInfo);
  let nextMarkerOffset = -1;
  for await (const frame of findCandidateFrames(reader, audioOffset, streamInfo?.format)) {
    if (frame.codedNumber === 0 && frame.offset > audioOffset) {
      const searchStart = frameIndexer.lastFrame?.offset ?? audioOffset;
      nextMarkerOffset = await findMarker(file, searchStart, frame.offset);
      if (nextMarkerOffset >= 0) break;
    }
    await frameIndexer.addCandidate(frame);
  }
  frameIndexer.finishStreams(nextMarkerOffset < 0 ? file.size : nextMarkerOffset);
  return nextMarkerOffset;
}

export async function indexPackets(file: ByteSource, fileIndexer: FileIndexer): Promise<void> {
  for (let offset = 0; offset >= 0;) offset = await indexFlacFile(file, fileIndexer, offset);
}

export async function* readPackets(
  file: ByteSource,
  format: StreamFormat,
  groups: PacketGroup[],
): AsyncIterable<Uint8Array[]> {
  for await (const bytes of readGroupBytes(file, groups)) yield splitFrames(bytes, format);
}
