// Demuxes AAC and MPEG audio from transport streams (.ts, .m2ts). mediabunny rejects a whole file
// for one lost sync byte, which recorded broadcasts often have.
import { joinBytes } from '../../support/bytes.js';
import type { ByteSource } from '../byte-source.js';
import type { StreamFormat } from '../codecs/packet-decoder.js';
import { throwNoAudioTrack, throwUnsupportedFormat, TRUNCATION_WARNING } from '../messages.js';
import type { PacketGroup } from '../packet-index.js';
import { readGroupBytes } from './buffered-reader.js';
import { MAX_FORWARD_JUMP_SECONDS, type FileIndexer, type StreamIndexer } from './indexer.js';
import { ADTS_HEADER_BYTES, parseMpegHeader } from './mpeg-headers.js';
import { isSyncPoint, probeMpegFormat } from './mpeg.js';
import {
  detectPacketStride,
  parsePesHeader,
  parseTransportPackets,
  PesAssembler,
  type PesPacket,
  type TransportPacket,
} from './transport-packets.js';

/** The start of a file holds its program association table within this many bytes. */
export const DETECTION_BYTES = 1 << 21;
const READ_BYTES = 1 << 19;

/** All the elementary streams have started within this many bytes after the first audio stream. */
const TRACK_SEARCH_BYTES = 1 << 22;

// The PES stream IDs of MPEG audio (which includes AAC), of video, and of AC-3, DTS, LPCM and Opus.
const isMpegAudioId = (streamId: number): boolean => streamId >> 5 === 0xc0 >> 5;
const isVideoId = (streamId: number): boolean => streamId >> 4 === 0xe0 >> 4;
const isPrivateId = (streamId: number): boolean => streamId === 0xbd || streamId === 0xfd;

interface AudioTrack {
  pid: number;
  /** The earliest video timestamp, which a player shows as time zero. */
  videoStartSeconds: number;
}

/** The audio frames that end in one PES packet. */
interface FrameBatch {
  frames: Uint8Array[];
  /** Whether the first frame started in an earlier PES packet, and so precedes the timestamp. */
  hasCarriedFrame: boolean;
  /** Whether any data was discarded before the first frame. */
  followsGap: boolean;
}

/** Splits the payloads of consecutive PES packets into frames, which can span two of them. */
class FrameAssembler {
  #partialFrame: Uint8Array = new Uint8Array();
  #hasLostSync = false;

  get hasLostSync(): boolean {
    return this.#hasLostSync;
  }

  addPayload(payload: Uint8Array = new Uint8Array()): FrameBatch {
    const carried = payload.length > 0 ? this.#partialFrame : payload;
    const bytes = joinBytes([carried, payload]);
    const isInSync = carried.length > 0 && isSyncPoint(bytes, 0, 2);
    const isAligned = carried.length === 0 && parseMpegHeader(bytes, 0) !== undefined;
    let offset = 0;
    if (!isAligned && !isInSync && (carried.length === 0 || isSyncPoint(payload, 0, 2))) {
      offset = bytes.findIndex(
        (_, index) => index >= carried.length && isSyncPoint(bytes, index, 2),
      );
      this.#hasLostSync = true;
      if (offset < 0) offset = bytes.length;
    }
    const hasCarriedFrame = offset < carried.length;

    const frames: Uint8Array[] = [];
    let header = parseMpegHeader(bytes, offset);
    while (header && offset + header.frameBytes <= bytes.length) {
      frames.push(bytes.subarray(offset, (offset += header.frameBytes)));
      header = parseMpegHeader(bytes, offset);
    }
    const followsGap = this.#hasLostSync;
    const isRemainderCorrupt = !header && bytes.length - offset >= ADTS_HEADER_BYTES;
    this.#hasLostSync = isRemainderCorrupt || (followsGap && frames.length === 0);
    this.#partialFrame = bytes.subarray(isRemainderCorrupt ? bytes.length : offset);
    return { frames, hasCarriedFrame, followsGap };
  }
}

async function* readTransportPackets(
  file: ByteSource,
  stride: number,
): AsyncIterable<TransportPacket[]> {
  for (let offset = 0; offset < file.size;) {
    // The extra bytes complete the last packet, and confirm a sync point near the end.
    const bytes = await file.read(offset, offset + READ_BYTES + 2 * stride);
    const scanBytes = offset + bytes.length < file.size ? READ_BYTES : bytes.length;
    const { packets, nextOffset } = parseTransportPackets(bytes, stride, offset, scanBytes);
    yield packets;
    offset = nextOffset;
  }
}

/** Finds the lowest PID that carries MP3 or ADTS frames. */
async function findAudioTrack(file: ByteSource, stride: number): Promise<AudioTrack> {
  const track = { pid: Infinity, videoStartSeconds: Infinity };
  const assemblers = new Map<number, PesAssembler>();
  let [searchEnd, hasOtherAudio] = [Infinity, false];
  const checkPayload = (pid: number, pesPacket?: PesPacket): void => {
    if (!pesPacket || new FrameAssembler().addPayload(pesPacket.payload).frames.length === 0)
      return;
    track.pid = Math.min(track.pid, pid);
    searchEnd = Math.min(searchEnd, pesPacket.end + TRACK_SEARCH_BYTES);
  };
  for await (const packets of readTransportPackets(file, stride)) {
    for (const packet of packets) {
      const { streamId = 0, timestampSeconds = Infinity } =
        (packet.isUnitStart ? parsePesHeader(packet.payload) : undefined) ?? {};
      if (isVideoId(streamId) && track.pid === Infinity) {
        track.videoStartSeconds = Math.min(track.videoStartSeconds, timestampSeconds);
      }
      hasOtherAudio ||= isMpegAudioId(streamId) || isPrivateId(streamId);
      if (isMpegAudioId(streamId) && !assemblers.has(packet.pid)) {
        assemblers.set(packet.pid, new PesAssembler());
      }
      checkPayload(packet.pid, assemblers.get(packet.pid)?.addPacket(packet));
      if (packet.end > searchEnd) return track;
    }
  }
  for (const [pid, assembler] of assemblers) checkPayload(pid, assembler.flush());
  if (track.pid < Infinity) return track;
  if (!hasOtherAudio) throwNoAudioTrack();
  throwUnsupportedFormat('The MPEG-TS file has no MP2, MP3 or ADTS AAC track.');
}

/** Yields the PES packets of `pid`, and fills `audioStartOffsets` with where each audio PID starts. */
async function* readPesPackets(
  file: ByteSource,
  stride: number,
  pid: number,
  audioStartOffsets: Map<number, number>,
): AsyncIterable<PesPacket> {
  const assembler = new PesAssembler();
  for await (const packets of readTransportPackets(file, stride)) {
    for (const packet of packets) {
      if (!packet.isUnitStart || audioStartOffsets.has(packet.pid)) continue;
      const { streamId = 0 } = parsePesHeader(packet.payload) ?? {};
      if (isMpegAudioId(streamId) || isPrivateId(streamId))
        audioStartOffsets.set(packet.pid, packet.start);
    }
    yield* packets.flatMap((packet) =>
      packet.pid === pid ? (assembler.addPacket(packet) ?? []) : [],
    );
  }
  const lastPacket = assembler.flush();
  if (lastPacket) yield lastPacket;
}

/** Positions a stream's first frame, whose timestamp is `clockSample`, relative to `originSample`. */
function alignFirstFrame(stream: StreamIndexer, clockSample: number, originSample: number): void {
  const delaySeconds = (clockSample - originSample) / stream.format.sampleRate;
  const isAfterOrigin = delaySeconds > 0 && delaySeconds < MAX_FORWARD_JUMP_SECONDS;
  stream.syncClock(isAfterOrigin ? originSample : clockSample);
  stream.setStart(clockSample);
}

export async function indexPackets(file: ByteSource, fileIndexer: FileIndexer): Promise<void> {
  const packetStride = detectPacketStride(await file.read(0, DETECTION_BYTES)) as number;
  const { pid, videoStartSeconds } = await findAudioTrack(file, packetStride);
  const frameAssembler = new FrameAssembler();
  let [stream, formatKey]: [StreamIndexer | undefined, number] = [undefined, -1];
  let [originSeconds, lastEnd] = [videoStartSeconds, 0];
  /** The offset of the first PES packet that is in no group yet, since no frame has ended in it. */
  let pendingStart: number | undefined;

  const audioStartOffsets = new Map<number, number>();

  for await (const pesPacket of readPesPackets(file, packetStride, pid, audioStartOffsets)) {
    const { payload, timestampSeconds, end } = pesPacket;
    const { frames, hasCarriedFrame, followsGap } = frameAssembler.addPayload(payload);
    const header = frames[0] && parseMpegHeader(frames[0], 0);
    const start = pendingStart ?? pesPacket.start;
    pendingStart = !header && payload ? start : undefined;
    if (!header) continue;

    const isNewStream = header.formatKey !== formatKey;
    if (!stream || isNewStream) {
      // A later stream continues from the end of the previous one.
      if (stream) originSeconds = stream.nextClockSample / stream.format.sampleRate;
      const format = await probeMpegFormat(frames, header, fileIndexer);
      stream = fileIndexer.addStream({ ...format, streamId: pid, packetStride });
      formatKey = header.formatKey;
    }
    const { sampleRate, samplesPerPacket = 0 } = stream.format;
    if (timestampSeconds !== undefined) {
      const carriedSamples = hasCarriedFrame ? samplesPerPacket : 0;
      const clockSample = Math.round(timestampSeconds * sampleRate) - carriedSamples;
      if (isNewStream) alignFirstFrame(stream, clockSample, Math.round(originSeconds * sampleRate));
      else if (followsGap) stream.skipTo(clockSample, 'corrupt');
      else if (stream.getDriftSign(clockSample) !== 0) stream.skipTo(clockSample, 'dropout');
    }
    stream.addPackets(start, end, frames.length * samplesPerPacket);
    lastEnd = end;
  }
  if (frameAssembler.hasLostSync && lastEnd < file.size)
    fileIndexer.warnings.add(TRUNCATION_WARNING);
  // A track that starts after this one has ended belongs to a concatenated file with other PIDs.
  const laterStart = [...audioStartOffsets.values()].find((offset) => offset >= lastEnd);
  if (laterStart !== undefined) fileIndexer.reportUnreadBytes(file.size - laterStart);
}

export async function* readPackets(
  file: ByteSource,
  { streamId: pid, packetStride = 0 }: StreamFormat,
  groups: PacketGroup[],
): AsyncIterable<Uint8Array[]> {
  let [frameAssembler, groupIndex] = [new FrameAssembler(), 0];
  for await (const bytes of readGroupBytes(file, groups)) {
    if (!groups[groupIndex++]?.isContiguous) frameAssembler = new FrameAssembler();
    const pesAssembler = new PesAssembler();
    const pesPackets = parseTransportPackets(bytes, packetStride)
      .packets.filter((packet) => packet.pid === pid)
      .map((packet) => pesAssembler.addPacket(packet));
    yield [...pesPackets, pesAssembler.flush()].flatMap((pesPacket) =>
      pesPacket ? frameAssembler.addPayload(pesPacket.payload).frames : [],
    );
  }
}
