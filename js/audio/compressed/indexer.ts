// A compressed file is read twice. The first pass builds its PacketIndex: it finds the streams and
// gaps, and gives each packet a sample position. Any worker can then decode from any position.
import type { ByteSource } from '../byte-source.js';
import type { StreamFormat } from '../codecs/packet-decoder.js';
import {
  formatUnreadBytesWarning,
  MAX_IGNORED_TRAILING_BYTES,
  TRUNCATION_WARNING,
} from '../messages.js';
import type { PacketGroup, PacketIndex } from '../packet-index.js';
import { formatGapWarnings, type Gap } from './gaps.js';

/** Longer than any codec's state lasts, so that one group is enough pre-roll for the next. */
const GROUP_SECONDS = 1;

/** Recorders' timestamps jitter by less than this. */
const MAX_JITTER_SECONDS = 0.03;

/** A timestamp jump beyond these limits is a clock reset, in which no time passed. */
export const MAX_FORWARD_JUMP_SECONDS = 3600;
const MAX_BACKWARD_JUMP_SECONDS = 1;

/** A shorter dropout or truncation loses no note, and gives no warning. */
export const MIN_REPORTED_GAP_SECONDS = 0.25;

/** Encoders pad the end of a stream by less than this. */
const MAX_PADDING_SECONDS = 1;

/** The exports of the module for each container format. */
export interface Demuxer {
  /** Scans `file`, and reports its streams and packets to `fileIndexer`. */
  indexPackets(file: ByteSource, fileIndexer: FileIndexer): Promise<void>;
  /** Yields the packets of each of `groups`, which are consecutive groups of one stream. */
  readPackets(
    file: ByteSource,
    format: StreamFormat,
    groups: PacketGroup[],
  ): AsyncIterable<Uint8Array[]>;
}

/**
 * Assigns sample positions to the packets of one stream. A `clockSample` parameter is a timestamp
 * from the file, in samples. It differs from the stream's positions by an offset that `syncClock` sets.
 */
export class StreamIndexer {
  readonly groups: PacketGroup[] = [];
  readonly gaps: Gap[] = [];
  #openGroup: PacketGroup | undefined;
  #isNextContiguous = false;
  #clockOffset = 0;

  constructor(
    readonly format: StreamFormat,
    /** The position of the next packet's first sample. */
    public nextSample = 0,
  ) {}

  get sampleCount(): number {
    return Math.max(0, this.nextSample);
  }

  get durationSeconds(): number {
    return this.sampleCount / this.format.sampleRate;
  }

  /** The file's timestamp, in samples, at which the next packet is expected. */
  get nextClockSample(): number {
    return this.nextSample - this.#clockOffset;
  }

  /** Adds one or more packets of `sampleCount` samples in all. See PacketGroup for the others. */
  addPackets(start: number, end: number, sampleCount: number, timestamp?: number): void {
    if (!this.#openGroup) {
      const [firstSample, isContiguous] = [this.nextSample, this.#isNextContiguous];
      this.#openGroup = { start, end, timestamp, firstSample, isContiguous };
      this.groups.push(this.#openGroup);
    }
    this.#openGroup.end = end;
    this.#isNextContiguous = true;
    this.nextSample += sampleCount;
    const groupSamples = this.nextSample - this.#openGroup.firstSample;
    if (groupSamples >= GROUP_SECONDS * this.format.sampleRate) this.closeGroup();
  }

  /** Appends the groups of `other`, which were indexed from zero before their position was known. */
  appendGroups(other: StreamIndexer): void {
    for (const group of other.groups) {
      this.groups.push({ ...group, firstSample: this.nextSample + group.firstSample });
    }
    this.nextSample += other.nextSample;
  }

  /** Returns the sample range [start, end) as a stream of its own, which is silent where this ends. */
  slice(start: number, end: number): StreamIndexer {
    const slice = new StreamIndexer(this.format, end - start);
    if (start >= this.sampleCount) return slice;
    // One group before the first audible one is kept as pre-roll.
    const firstIndex = this.groups.findLastIndex(({ firstSample }) => firstSample <= start) - 1;
    for (const group of this.groups.slice(Math.max(0, firstIndex))) {
      if (group.firstSample >= end) break;
      const isContiguous = group.isContiguous && slice.groups.length > 0;
      slice.groups.push({ ...group, firstSample: group.firstSample - start, isContiguous });
    }
    const startSeconds = start / this.format.sampleRate;
    for (const gap of this.gaps) {
      const [gapStart, gapEnd] = [gap.start - startSeconds, gap.end - startSeconds];
      if (gapEnd < 0 || gapStart > slice.durationSeconds) continue;
      slice.gaps.push({ ...gap, start: gapStart, end: Math.min(gapEnd, slice.durationSeconds) });
    }
    return slice;
  }

  /** Makes the next packet start a new group. */
  closeGroup(): void {
    this.#openGroup = undefined;
  }

  /** Sets the clock offset so that `clockSample` maps to the next packet's position. */
  syncClock(clockSample: number): void {
    this.#clockOffset = this.nextSample - clockSample;
  }

  /** Positions the first packet at `clockSample`, which is negative if it starts with priming. */
  setStart(clockSample: number): void {
    this.nextSample = clockSample + this.#clockOffset;
  }

  /** Returns 1 if `clockSample` is after the next position by more than jitter, -1 if before, else 0. */
  getDriftSign(clockSample: number): number {
    const drift = clockSample + this.#clockOffset - this.nextSample;
    return Math.abs(drift) > MAX_JITTER_SECONDS * this.format.sampleRate ? Math.sign(drift) : 0;
  }

  /** Positions the next packet at `clockSample`, and records the skipped time as a gap of `kind`. */
  skipTo(clockSample: number, kind: Gap['kind']): void {
    const { sampleRate } = this.format;
    const start = this.nextSample / sampleRate;
    const jumpSeconds = (clockSample + this.#clockOffset) / sampleRate - start;
    if (jumpSeconds > MAX_FORWARD_JUMP_SECONDS || jumpSeconds < -MAX_BACKWARD_JUMP_SECONDS) {
      this.syncClock(clockSample);
    }
    const minSample = this.groups.at(-1)?.firstSample ?? -Infinity;
    this.nextSample = Math.max(minSample, clockSample + this.#clockOffset);
    const end = Math.max(start, this.nextSample / sampleRate);
    const isCorrupt = kind !== 'dropout';
    if (isCorrupt || end - start > MIN_REPORTED_GAP_SECONDS) this.gaps.push({ kind, start, end });
    if (isCorrupt) this.#isNextContiguous = false;
    this.closeGroup();
  }

  /** Removes `paddingSamples` of encoder padding from the end, if that amount is plausible. */
  trimPadding(paddingSamples: number): void {
    if (paddingSamples > 0 && paddingSamples < MAX_PADDING_SECONDS * this.format.sampleRate) {
      this.nextSample -= paddingSamples;
    }
  }

  /** Removes the encoder padding that follows `clockSample`. */
  trimPaddingAfter(clockSample: number): void {
    this.trimPadding(this.nextSample - (clockSample + this.#clockOffset));
  }
}

/** Collects the streams and warnings that a demuxer finds in a file. */
export class FileIndexer {
  readonly #streams: StreamIndexer[] = [];
  readonly warnings = new Set<string>();

  constructor(
    /** Decodes a stream's first `packets` to correct its declared format. */
    readonly probeFormat: (format: StreamFormat, packets: Uint8Array[]) => Promise<StreamFormat>,
  ) {}

  /** Starts a stream that plays after the earlier ones, with its first packet at `firstSample`. */
  addStream(format: StreamFormat, firstSample = 0): StreamIndexer {
    const stream = new StreamIndexer(format, firstSample);
    this.#streams.push(stream);
    return stream;
  }

  /** Replaces the latest stream with `slices` of it. */
  replaceLastStream(slices: StreamIndexer[]): void {
    this.#streams.pop();
    for (const slice of slices) this.#streams.push(slice);
  }

  /** Warns of `byteCount` unreadable bytes of unknown duration after the latest stream. */
  reportUnreadBytes(byteCount: number): void {
    if (this.#streams.length === 0 || byteCount <= MAX_IGNORED_TRAILING_BYTES) return;
    if (this.warnings.has(TRUNCATION_WARNING)) return;
    const totalSeconds = this.#streams.reduce((sum, stream) => sum + stream.durationSeconds, 0);
    this.warnings.add(formatUnreadBytesWarning(byteCount, totalSeconds));
  }

  buildIndex(demuxer: PacketIndex['demuxer']): PacketIndex {
    let elapsedSeconds = 0;
    const gaps = this.#streams.flatMap((stream) => {
      const offsetSeconds = elapsedSeconds;
      elapsedSeconds += stream.durationSeconds;
      return stream.gaps.map(({ kind, start, end }) => ({
        kind,
        start: offsetSeconds + start,
        end: offsetSeconds + end,
      }));
    });
    return {
      demuxer,
      streams: this.#streams.map(({ format, sampleCount, groups }) => ({
        format,
        sampleCount,
        groups,
      })),
      warnings: [...formatGapWarnings(gaps), ...this.warnings],
    };
  }
}
