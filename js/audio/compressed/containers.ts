// Demuxes MP4, QuickTime, WebM and Matroska files with mediabunny. Their packets have timestamps.
import {
  CustomSource,
  EncodedPacketSink,
  Input as MediaFile,
  MATROSKA,
  MP4,
  QTFF,
  WEBM,
  type EncodedPacket,
  type InputAudioTrack,
} from 'mediabunny';
import { sliceSource, type ByteSource } from '../byte-source.js';
import type { StreamFormat } from '../codecs/packet-decoder.js';
import { checkDuration, MAX_DURATION_SECONDS } from '../limits.js';
import {
  throwNoAudioTrack,
  throwUnknownFormat,
  throwUnsupportedCodec,
  TRUNCATION_WARNING,
} from '../messages.js';
import type { PacketGroup } from '../packet-index.js';
import { readUintBE } from './binary.js';
import { listPresentedRanges, sliceByRanges, type PresentedRange } from './edit-list.js';
import { BLOCK_HEADER_BYTES, FLAC_MARKER, parseStreamInfo } from './flac-headers.js';
import { MIN_REPORTED_GAP_SECONDS, type FileIndexer, type StreamIndexer } from './indexer.js';
import { findMatroskaEnd, readDiscardPadding } from './matroska-elements.js';
import { findMp4End, readAlacHeader, readEditList } from './mp4-boxes.js';
import { createSampleCounter, getPrimingSamples, OPUS_SAMPLE_RATE } from './packet-durations.js';

/** A file is read sequentially, so a small cache is enough. */
const CACHE_BYTES = 1 << 19;

/**
 * A timestamp jump is accepted when this many consecutive packets drift in the same direction. One
 * alone may be jitter, and the packets of a laced Matroska block have only estimated timestamps.
 */
const DRIFT_CONFIRMATION_PACKETS = 16;

const MAX_PACKET_SECONDS = 10;

function openContainer(file: ByteSource): MediaFile {
  return new MediaFile({
    formats: [MP4, QTFF, MATROSKA, WEBM],
    source: new CustomSource({
      getSize: () => file.size,
      read: file.read,
      prefetchProfile: 'fileSystem',
      maxCacheSize: CACHE_BYTES,
    }),
  });
}

/** Extracts the identification and setup headers from Vorbis's three Xiph-laced headers. */
function splitVorbisHeaders(laced: Uint8Array): Uint8Array[] {
  let offset = 1;
  const readLacedSize = (): number => {
    let size = 0;
    for (; laced[offset] === 255; offset++) size += 255;
    return size + (laced[offset++] ?? 0);
  };
  const [identificationBytes, commentBytes] = [readLacedSize(), readLacedSize()];
  const commentOffset = offset + identificationBytes;
  return [laced.slice(offset, commentOffset), laced.slice(commentOffset + commentBytes)];
}

async function readStreamFormat(file: ByteSource, track: InputAudioTrack): Promise<StreamFormat> {
  const declared = {
    sampleRate: await track.getSampleRate(),
    channelCount: await track.getNumberOfChannels(),
  };
  const codecId = String(await track.getInternalCodecId());
  if (codecId === 'alac') {
    const header = await readAlacHeader(file);
    const samplesPerPacket = readUintBE(header, 12, 4);
    return { ...declared, codec: codecId, headers: [header], samplesPerPacket };
  }
  const codec = (await track.getCodec()) ?? throwUnsupportedCodec(codecId);
  const header = new Uint8Array((await track.getDecoderConfig())?.description as ArrayBuffer);
  if (codec === 'flac') {
    return parseStreamInfo(header.subarray(FLAC_MARKER.length + BLOCK_HEADER_BYTES)).format;
  }
  const headers = codec === 'vorbis' ? splitVorbisHeaders(header) : [header];
  return { ...declared, codec, headers, ...(codec === 'opus' && { sampleRate: OPUS_SAMPLE_RATE }) };
}

/** Apple's encoders declare the unpadded length in a tag. Others shorten the last packet. */
async function getMp4EndSeconds(
  track: InputAudioTrack,
  lastPacket: EncodedPacket,
): Promise<number> {
  const tag = (await track.input.getMetadataTags()).raw?.iTunSMPB;
  const sampleCount = typeof tag === 'string' ? parseInt(tag.trim().split(/\s+/)[3] ?? '', 16) : 0;
  return sampleCount > 0
    ? sampleCount / (await track.getSampleRate())
    : lastPacket.timestamp + lastPacket.duration;
}

/** Whether the file declares more audio than was found up to `endSeconds`. */
async function isTruncated(
  track: InputAudioTrack,
  endSeconds: number,
  isMp4: boolean,
): Promise<boolean> {
  const declaredSeconds = (await track.getDurationFromMetadata()) ?? 0;
  if (declaredSeconds - endSeconds <= MIN_REPORTED_GAP_SECONDS) return false;
  // Matroska declares only the duration of its longest track.
  return (
    isMp4 || declaredSeconds - (await track.input.computeDuration()) > MIN_REPORTED_GAP_SECONDS
  );
}

/** Adds `firstPackets` and all that follow them in `sink` to `stream`. Returns the last packet. */
async function indexTrackPackets(
  stream: StreamIndexer,
  sink: EncodedPacketSink,
  firstPackets: EncodedPacket[],
  toSamples: (seconds: number) => number,
): Promise<EncodedPacket | undefined> {
  const countSamples = createSampleCounter(stream.format);
  const queue = firstPackets.map((packet) => ({ packet, sampleCount: countSamples(packet.data) }));
  let lastPacket = firstPackets.at(-1);
  for (let head = queue[0]; head && lastPacket; queue.shift(), head = queue[0]) {
    const { sequenceNumber, timestamp } = head.packet;
    const driftSign = stream.getDriftSign(toSamples(timestamp));
    let elapsedSamples = 0;
    const hasSameDrift = ({ packet, sampleCount }: typeof head): boolean => {
      const packetDriftSign = stream.getDriftSign(toSamples(packet.timestamp) - elapsedSamples);
      elapsedSamples += sampleCount;
      return packetDriftSign === driftSign;
    };
    // Near the end too few packets remain for confirmation, so only a large forward jump counts.
    const canConfirm =
      queue.length === DRIFT_CONFIRMATION_PACKETS ||
      stream.getDriftSign(toSamples(timestamp - MIN_REPORTED_GAP_SECONDS)) > 0;
    if (driftSign !== 0 && canConfirm && queue.every(hasSameDrift)) {
      stream.skipTo(toSamples(timestamp), 'dropout');
    }
    stream.addPackets(sequenceNumber, sequenceNumber + 1, head.sampleCount, timestamp);

    const packet: EncodedPacket | null = await sink.getNextPacket(lastPacket);
    if (packet) {
      queue.push({ packet, sampleCount: countSamples(packet.data) });
      lastPacket = packet;
    }
  }
  return lastPacket;
}

async function readFirstPackets(sink: EncodedPacketSink): Promise<EncodedPacket[]> {
  const packets: EncodedPacket[] = [];
  let packet = await sink.getFirstPacket();
  while (packet && packets.push(packet) < DRIFT_CONFIRMATION_PACKETS) {
    packet = await sink.getNextPacket(packet);
  }
  return packets;
}

/**
 * Rejects an MP4 track that exceeds the length limit, before its millions of packets are indexed.
 * It reads a packet beyond the limit, since a truncated file declares more audio than it has.
 */
async function checkMp4Duration(
  track: InputAudioTrack,
  ranges: PresentedRange[],
  originSeconds: number,
): Promise<void> {
  const limitSeconds = originSeconds + MAX_DURATION_SECONDS;
  const packet = await new EncodedPacketSink(track).getPacket(limitSeconds + MAX_PACKET_SECONDS);
  if (!packet || packet.timestamp <= limitSeconds) return;
  const editedSeconds = ranges.reduce((sum, range) => sum + range.durationSeconds, 0);
  checkDuration(
    ranges.length > 0 ? editedSeconds : (await track.computeDuration()) - originSeconds,
  );
}

/** Indexes the primary audio track of the container at `byteRange` of `wholeFile`. */
async function indexContainer(
  wholeFile: ByteSource,
  byteRange: [number, number],
  isMp4: boolean,
  fileIndexer: FileIndexer,
): Promise<void> {
  const file = sliceSource(wholeFile, ...byteRange);
  const container = openContainer(file);
  const track = (await container.getPrimaryAudioTrack()) ?? throwNoAudioTrack();
  const sink = new EncodedPacketSink(track);

  const firstPackets = await readFirstPackets(sink);
  const format = await fileIndexer.probeFormat(
    { ...(await readStreamFormat(file, track)), byteRange },
    firstPackets.map(({ data }) => data),
  );
  // A player shows the earliest timestamp of any track as time zero.
  const originSeconds = Math.max(0, await container.getFirstTimestamp());
  const toSamples = (seconds: number): number =>
    Math.round((seconds - originSeconds) * format.sampleRate);

  const ranges = isMp4
    ? listPresentedRanges(await readEditList(file, track.id), originSeconds)
    : [];
  if (isMp4) await checkMp4Duration(track, ranges, originSeconds);

  const startSample = toSamples(firstPackets[0]?.timestamp ?? originSeconds);
  const stream = fileIndexer.addStream(format, 0 - getPrimingSamples(format));
  // These codecs declare their priming in samples, which is finer than Matroska's milliseconds.
  const hasExactPriming = !isMp4 && (format.codec === 'opus' || format.codec === 'vorbis');
  if (!hasExactPriming || stream.getDriftSign(startSample) !== 0) stream.setStart(startSample);
  const lastPacket = await indexTrackPackets(stream, sink, firstPackets, toSamples);

  if (lastPacket && isMp4) {
    stream.trimPaddingAfter(toSamples(await getMp4EndSeconds(track, lastPacket)));
  } else if (lastPacket) {
    const paddingSeconds = await readDiscardPadding(file, lastPacket.data);
    stream.trimPadding(toSamples(originSeconds + paddingSeconds));
  }
  if (await isTruncated(track, originSeconds + stream.durationSeconds, isMp4)) {
    fileIndexer.warnings.add(TRUNCATION_WARNING);
  }
  if (ranges.length > 0) fileIndexer.replaceLastStream(sliceByRanges(stream, ranges, toSamples));
}

export async function indexPackets(file: ByteSource, fileIndexer: FileIndexer): Promise<void> {
  const container = openContainer(file);
  if (!(await container.canRead())) throwUnknownFormat();
  const containerFormat = await container.getFormat();
  const isMp4 = containerFormat === MP4 || containerFormat === QTFF;
  const findEnd = isMp4 ? findMp4End : findMatroskaEnd;
  for (let start = 0, end; start < file.size; start = end) {
    end = start + (await findEnd(sliceSource(file, start)));
    await indexContainer(file, [start, end], isMp4, fileIndexer);
  }
}

async function findFirstPacket(
  sink: EncodedPacketSink,
  { start, timestamp = 0 }: PacketGroup,
): Promise<EncodedPacket | null> {
  const nearest = await sink.getPacket(timestamp);
  // Timestamps can repeat or decrease, but sequence numbers always increase.
  let packet = nearest && nearest.sequenceNumber <= start ? nearest : await sink.getFirstPacket();
  while (packet && packet.sequenceNumber < start) packet = await sink.getNextPacket(packet);
  return packet;
}

export async function* readPackets(
  file: ByteSource,
  { byteRange = [0, file.size] }: StreamFormat,
  groups: PacketGroup[],
): AsyncIterable<Uint8Array[]> {
  if (!groups[0]) return;
  const track = await openContainer(sliceSource(file, ...byteRange)).getPrimaryAudioTrack();
  if (!track) return;
  const sink = new EncodedPacketSink(track);
  let packet = await findFirstPacket(sink, groups[0]);
  for (const { end } of groups) {
    const packets: Uint8Array[] = [];
    for (; packet && packet.sequenceNumber < end; packet = await sink.getNextPacket(packet)) {
      packets.push(packet.data);
    }
    yield packets;
  }
}
