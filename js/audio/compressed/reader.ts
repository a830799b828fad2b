// The entry point of codecs/reader.js, which loads on demand. It detects a compressed file's format
// from its content, and decodes it as a stream.
import type { Assets } from '../../platform/assets.js';
import { importAsset } from '../../platform/import-asset.js';
import { rethrowAs, wrapError } from '../../support/errors.js';
import type { ByteSource } from '../byte-source.js';
import type { CodecModule, StreamFormat } from '../codecs/packet-decoder.js';
import { CORRUPT_FILE_PREFIX, throwUnsupportedCodec, TRUNCATION_WARNING } from '../messages.js';
import type { IndexedStream, PacketIndex } from '../packet-index.js';
import type { Recording } from '../recording.js';
import { hasMagic } from './binary.js';
import { decodeStream } from './decode-stream.js';
import * as flac from './flac.js';
import { formatGapWarnings } from './gaps.js';
import { tryDecode } from './group-decoder.js';
import { FileIndexer, type Demuxer } from './indexer.js';
import { EBML_HEADER_ID } from './matroska-elements.js';
import * as mpeg from './mpeg.js';
import * as ogg from './ogg.js';
import { createPcmDecoder, parsePcmCodec } from './pcm-packets.js';
import { detectPacketStride } from './transport-packets.js';
import * as transport from './transport-stream.js';

export { concatenateRecordings } from './concatenate.js';

const CODEC_ASSETS: Record<string, keyof Assets> = {
  mp3: 'mp3',
  flac: 'flac',
  vorbis: 'vorbis',
  opus: 'opus',
  aac: 'aac',
  alac: 'aac',
};

const FIRST_MP4_BOX_TYPES = ['ftyp', 'styp', 'moov', 'mdat', 'wide', 'free'];

/** Packet errors that are closer together than this share one warning. */
const ERROR_MERGE_SECONDS = 10;

async function detectDemuxer(file: ByteSource): Promise<PacketIndex['demuxer']> {
  const header = await file.read(0, 8);
  if (hasMagic(header, 0, 'OggS')) return 'ogg';
  if (hasMagic(header, 0, 'fLaC')) return 'flac';
  const isMp4 = FIRST_MP4_BOX_TYPES.some((type) => hasMagic(header, 4, type));
  if (isMp4 || hasMagic(header, 0, EBML_HEADER_ID)) return 'container';
  // The other formats have no magic number, and can start in the middle of a frame.
  const head = await file.read(0, transport.DETECTION_BYTES);
  if (mpeg.isSyncPoint(head, 0)) return 'mpeg';
  if (detectPacketStride(head)) return 'transport';
  return flac.isHeaderlessFlac(head) ? 'flac' : 'mpeg';
}

async function loadDemuxer(name: PacketIndex['demuxer'], assets: Assets): Promise<Demuxer> {
  return name === 'container'
    ? importAsset<Demuxer>(assets.containers)
    : { mpeg, ogg, flac, transport }[name];
}

async function loadCodec({ codec }: StreamFormat, assets: Assets): Promise<CodecModule> {
  const pcm = parsePcmCodec(codec);
  if (pcm) return { createDecoder: (format) => Promise.resolve(createPcmDecoder(pcm, format)) };
  const assetName = CODEC_ASSETS[codec] ?? throwUnsupportedCodec(codec.toUpperCase());
  return importAsset<CodecModule>(assets[assetName]);
}

/** Corrects `declared` from `packets`, since HE-AAC can decode to twice its rate and channels. */
async function probeFormat(
  declared: StreamFormat,
  packets: Uint8Array[],
  assets: Assets,
): Promise<StreamFormat> {
  const codec = await loadCodec(declared, assets);
  if (CODEC_ASSETS[declared.codec] !== 'aac' || packets.length === 0) return declared;
  for (const packet of packets) {
    const decoder = await codec.createDecoder(declared);
    const result = await tryDecode(() => decoder.decodePacket(packet));
    const [samples] = result?.channelData ?? [];
    if (!result || !samples) continue;
    return {
      ...declared,
      sampleRate: result.sampleRate,
      channelCount: result.channelData.length,
      ...(declared.codec === 'aac' && { samplesPerPacket: samples.length }),
    };
  }
  // All of `packets` are corrupt, so the header is the only evidence.
  return { samplesPerPacket: 1024, ...declared };
}

async function indexFile(file: ByteSource, assets: Assets): Promise<PacketIndex> {
  const demuxerName = await detectDemuxer(file);
  const fileIndexer = new FileIndexer((format, packets) => probeFormat(format, packets, assets));
  await (await loadDemuxer(demuxerName, assets)).indexPackets(file, fileIndexer);
  return fileIndexer.buildIndex(demuxerName);
}

/** Returns a recording for each stream of `file`, and its index, for reuse as `cachedIndex`. */
export async function openCompressedFile(
  file: ByteSource,
  assets: Assets,
  cachedIndex?: PacketIndex,
): Promise<{ recordings: Recording[]; index: PacketIndex }> {
  const index =
    cachedIndex ??
    (await indexFile(file, assets).catch(rethrowAs('BAD_AUDIO', CORRUPT_FILE_PREFIX)));
  const warnings = new Set(index.warnings);

  const openStream = (stream: IndexedStream, offsetSeconds: number): Recording => {
    const { format, sampleCount } = stream;
    const { sampleRate, channelCount } = format;
    async function* readChunks(startSample = 0): AsyncIterable<Float32Array[]> {
      // Errors just after a nonzero start may continue earlier ones, which another read reports.
      let lastErrorSeconds = startSample > 0 ? startSample / sampleRate : -Infinity;
      const onPacketError = (firstSample: number, isLastPacket: boolean): void => {
        const errorSeconds = firstSample / sampleRate;
        if (errorSeconds > lastErrorSeconds + ERROR_MERGE_SECONDS) {
          const start = offsetSeconds + errorSeconds;
          const [gapWarning = ''] = formatGapWarnings([{ kind: 'corrupt', start, end: start }]);
          warnings.add(isLastPacket ? TRUNCATION_WARNING : gapWarning);
        }
        lastErrorSeconds = Math.max(lastErrorSeconds, errorSeconds);
      };
      try {
        const demuxer = await loadDemuxer(index.demuxer, assets);
        const codec = await loadCodec(format, assets);
        const readPackets = demuxer.readPackets.bind(demuxer, file, format);
        yield* decodeStream({ stream, codec, readPackets, onPacketError }, startSample);
      } catch (error) {
        throw wrapError(error, 'BAD_AUDIO', CORRUPT_FILE_PREFIX);
      }
    }
    return {
      sampleRate,
      channelCount,
      durationSeconds: sampleCount / sampleRate,
      warnings,
      readChunks,
    };
  };

  let elapsedSeconds = 0;
  const recordings = index.streams.map((stream) => {
    const recording = openStream(stream, elapsedSeconds);
    elapsedSeconds += recording.durationSeconds;
    return recording;
  });
  return { recordings, index };
}
