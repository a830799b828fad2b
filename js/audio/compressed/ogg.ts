// Demuxes Ogg files: a chain of links, each with an audio stream and possibly other streams.
import type { ByteSource } from '../byte-source.js';
import type { StreamFormat } from '../codecs/packet-decoder.js';
import { throwNoAudioTrack, throwUnsupportedCodec, TRUNCATION_WARNING } from '../messages.js';
import type { PacketGroup } from '../packet-index.js';
import { findMagic, hasMagic, readUintLE } from './binary.js';
import { BufferedReader, readGroupBytes } from './buffered-reader.js';
import { parseStreamInfo } from './flac-headers.js';
import type { FileIndexer, StreamIndexer } from './indexer.js';
import {
  CAPTURE_PATTERN,
  createPacketAssembler,
  MAX_PAGE_BYTES,
  parsePage,
  parseVerifiedPage,
  type OggPage,
} from './ogg-pages.js';
import {
  createSampleCounter,
  getPrimingSamples,
  OPUS_SAMPLE_RATE,
  type SampleCounter,
} from './packet-durations.js';

/** Below any codec's bitrate. It bounds the duration that a corrupt byte range can have held. */
const MIN_BYTES_PER_SECOND = 250;

const FLAC_STREAM_INFO_OFFSET = 17;
const VORBIS_SETUP_MAGIC = '\x05vorbis';

/** Parses a stream's first page. Returns undefined unless it is Opus, Vorbis or FLAC. */
function parseStreamFormat({ body, serialNumber: streamId }: OggPage): StreamFormat | undefined {
  const common = { headers: [body.slice()], streamId };
  if (hasMagic(body, 0, 'OpusHead')) {
    return { ...common, codec: 'opus', sampleRate: OPUS_SAMPLE_RATE, channelCount: body[9] ?? 0 };
  }
  if (hasMagic(body, 0, '\x01vorbis')) {
    const sampleRate = readUintLE(body, 12, 4);
    return { ...common, codec: 'vorbis', sampleRate, channelCount: body[11] ?? 0 };
  }
  if (!hasMagic(body, 0, '\x7fFLAC')) return undefined;
  return { ...parseStreamInfo(body.subarray(FLAC_STREAM_INFO_OFFSET)).format, streamId };
}

function isHeaderPacket({ codec }: StreamFormat, packet: Uint8Array): boolean {
  if (codec === 'flac') return packet[0] !== 0xff;
  return codec === 'opus'
    ? hasMagic(packet, 0, 'OpusHead') || hasMagic(packet, 0, 'OpusTags')
    : hasMagic(packet, 1, 'vorbis');
}

/** Indexes the pages of the audio stream in one link of the chain. */
class OggLinkIndexer {
  readonly #stream: StreamIndexer;
  #assemblePackets = createPacketAssembler();
  #countSamples: SampleCounter | undefined;
  #lastSequenceNumber = -1;
  #hasMissingPages = false;
  /** The offset of the first page of a first packet that spans several pages. */
  #pendingOffset: number | undefined;
  #skippedBytes = 0;
  hasVideo = false;
  hasEnded = false;

  constructor(
    readonly format: StreamFormat,
    fileIndexer: FileIndexer,
  ) {
    this.#stream = fileIndexer.addStream(format, -getPrimingSamples(format));
    this.#stream.syncClock(0);
  }

  /** Records `byteCount` bytes that belong to no stream of the link. */
  skipBytes(byteCount: number): void {
    this.#skippedBytes += byteCount;
    this.#stream.closeGroup();
  }

  addPage(page: OggPage, offset: number): void {
    if (page.sequenceNumber !== this.#lastSequenceNumber + 1 && !page.isFirst) {
      [this.#hasMissingPages, this.#assemblePackets] = [true, createPacketAssembler()];
      this.#countSamples = this.#pendingOffset = undefined;
    }
    [this.#lastSequenceNumber, this.hasEnded] = [page.sequenceNumber, page.isLast];
    const packets = this.#assemblePackets(page);
    const audioPackets = packets.filter((packet) => !isHeaderPacket(this.format, packet));
    const hasStarted = this.#stream.groups.length > 0;
    if (!hasStarted) {
      const setupHeader = packets.find((packet) => hasMagic(packet, 0, VORBIS_SETUP_MAGIC));
      if (setupHeader) this.format.headers.push(setupHeader.slice());
    }
    if (audioPackets.length === 0 && (!hasStarted || this.#hasMissingPages)) {
      this.#pendingOffset = packets.length > 0 ? undefined : (this.#pendingOffset ?? offset);
      return;
    }

    const countSamples = (this.#countSamples ??= createSampleCounter(this.format));
    const sampleCount = audioPackets.reduce((sum, packet) => sum + countSamples(packet), 0);
    if (audioPackets.length > 0) {
      this.#alignToGranule(page, page.granulePosition - sampleCount, hasStarted);
    }
    this.#stream.addPackets(this.#pendingOffset ?? offset, offset + page.pageBytes, sampleCount);
    this.#pendingOffset = undefined;
    if (page.isLast && page.granulePosition > 0)
      this.#stream.trimPaddingAfter(page.granulePosition);
  }

  /** `clockSample` is the position of the page's first packet, according to its granule position. */
  #alignToGranule(page: OggPage, clockSample: number, hasStarted: boolean): void {
    const maxLostSamples = (this.#skippedBytes / MIN_BYTES_PER_SECOND) * this.format.sampleRate;
    const isStartCorrupt = maxLostSamples > 0 && clockSample <= maxLostSamples;
    if (this.#hasMissingPages && (hasStarted || isStartCorrupt)) {
      this.#stream.skipTo(clockSample, 'corrupt');
    } else if (hasStarted) {
      // The last page's granule position excludes the padding, so negative drift is expected there.
      const driftSign = this.#stream.getDriftSign(clockSample);
      if (page.isLast ? driftSign > 0 : driftSign !== 0)
        this.#stream.skipTo(clockSample, 'dropout');
    } else if (clockSample > 0 && !this.hasVideo) {
      // The file was cut from a longer stream.
      this.#stream.syncClock(clockSample);
    } else if (!page.isLast) {
      this.#stream.setStart(clockSample);
    }
    [this.#hasMissingPages, this.#skippedBytes] = [false, 0];
  }
}

function findPage(bytes: Uint8Array): number {
  return findMagic(bytes, CAPTURE_PATTERN);
}

function hasStreamWithMagic(firstPages: OggPage[], offset: number, magic: string): boolean {
  return firstPages.some(({ body }) => hasMagic(body, offset, magic));
}

export async function indexPackets(file: ByteSource, fileIndexer: FileIndexer): Promise<void> {
  const reader = new BufferedReader(file);
  /** The first page of each stream in the current link. They precede all of its other pages. */
  let firstPages: OggPage[] = [];
  let link: OggLinkIndexer | undefined;
  let [isInFirstPages, hasAudio, unreadBytes] = [false, false, 0];

  for (let offset = 0, nextOffset; offset < reader.size; offset = nextOffset) {
    const page = parseVerifiedPage(await reader.readAtLeast(offset, MAX_PAGE_BYTES));
    nextOffset = page
      ? offset + page.pageBytes
      : await reader.findOffset(offset + 1, CAPTURE_PATTERN.length, findPage);
    if (page?.isFirst) {
      if (!isInFirstPages) [firstPages, link] = [[], undefined];
      firstPages.push(page);
      const format = !link && parseStreamFormat(page);
      if (format) {
        fileIndexer.reportUnreadBytes(unreadBytes);
        [link, hasAudio] = [new OggLinkIndexer(format, fileIndexer), true];
      }
      if (link) link.hasVideo = hasStreamWithMagic(firstPages, 1, 'theora');
    }
    if (page) isInFirstPages = page.isFirst;
    if (page && page.serialNumber === link?.format.streamId) {
      link.addPage(page, offset);
      unreadBytes = 0;
    } else if (!link || !firstPages.some((first) => first.serialNumber === page?.serialNumber)) {
      link?.skipBytes(nextOffset - offset);
      unreadBytes += nextOffset - offset;
    }
  }

  if (firstPages.length === 0) throw new Error('its first page cannot be read.');
  if (!hasAudio && hasStreamWithMagic(firstPages, 0, 'Speex')) throwUnsupportedCodec('Ogg Speex');
  if (!hasAudio) throwNoAudioTrack();
  if (link && !link.hasEnded) fileIndexer.warnings.add(TRUNCATION_WARNING);
  fileIndexer.reportUnreadBytes(unreadBytes);
}

export async function* readPackets(
  file: ByteSource,
  format: StreamFormat,
  groups: PacketGroup[],
): AsyncIterable<Uint8Array[]> {
  let [assemblePackets, groupIndex] = [createPacketAssembler(), 0];
  for await (const bytes of readGroupBytes(file, groups)) {
    if (!groups[groupIndex++]?.isContiguous) assemblePackets = createPacketAssembler();
    const packets: Uint8Array[] = [];
    for (let offset = 0, page; (page = parsePage(bytes, offset)); offset += page.pageBytes) {
      if (page.serialNumber === format.streamId) packets.push(...assemblePackets(page));
    }
    yield packets.filter((packet) => !isHeaderPacket(format, packet));
  }
}
