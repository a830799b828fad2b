// Demuxes MP3 and ADTS files. Their frames have no timestamps, so positions come from counting.
import type { ByteSource } from '../byte-source.js';
import type { StreamFormat } from '../codecs/packet-decoder.js';
import { throwUnknownFormat, TRUNCATION_WARNING } from '../messages.js';
import type { PacketGroup } from '../packet-index.js';
import { BufferedReader, readGroupBytes } from './buffered-reader.js';
import { MIN_REPORTED_GAP_SECONDS, StreamIndexer, type FileIndexer } from './indexer.js';
import {
  getTagSize,
  MAX_FRAME_BYTES,
  parseMpegHeader,
  parseVbrHeader,
  type MpegFrameHeader,
  type VbrHeader,
} from './mpeg-headers.js';

/** Random bytes can pass as one header, but hardly as this many consecutive frames. */
const SYNC_CONFIRMATION_FRAMES = 4;
const LOOKAHEAD_BYTES = SYNC_CONFIRMATION_FRAMES * MAX_FRAME_BYTES;

/** A file with more bytes than this before its first frame, tags excluded, has another format. */
const MAX_LEADING_BYTES = 1 << 22;

/** Frames that are interrupted more often than this are the payload of an unknown container. */
const MAX_GAPS_PER_SECOND = 0.5;

const PROBED_FRAME_COUNT = 16;

/** Some encoders declare frame sizes that are wrong by one byte. */
const FRAME_SIZE_ERRORS = [0, -1, 1];

export type MpegFormat = StreamFormat & { samplesPerPacket: number };

/** Frames that only tags separate, indexed from sample zero. */
interface FrameRun {
  indexer: StreamIndexer;
  /** The size of the corrupt range before the run. */
  skippedBytes: number;
}

/** Returns the offset of the frame after the one at `offset`, if it has the same format. */
function findNextFrame(
  bytes: Uint8Array,
  offset: number,
  header: MpegFrameHeader,
): number | undefined {
  for (const sizeError of FRAME_SIZE_ERRORS) {
    const nextOffset = offset + header.frameBytes + sizeError;
    if (parseMpegHeader(bytes, nextOffset)?.formatKey === header.formatKey) return nextOffset;
  }
  return undefined;
}

/** Whether `minFrameCount` frames start at `offset`, or fewer that reach a tag or the end of `bytes`. */
export function isSyncPoint(
  bytes: Uint8Array,
  offset: number,
  minFrameCount = SYNC_CONFIRMATION_FRAMES,
): boolean {
  const header = parseMpegHeader(bytes, offset);
  if (!header) return false;
  if (minFrameCount === 1 || parseVbrHeader(bytes.subarray(offset), header)) return true;
  const nextOffset = findNextFrame(bytes, offset, header);
  if (nextOffset !== undefined) return isSyncPoint(bytes, nextOffset, minFrameCount - 1);
  const frameEnd = offset + header.frameBytes;
  return frameEnd === bytes.length || getTagSize(bytes, frameEnd) > 0;
}

function findSyncPointOrTag(bytes: Uint8Array): number {
  // ID3v1's magic, "TAG", is too short to be reliable among corrupt bytes.
  const id3v1FirstByte = 'T'.charCodeAt(0);
  return bytes.findIndex((byte, offset) =>
    byte === 0xff
      ? isSyncPoint(bytes, offset)
      : byte !== id3v1FirstByte && getTagSize(bytes, offset) > 0,
  );
}

function splitFrames(bytes: Uint8Array, maxFrameCount = Infinity): Uint8Array[] {
  const frames: Uint8Array[] = [];
  for (let offset: number | undefined = 0; offset !== undefined && frames.length < maxFrameCount;) {
    const header = parseMpegHeader(bytes, offset);
    if (!header) break;
    const frame = bytes.subarray(offset, offset + header.frameBytes);
    // A frame that is one byte short is padded, since the decoder would wait for that byte.
    frames.push(frame.length < header.frameBytes ? Uint8Array.of(...frame, 0) : frame);
    offset = findNextFrame(bytes, offset, header);
  }
  return frames;
}

/** Collects the frames of one stream. The durations of its gaps depend on totals over all of it. */
class MpegStreamBuilder {
  readonly #runs: FrameRun[] = [];
  readonly #frameBytes = { total: 0, min: Infinity, max: 0 };
  #frameCount = 0;
  /** A frame directly before a corrupt range is probably corrupt, so each waits for its successor. */
  #pendingFrame: { offset: number; byteCount: number; isAdjacent: boolean } | undefined;

  constructor(
    readonly formatKey: number,
    private readonly format: MpegFormat,
    private readonly vbrHeader?: VbrHeader,
  ) {}

  /** Whether it has as many frames as the VBR header declares. */
  get isComplete(): boolean {
    return this.#frameCount + 1 === this.vbrHeader?.frameCount;
  }

  /** `isAdjacent` says that the frame directly follows the last; `skippedBytes` were corrupt. */
  addFrame(offset: number, byteCount: number, isAdjacent: boolean, skippedBytes: number): void {
    if (skippedBytes > 0) this.#startRun(skippedBytes + (this.#pendingFrame?.byteCount ?? 0));
    else this.#commitPendingFrame();
    this.#pendingFrame = { offset, byteCount, isAdjacent };
  }

  #startRun(skippedBytes: number): FrameRun {
    const run = { indexer: new StreamIndexer(this.format), skippedBytes };
    this.#runs.push(run);
    return run;
  }

  #commitPendingFrame(): void {
    if (!this.#pendingFrame) return;
    const { offset, byteCount, isAdjacent } = this.#pendingFrame;
    const { indexer } = this.#runs.at(-1) ?? this.#startRun(0);
    if (!isAdjacent) indexer.closeGroup();
    indexer.addPackets(offset, offset + byteCount, this.format.samplesPerPacket);
    this.#frameCount++;
    this.#frameBytes.total += byteCount;
    this.#frameBytes.min = Math.min(this.#frameBytes.min, byteCount);
    this.#frameBytes.max = Math.max(this.#frameBytes.max, byteCount);
  }

  /** Adds the stream to `fileIndexer`. `trailingBytes` unreadable bytes follow its last frame. */
  finishStream(fileIndexer: FileIndexer, trailingBytes: number): void {
    this.#commitPendingFrame();
    const { samplesPerPacket, sampleRate } = this.format;
    const { primingSamples = 0, paddingSamples = 0 } = this.vbrHeader ?? {};
    const declaredFrames = this.vbrHeader?.frameCount ?? 0;
    const totalSkippedBytes = this.#runs.reduce((sum, run) => sum + run.skippedBytes, 0);
    const missingFrames = declaredFrames - this.#frameCount;
    // The declared count gives the number of frames in the gaps, unless the end is missing too.
    const isMissingCountKnown = trailingBytes === 0 && missingFrames >= 0 && totalSkippedBytes > 0;
    const framesPerByte = isMissingCountKnown
      ? missingFrames / totalSkippedBytes
      : this.#frameCount / this.#frameBytes.total;
    const isConstantBitrate = this.#frameBytes.max - this.#frameBytes.min <= 1;
    const gapCount = this.#runs.filter((run) => run.skippedBytes > 0).length;
    const areGapsExact = isConstantBitrate || (isMissingCountKnown && gapCount === 1);

    const stream = fileIndexer.addStream(this.format, -primingSamples);
    let [indexedSamples, skippedBytes] = [0, 0];
    for (const run of this.#runs) {
      skippedBytes += run.skippedBytes;
      const gapSamples = Math.round(skippedBytes * framesPerByte) * samplesPerPacket;
      if (run.skippedBytes > 0) {
        const runStart = indexedSamples + gapSamples - primingSamples;
        stream.skipTo(runStart, areGapsExact ? 'corrupt' : 'corrupt-estimated');
      }
      stream.appendGroups(run.indexer);
      indexedSamples += run.indexer.sampleCount;
    }
    const declaredEnd = declaredFrames * samplesPerPacket - primingSamples;
    if (stream.nextSample === declaredEnd) stream.trimPadding(paddingSamples);
    if (declaredEnd - stream.nextSample > MIN_REPORTED_GAP_SECONDS * sampleRate) {
      fileIndexer.warnings.add(TRUNCATION_WARNING);
    }
    fileIndexer.reportUnreadBytes(trailingBytes);
  }
}

/** Returns the format of a stream that starts with `frames`, the first of which has `header`. */
export async function probeMpegFormat(
  frames: Uint8Array[],
  { codec, sampleRate, channelCount, sampleCount }: MpegFrameHeader,
  fileIndexer: FileIndexer,
): Promise<MpegFormat> {
  const declared = { codec, headers: [], sampleRate, channelCount, samplesPerPacket: sampleCount };
  return { ...declared, ...(await fileIndexer.probeFormat(declared, frames)) };
}

export async function indexPackets(file: ByteSource, fileIndexer: FileIndexer): Promise<void> {
  const reader = new BufferedReader(file);
  let builder: MpegStreamBuilder | undefined;
  let [skippedBytes, isAdjacent, leadingBytes] = [0, false, 0];
  const totals = { gaps: 0, frames: 0, seconds: 0, frameBytes: 0, tagBytes: 0 };

  for (let offset = 0; offset < reader.size;) {
    const bytes = await reader.readAtLeast(offset, LOOKAHEAD_BYTES);
    const header: MpegFrameHeader | undefined =
      isAdjacent || isSyncPoint(bytes, 0) ? parseMpegHeader(bytes, 0) : undefined;
    if (!header || header.frameBytes + Math.min(...FRAME_SIZE_ERRORS) > bytes.length) {
      const tagBytes = getTagSize(bytes, 0);
      const resumeOffset = tagBytes
        ? offset + tagBytes
        : await reader.findOffset(offset + 1, LOOKAHEAD_BYTES, findSyncPointOrTag);
      if (!tagBytes) skippedBytes += resumeOffset - offset;
      totals.tagBytes += tagBytes;
      if (!builder && skippedBytes > MAX_LEADING_BYTES) throwUnknownFormat();
      [offset, isAdjacent] = [resumeOffset, false];
      continue;
    }

    const vbrHeader = parseVbrHeader(bytes, header);
    const isNewFormat = header.formatKey !== builder?.formatKey;
    if (!builder || vbrHeader || isNewFormat || (builder.isComplete && !isAdjacent)) {
      if (builder) builder.finishStream(fileIndexer, skippedBytes);
      else leadingBytes = skippedBytes;
      const frames = splitFrames(bytes, PROBED_FRAME_COUNT);
      const format = await probeMpegFormat(frames, header, fileIndexer);
      builder = new MpegStreamBuilder(header.formatKey, format, vbrHeader);
      skippedBytes = 0;
    }
    const nextOffset = findNextFrame(bytes, 0, header);
    const frameBytes = Math.min(header.frameBytes, nextOffset ?? bytes.length);
    if (!vbrHeader) builder.addFrame(offset, frameBytes, isAdjacent, skippedBytes);
    totals.gaps += Number(skippedBytes > 0);
    totals.frames++;
    totals.frameBytes += frameBytes;
    totals.seconds += header.sampleCount / header.sampleRate;
    offset += nextOffset ?? frameBytes;
    [isAdjacent, skippedBytes] = [nextOffset !== undefined, 0];
  }

  const isFragmented = totals.gaps > 1 && totals.gaps > MAX_GAPS_PER_SECOND * totals.seconds;
  // A few frames inside an unknown container must not pass as the whole recording.
  const isMostlyOtherData = 2 * totals.frameBytes < reader.size - leadingBytes - totals.tagBytes;
  const isImplausible =
    isFragmented || isMostlyOtherData || totals.frames < SYNC_CONFIRMATION_FRAMES;
  if (!builder || (leadingBytes > 0 && isImplausible)) throwUnknownFormat();
  builder.finishStream(fileIndexer, skippedBytes);
}

export async function* readPackets(
  file: ByteSource,
  _format: StreamFormat,
  groups: PacketGroup[],
): AsyncIterable<Uint8Array[]> {
  for await (const bytes of readGroupBytes(file, groups)) yield splitFrames(bytes);
}
