// Parses the MP4 boxes that mediabunny does not expose.
import { decodeLatin1, type ByteSource } from '../byte-source.js';
import { throwUnsupportedFormat } from '../messages.js';
import { findMagic, readUintBE } from './binary.js';

/** A box at the byte range [start, end), whose body starts at `bodyOffset`. */
interface Mp4Box {
  type: string;
  start: number;
  bodyOffset: number;
  end: number;
}

const MIN_HEADER_BYTES = 8;
const MAX_HEADER_BYTES = 16;
const ALAC_BOX_HEADER = '\0\0\0\x24alac';
const ALAC_BOX_BYTES = 36;

/**
 * Lists the children of `parent`, or the top-level boxes. It stops at the first fragment, since a
 * fragmented file has two boxes for every few seconds.
 */
async function listBoxes(file: ByteSource, parent?: Mp4Box): Promise<Mp4Box[]> {
  const boxes: Mp4Box[] = [];
  const end = parent?.end ?? file.size;
  for (let start = parent?.bodyOffset ?? 0; start < end && boxes.at(-1)?.type !== 'moof';) {
    const header = await file.read(start, start + MAX_HEADER_BYTES);
    const has64BitSize = readUintBE(header, 0, 4) === 1;
    const size = has64BitSize ? readUintBE(header, 8, 8) : readUintBE(header, 0, 4);
    if (size < MIN_HEADER_BYTES) break;
    const bodyOffset = start + (has64BitSize ? MAX_HEADER_BYTES : MIN_HEADER_BYTES);
    boxes.push({ type: decodeLatin1(header.subarray(4, 8)), start, bodyOffset, end: start + size });
    start += size;
  }
  return boxes;
}

async function findBox(
  file: ByteSource,
  type: string,
  parent?: Mp4Box,
): Promise<Mp4Box | undefined> {
  return (await listBoxes(file, parent)).find((box) => box.type === type);
}

/** Returns the offset of a second, concatenated MP4 file, or else the size of `file`. */
export async function findMp4End(file: ByteSource): Promise<number> {
  const boxes = await listBoxes(file);
  if (!boxes.some(({ type }) => type === 'moov')) {
    throw new Error('it has no index (moov box), which a recorder writes only when it stops.');
  }
  return boxes.find(({ type, start }) => type === 'ftyp' && start > 0)?.start ?? file.size;
}

/** Returns the box that configures the ALAC decoder. */
export async function readAlacHeader(file: ByteSource): Promise<Uint8Array> {
  const movie = await findBox(file, 'moov');
  const bytes = await file.read(movie?.start ?? 0, movie?.end ?? 0);
  const offset = findMagic(bytes, ALAC_BOX_HEADER);
  if (offset < 0) throw new Error('it has no ALAC header.');
  return bytes.slice(offset, offset + ALAC_BOX_BYTES);
}

/** An entry of a track's edit list, which selects what a player presents. */
export interface Mp4Edit {
  /** The media time at which the edit starts, or undefined for an empty edit, which is silence. */
  mediaStartSeconds: number | undefined;
  durationSeconds: number;
  /** The resolution of `durationSeconds`, which is often as coarse as a millisecond or 1/600 s. */
  tickSeconds: number;
}

/** Reads the 32-bit field after the two timestamps in a `mvhd`, `tkhd` or `mdhd` box. */
async function readFieldAfterTimestamps(file: ByteSource, box?: Mp4Box): Promise<number> {
  if (!box) return 0;
  const body = await file.read(box.bodyOffset, box.bodyOffset + 24);
  return readUintBE(body, body[0] === 1 ? 20 : 12, 4);
}

/** `body` is that of an `elst` box. Each timescale is in ticks per second. */
function parseEditList(
  body: Uint8Array,
  movieTimescale: number,
  mediaTimescale: number,
): Mp4Edit[] {
  const fieldBytes = body[0] === 1 ? 8 : 4;
  const entryBytes = 2 * fieldBytes + 4;
  const entryCount = Math.min(readUintBE(body, 4, 4), Math.floor((body.length - 8) / entryBytes));
  return Array.from({ length: entryCount }, (_, index) => {
    const offset = 8 + index * entryBytes;
    // An empty edit has the media time -1.
    const isEmpty = (body[offset + fieldBytes] ?? 0) >= 0x80;
    const rate = readUintBE(body, offset + 2 * fieldBytes, 4) / 2 ** 16;
    if (!isEmpty && rate !== 1) {
      throwUnsupportedFormat(`The file's edit list has a playback rate of ${rate}, expected 1.`);
    }
    const mediaStartSeconds = readUintBE(body, offset + fieldBytes, fieldBytes) / mediaTimescale;
    return {
      mediaStartSeconds: isEmpty ? undefined : mediaStartSeconds,
      durationSeconds: readUintBE(body, offset, fieldBytes) / movieTimescale,
      tickSeconds: 1 / movieTimescale,
    };
  });
}

/**
 * Returns the edits of the track with `trackId`, or none if it has no edit list. It also returns none
 * for a fragmented file, whose edit list is written before its duration is known.
 */
export async function readEditList(file: ByteSource, trackId: number): Promise<Mp4Edit[]> {
  const movie = await findBox(file, 'moov');
  if (!movie || (await findBox(file, 'mvex', movie))) return [];
  for (const track of (await listBoxes(file, movie)).filter(({ type }) => type === 'trak')) {
    const id = await readFieldAfterTimestamps(file, await findBox(file, 'tkhd', track));
    if (id !== trackId) continue;
    const [edits, media] = [await findBox(file, 'edts', track), await findBox(file, 'mdia', track)];
    const editList = edits && (await findBox(file, 'elst', edits));
    if (!editList || !media) return [];
    const movieTimescale = await readFieldAfterTimestamps(file, await findBox(file, 'mvhd', movie));
    const mediaTimescale = await readFieldAfterTimestamps(file, await findBox(file, 'mdhd', media));
    if (!movieTimescale || !mediaTimescale) return [];
    const body = await file.read(editList.bodyOffset, editList.end);
    return parseEditList(body, movieTimescale, mediaTimescale);
  }
  return [];
}
