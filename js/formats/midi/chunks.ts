// Splits a Standard MIDI File, optionally wrapped in RIFF, into its header and track chunks.
import { EigennoteError } from '../../support/errors.js';
import { CHUNK_HEADER_BYTES, FILE_HEADER_BYTES } from './constants.js';

const RIFF_HEADER_BYTES = 12;
const END_OF_TRACK = '\xff\x2f\x00';

interface Chunk {
  tag: string;
  /** The bytes after the chunk's header. */
  data: Uint8Array;
  /** Whether the file ends before the chunk's stated length. */
  isTruncated: boolean;
}

export interface MidiHeader {
  /** 0 is a single track, 1 is simultaneous tracks, and 2 is consecutive tracks. */
  format: number;
  /** Exactly one of these is defined. A file in SMPTE time has `ticksPerSecond`. */
  ticksPerQuarter?: number;
  ticksPerSecond?: number;
}

function readAscii(bytes: Uint8Array, start: number, end?: number): string {
  return String.fromCharCode(...bytes.subarray(start, end));
}

function createView(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function isRiffMidi(bytes: Uint8Array): boolean {
  return readAscii(bytes, 0, 4) === 'RIFF' && readAscii(bytes, 8, 12) === 'RMID';
}

/** Whether `bytes` starts with the signature of a MIDI file. */
export function isMidi(bytes: Uint8Array): boolean {
  return readAscii(bytes, 0, 4) === 'MThd' || isRiffMidi(bytes);
}

export function rejectMidiFile(cause: string): never {
  throw new EigennoteError('BAD_NOTES', `The notes are not a valid MIDI file: ${cause}.`);
}

/** If `isRiff`, lengths are little-endian, and chunks are padded to an even size. */
function splitChunks(bytes: Uint8Array, isRiff = false): Chunk[] {
  const view = createView(bytes);
  const chunks: Chunk[] = [];
  for (let offset = 0; offset + CHUNK_HEADER_BYTES <= bytes.length;) {
    const end = offset + CHUNK_HEADER_BYTES + view.getUint32(offset + 4, isRiff);
    chunks.push({
      tag: readAscii(bytes, offset, offset + 4),
      data: bytes.subarray(offset + CHUNK_HEADER_BYTES, end),
      isTruncated: end > bytes.length,
    });
    offset = end + (isRiff ? end % 2 : 0);
  }
  return chunks;
}

function parseHeader(data: DataView): MidiHeader {
  const [format, division] = [data.getUint16(0), data.getInt16(4)];
  if (division >= 0) return { format, ticksPerQuarter: division };
  // The high byte is the negated frame rate, where 29 means drop-frame time code.
  const [frameRateCode, ticksPerFrame] = [-data.getInt8(4), data.getUint8(5)];
  const framesPerSecond = frameRateCode === 29 ? 30 / 1.001 : frameRateCode;
  return { format, ticksPerSecond: framesPerSecond * ticksPerFrame };
}

/**
 * Returns the header and each track's event bytes. Unknown chunks are skipped, as the specification
 * requires. Throws BAD_NOTES if the file is truncated.
 */
export function splitMidiFile(file: Uint8Array): { header: MidiHeader; tracks: Uint8Array[] } {
  const riffChunks = isRiffMidi(file) ? splitChunks(file.subarray(RIFF_HEADER_BYTES), true) : [];
  const bytes = riffChunks.find(({ tag }) => tag === 'data')?.data ?? file;
  if (readAscii(bytes, 0, 4) !== 'MThd') rejectMidiFile('it does not begin with "MThd"');
  const [headerChunk, ...chunks] = splitChunks(bytes);
  const minHeaderBytes = FILE_HEADER_BYTES - CHUNK_HEADER_BYTES;
  if (!headerChunk || headerChunk.isTruncated || headerChunk.data.length < minHeaderBytes)
    rejectMidiFile('its header is truncated');
  const headerView = createView(headerChunk.data);
  const header = parseHeader(headerView);
  if (!(header.ticksPerQuarter ?? header.ticksPerSecond))
    rejectMidiFile('its time division is 0 ticks, expected at least 1');

  const tracks = chunks
    .filter(({ tag }) => tag === 'MTrk')
    .map(({ data, isTruncated }, index) => {
      // Some writers overstate the length of the last track, which is complete if it has its end.
      if (isTruncated && readAscii(data, -END_OF_TRACK.length) !== END_OF_TRACK)
        rejectMidiFile(`it is truncated in track ${index + 1}`);
      return data;
    });
  const expectedTrackCount = headerView.getUint16(2);
  if (tracks.length < expectedTrackCount)
    rejectMidiFile(`it is truncated after ${tracks.length} of its ${expectedTrackCount} tracks`);
  return { header, tracks };
}
