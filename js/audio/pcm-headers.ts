// Parses WAV and AIFF headers. mediabunny reads no AIFF, and misreads 24 bits stored in four bytes.
import { decodeLatin1, type ByteSource } from './byte-source.js';
import { throwCorruptFile, throwUnsupportedCodec } from './messages.js';

export interface PcmFormat {
  encoding: 'signed' | 'unsigned' | 'float' | 'alaw' | 'ulaw';
  littleEndian: boolean;
  /** The number of significant bits, which are the lowest of a sample's bytes. */
  bitDepth: number;
  bytesPerSample: number;
}

export interface PcmHeader extends PcmFormat {
  channelCount: number;
  sampleRate: number;
  /** The byte offset of the first sample. */
  dataOffset: number;
  /** The declared size of the samples, or Infinity if a streaming writer left it unset. */
  dataBytes: number;
  /** The declared size of the whole file. */
  fileBytes: number;
}

/** A RIFF or IFF chunk. */
interface IffChunk {
  bodyOffset: number;
  bodyBytes: number;
  /** The first bytes of the body. */
  view: DataView;
}

const MAX_CHUNK_COUNT = 1000;
const FILE_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
const CHUNK_PREVIEW_BYTES = 64;
const ALIGNMENT_PROBE_BYTES = 1 << 21;

const WAVE_FORMAT_EXTENSIBLE = 0xfffe;
const WAV_ENCODINGS: Record<number, PcmFormat['encoding']> = {
  1: 'signed',
  3: 'float',
  6: 'alaw',
  7: 'ulaw',
};
const UNSUPPORTED_WAV_CODECS: Record<number, string> = {
  2: 'ADPCM',
  17: 'ADPCM',
  49: 'GSM',
  85: 'MP3',
};
const AIFF_ENCODINGS: Record<string, PcmFormat['encoding']> = {
  none: 'signed',
  twos: 'signed',
  sowt: 'signed',
  in24: 'signed',
  in32: 'signed',
  'raw ': 'unsigned',
  fl32: 'float',
  fl64: 'float',
  alaw: 'alaw',
  ulaw: 'ulaw',
};

/** The chunk sizes that streaming writers use for "unknown". */
const PLACEHOLDER_SIZES = [0xffffffff, 0x7fffffff, 0x7ffff000, 0x7f000008];

/** Reads chunk headers until it has found each of `requiredIds`, or throws BAD_AUDIO. */
async function findChunks<Id extends string>(
  file: ByteSource,
  littleEndian: boolean,
  requiredIds: Id[],
): Promise<Record<Id, IffChunk>> {
  const chunks: Record<string, IffChunk> = {};
  for (let offset = FILE_HEADER_BYTES, chunkCount = 0; ; chunkCount++) {
    const missingId = requiredIds.find((id) => !(id in chunks));
    if (!missingId) return chunks;
    const bytes = await file.read(offset, offset + CHUNK_PREVIEW_BYTES);
    if (bytes.length < CHUNK_HEADER_BYTES || chunkCount === MAX_CHUNK_COUNT) {
      throwCorruptFile(`it has no "${missingId}" chunk.`);
    }
    const bodyOffset = offset + CHUNK_HEADER_BYTES;
    const bodyBytes = new DataView(bytes.buffer).getUint32(4, littleEndian);
    const view = new DataView(bytes.buffer, CHUNK_HEADER_BYTES);
    chunks[decodeLatin1(bytes.subarray(0, 4))] ??= { bodyOffset, bodyBytes, view };
    offset = bodyOffset + bodyBytes + (bodyBytes % 2);
  }
}

/** 24 valid bits in 32 should be the highest, but some writers store them lowest. */
async function isRightJustified(file: ByteSource, header: PcmHeader): Promise<boolean> {
  const { dataOffset, dataBytes } = header;
  const data = await file.read(dataOffset, dataOffset + Math.min(dataBytes, ALIGNMENT_PROBE_BYTES));
  const isHighBytePadding = data.every((byte, offset) => offset % 4 !== 3 || byte % 255 === 0);
  return isHighBytePadding && data.some((byte, offset) => offset % 4 === 0 && byte !== 0);
}

/** `magic` is the file's first four bytes, and `riffBytes` the size field that follows them. */
async function readWavHeader(
  file: ByteSource,
  magic: string,
  riffBytes: number,
): Promise<PcmHeader> {
  const littleEndian = magic !== 'RIFX';
  const has64BitSizes = magic === 'RF64' || magic === 'BW64';
  const chunks = await findChunks(file, littleEndian, [
    'fmt ',
    'data',
    ...(has64BitSizes ? ['ds64' as const] : []),
  ]);
  const formatView = chunks['fmt '].view;
  const readField = (offset: number): number => formatView.getUint16(offset, littleEndian);
  const isExtensible = readField(0) === WAVE_FORMAT_EXTENSIBLE;
  const formatTag = isExtensible ? formatView.getUint32(24, littleEndian) : readField(0);
  const encoding =
    WAV_ENCODINGS[formatTag] ??
    throwUnsupportedCodec(`${UNSUPPORTED_WAV_CODECS[formatTag] ?? `format ${formatTag}`} in WAV`);
  const [channelCount, blockAlign, bitsPerSample] = [readField(2), readField(12), readField(14)];
  const significantBytes = Math.ceil(bitsPerSample / 8);
  const bytesPerSample = Math.max(significantBytes, Math.floor(blockAlign / channelCount));
  const readSize64 = (offset: number): number =>
    Number(chunks.ds64.view.getBigUint64(offset, true));
  const dataBytes = has64BitSizes ? readSize64(8) : chunks.data.bodyBytes;
  const isUnfinalized =
    dataBytes === 0 && (has64BitSizes || CHUNK_HEADER_BYTES + riffBytes !== file.size);
  const header: PcmHeader = {
    encoding: encoding === 'signed' && bytesPerSample === 1 ? 'unsigned' : encoding,
    littleEndian,
    bitDepth: 8 * significantBytes,
    bytesPerSample,
    channelCount,
    sampleRate: formatView.getUint32(4, littleEndian),
    dataOffset: chunks.data.bodyOffset,
    dataBytes: isUnfinalized || PLACEHOLDER_SIZES.includes(dataBytes) ? Infinity : dataBytes,
    fileBytes: CHUNK_HEADER_BYTES + (has64BitSizes ? readSize64(0) : riffBytes),
  };
  const is24In32 =
    isExtensible && encoding === 'signed' && header.bitDepth === 32 && readField(18) === 24;
  return is24In32 && (await isRightJustified(file, header)) ? { ...header, bitDepth: 24 } : header;
}

/** `formBytes` is the size field of the FORM chunk. */
async function readAiffHeader(
  file: ByteSource,
  isAifc: boolean,
  formBytes: number,
): Promise<PcmHeader> {
  const { COMM, SSND } = await findChunks(file, false, ['COMM', 'SSND']);
  const codec = isAifc
    ? decodeLatin1(new Uint8Array(COMM.view.buffer, CHUNK_HEADER_BYTES + 18, 4)).toLowerCase()
    : 'none';
  const encoding = AIFF_ENCODINGS[codec] ?? throwUnsupportedCodec(`AIFF "${codec}"`);
  const bytesPerSample = encoding.endsWith('law') ? 1 : Math.ceil(COMM.view.getUint16(6) / 8);
  const prefixBytes = 8 + SSND.view.getUint32(0);
  const isSizeUnknown = SSND.bodyBytes < prefixBytes || PLACEHOLDER_SIZES.includes(SSND.bodyBytes);
  return {
    encoding,
    littleEndian: codec === 'sowt',
    bitDepth: 8 * bytesPerSample,
    bytesPerSample,
    channelCount: COMM.view.getUint16(0),
    // An 80-bit float. The top 32 bits of its mantissa are precise enough.
    sampleRate: Math.round(COMM.view.getUint32(10) * 2 ** (COMM.view.getUint16(8) - 16383 - 31)),
    dataOffset: SSND.bodyOffset + prefixBytes,
    dataBytes: isSizeUnknown ? Infinity : SSND.bodyBytes - prefixBytes,
    fileBytes: CHUNK_HEADER_BYTES + formBytes,
  };
}

/** Returns undefined if `file` is neither WAV nor AIFF. */
export async function readPcmHeader(file: ByteSource): Promise<PcmHeader | undefined> {
  const bytes = await file.read(0, FILE_HEADER_BYTES);
  const [magic, formType] = [decodeLatin1(bytes.subarray(0, 4)), decodeLatin1(bytes.subarray(8))];
  const isAiff = magic === 'FORM' && /AIF[FC]/.test(formType);
  if (formType !== 'WAVE' && !isAiff) return undefined;
  try {
    const outerBytes = new DataView(bytes.buffer).getUint32(4, !isAiff && magic !== 'RIFX');
    return await (isAiff
      ? readAiffHeader(file, formType === 'AIFC', outerBytes)
      : readWavHeader(file, magic, outerBytes));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throwCorruptFile('it ends inside its header.');
  }
}
