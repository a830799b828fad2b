import type { CodecModule } from '../codecs/packet-decoder.js';
import type { IndexedStream, PacketGroup } from '../packet-index.js';
import { GroupDecoder } from './group-decoder.js';
import { createSampleCounter } from './packet-durations.js';

/**
 * A lossy decoder has state, and that of AAC's noise generator never decays. The decoder is therefore
 * reset at each multiple of this interval, so that samples do not depend on where reading started.
 */
const RESET_INTERVAL_SECONDS = 24;

/**
 * The fraction of the previous group that a reset decoder is given as pre-roll. MP3's bit reservoir
 * spans many frames, and HE-AAC repeats its header about twice a second. The others converge in 0.1 s.
 */
const PRE_ROLL_FRACTIONS: Record<string, number> = { mp3: 1, aac: 1, opus: 0.25, vorbis: 0.25 };

const SILENCE_CHUNK_SAMPLES = 1 << 16;

export interface DecodeRequest {
  stream: IndexedStream;
  codec: CodecModule;
  readPackets: (groups: PacketGroup[]) => AsyncIterable<Uint8Array[]>;
  /** Called for each undecodable packet, with its position in the stream. */
  onPacketError: (firstSample: number, isLastPacket: boolean) => void;
}

/** Yields `sampleCount` zeros per channel, or nothing if `sampleCount` is not positive. */
export function* generateSilence(
  sampleCount: number,
  channelCount: number,
): Iterable<Float32Array[]> {
  for (let remaining = sampleCount; remaining > 0; remaining -= SILENCE_CHUNK_SAMPLES) {
    const zeros = new Float32Array(Math.min(remaining, SILENCE_CHUNK_SAMPLES));
    yield Array.from({ length: channelCount }, () => zeros);
  }
}

/** Yields a stream's samples from `startSample` to its end, with silence where it has no packets. */
export async function* decodeStream(
  { stream: { format, groups, sampleCount }, codec, readPackets, onPacketError }: DecodeRequest,
  startSample: number,
): AsyncIterable<Float32Array[]> {
  const preRollFraction = PRE_ROLL_FRACTIONS[format.codec] ?? 0;
  const isLossy = preRollFraction > 0;
  const getResetInterval = (index: number): number =>
    Math.floor(
      Math.max(0, groups[index]?.firstSample ?? 0) / format.sampleRate / RESET_INTERVAL_SECONDS,
    );
  const isResetPoint = (index: number): boolean =>
    !groups[index]?.isContiguous ||
    (isLossy && getResetInterval(index) !== getResetInterval(index - 1));

  let firstDecodedIndex = Math.max(
    0,
    groups.findLastIndex(({ firstSample }) => firstSample <= startSample),
  );
  while (isLossy && !isResetPoint(firstDecodedIndex)) firstDecodedIndex--;
  // The previous group is read for any codec, since a packet can start there and end in this one.
  let index = groups[firstDecodedIndex]?.isContiguous ? firstDecodedIndex - 1 : firstDecodedIndex;

  const decoder = new GroupDecoder(codec, format);
  let countSamples = createSampleCounter(format);
  let previousPackets: Uint8Array[] = [];
  let nextSample = startSample;
  for await (const packets of readPackets(groups.slice(index))) {
    const { firstSample, isContiguous } = groups[index] as PacketGroup;
    const isLastGroup = index === groups.length - 1;
    if (!isContiguous) countSamples = createSampleCounter(format);
    const sampleCounts = packets.map((packet) => countSamples(packet));
    if (index >= firstDecodedIndex) {
      if (isResetPoint(index)) decoder.reset();
      const preRollStart = Math.floor((1 - preRollFraction) * previousPackets.length);
      const channels = await decoder.decodeGroup(
        { packets, sampleCounts },
        isContiguous ? previousPackets.slice(preRollStart) : [],
        (sampleOffset, packetIndex) => {
          const isLastPacket = isLastGroup && packetIndex === packets.length - 1;
          onPacketError(firstSample + sampleOffset, isLastPacket);
        },
      );
      const start = Math.min(sampleCount, firstSample);
      const end = Math.min(
        sampleCount,
        firstSample + (channels[0]?.length ?? 0),
        groups[index + 1]?.firstSample ?? Infinity,
      );
      yield* generateSilence(start - nextSample, format.channelCount);
      nextSample = Math.max(nextSample, start);
      if (end > nextSample) {
        const range = [nextSample - firstSample, end - firstSample] as const;
        yield channels.map((samples) => samples.subarray(...range));
        nextSample = end;
      }
    }
    [previousPackets, index] = [packets, index + 1];
  }
  yield* generateSilence(sampleCount - nextSample, format.channelCount);
}
