import type {
  CodecModule,
  DecodeResult,
  PacketDecoder,
  StreamFormat,
} from '../codecs/packet-decoder.js';

/** The packets of a group, and the expected number of samples from each. */
export interface TimedPackets {
  packets: Uint8Array[];
  sampleCounts: number[];
}

/** Receives an undecodable packet's sample offset and index within its group. */
type PacketErrorHandler = (sampleOffset: number, packetIndex: number) => void;

/** Returns undefined for corrupt packets, whether `decode` reports an error or throws. */
export async function tryDecode(
  decode: () => DecodeResult | Promise<DecodeResult> | undefined,
): Promise<DecodeResult | undefined> {
  try {
    const result = await decode();
    return result?.errors.length ? undefined : result;
  } catch {
    return undefined;
  }
}

/** Decodes each group to exactly its expected length, so that an error shifts no later sample. */
export class GroupDecoder {
  #decoder: PacketDecoder | undefined;
  #outputBuffer = new Float32Array();

  constructor(
    private readonly codec: CodecModule,
    private readonly format: StreamFormat,
  ) {}

  /** Makes the next group start with a new decoder. */
  reset(): void {
    this.#decoder = undefined;
  }

  /** Creates a new decoder, and primes it with the `preRoll` packets. */
  async #replaceDecoder(preRoll: Uint8Array[] = []): Promise<PacketDecoder> {
    let decoder = await this.codec.createDecoder(this.format);
    for (const packet of preRoll) {
      if (await tryDecode(() => decoder.decodePacket(packet))) continue;
      decoder = await this.codec.createDecoder(this.format);
    }
    return (this.#decoder = decoder);
  }

  /** Returns one array per channel. `preRoll` precedes `group`, and primes a new decoder. */
  async decodeGroup(
    group: TimedPackets,
    preRoll: Uint8Array[],
    onError: PacketErrorHandler,
  ): Promise<Float32Array[]> {
    const totalSamples = group.sampleCounts.reduce((sum, count) => sum + count, 0);
    const decoder = this.#decoder ?? (await this.#replaceDecoder(preRoll));
    if (decoder.decodeBatch) {
      const result = await tryDecode(() => decoder.decodeBatch?.(group.packets));
      if (result?.channelData[0]?.length === totalSamples) {
        return result.channelData.slice(0, this.format.channelCount);
      }
      await this.#replaceDecoder(preRoll);
    }
    return this.#decodeEachPacket(group, totalSamples, onError);
  }

  /** Leaves silence in place of each corrupt packet. */
  async #decodeEachPacket(
    { packets, sampleCounts }: TimedPackets,
    totalSamples: number,
    onError: PacketErrorHandler,
  ): Promise<Float32Array[]> {
    const { channelCount } = this.format;
    if (this.#outputBuffer.length < totalSamples * channelCount) {
      this.#outputBuffer = new Float32Array(totalSamples * channelCount);
    }
    const outputs = Array.from({ length: channelCount }, (_, channel) =>
      this.#outputBuffer.subarray(channel * totalSamples, (channel + 1) * totalSamples).fill(0),
    );
    let end = 0;
    for (const [packetIndex, packet] of packets.entries()) {
      const start = end;
      end += sampleCounts[packetIndex] ?? 0;
      // Some encoders write an empty packet for silence, or as the last packet.
      if (packet.length === 0) continue;
      const result = await tryDecode(() => this.#decoder?.decodePacket(packet));
      if (!result) {
        onError(start, packetIndex);
        await this.#replaceDecoder();
        continue;
      }
      outputs.forEach((output, channel) => {
        const samples = result.channelData[channel] ?? result.channelData[0] ?? new Float32Array();
        // mpg123 delays its first frame, and returns it together with the second.
        if (samples.length > end) output.set(samples.subarray(samples.length - end));
        else output.set(samples, Math.min(start, end - samples.length));
      });
    }
    return outputs;
  }
}
