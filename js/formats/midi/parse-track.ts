// Parses the events of one track chunk. The parser of the midi-file package is not used, because it
// rejects valid meta events by their length, and accepts events that overrun their track.
import { rejectMidiFile } from './chunks.js';
import { CENTRE_14_BIT } from './constants.js';

/** The messages that the reader interprets. */
export type Message =
  | { type: 'noteOn' | 'noteOff'; channel: number; noteNumber: number; velocity: number }
  | { type: 'controller'; channel: number; controller: number; value: number }
  | { type: 'programChange'; channel: number; program: number }
  /** `value` is from -8192 to 8191. */
  | { type: 'pitchBend'; channel: number; value: number }
  /** `data` starts after the F0 byte. */
  | { type: 'sysEx'; data: Uint8Array }
  | { type: 'text' | 'trackName'; text: string }
  | { type: 'port'; port: number }
  | { type: 'tempo'; quarterMicroseconds: number }
  | { type: 'timeSignature'; count: number; unit: number }
  | { type: 'keySignature'; fifths: number; minor: boolean }
  | { type: 'endOfTrack' };

/** `ticks` counts from the start of the track. */
export type TrackEvent = Message & { ticks: number };

const [SYSEX_STATUS, ESCAPE_STATUS, META_STATUS] = [0xf0, 0xf7, 0xff];
const END_OF_TRACK_TYPE = 0x2f;

/** Live recordings can contain system messages, which are skipped. The others have no data bytes. */
const SYSTEM_DATA_BYTE_COUNTS: Record<number, number> = { 0xf1: 1, 0xf2: 2, 0xf3: 1 };

/** The specification allows 4, but some writers use 5 for a very long delta time. */
const MAX_VARIABLE_LENGTH_BYTES = 5;

class TrackCursor {
  #offset = 0;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly trackIndex: number,
  ) {}

  get isAtEnd(): boolean {
    return this.#offset >= this.bytes.length;
  }

  reject(cause: string): never {
    rejectMidiFile(`track ${this.trackIndex + 1} is damaged at byte ${this.#offset}: ${cause}`);
  }

  peekByte(): number {
    return this.bytes[this.#offset] ?? this.reject('an event overruns the track');
  }

  readByte(): number {
    const byte = this.peekByte();
    this.#offset++;
    return byte;
  }

  readBytes(count: number): Uint8Array {
    if (this.#offset + count > this.bytes.length) this.reject('an event overruns the track');
    return this.bytes.subarray(this.#offset, (this.#offset += count));
  }

  readVariableLength(): number {
    for (let value = 0, byteCount = 0; byteCount < MAX_VARIABLE_LENGTH_BYTES; byteCount++) {
      const byte = this.readByte();
      value = 128 * value + (byte & 0x7f);
      if (byte < 0x80) return value;
    }
    return this.reject(`a number has more than ${MAX_VARIABLE_LENGTH_BYTES} bytes`);
  }
}

/** The specification names no encoding. Newer programs write UTF-8, and older ones Latin-1. */
function decodeText(data: Uint8Array): string {
  const utf8 = new TextDecoder().decode(data);
  const text = utf8.includes('\uFFFD') ? new TextDecoder('latin1').decode(data) : utf8;
  return text.replaceAll('\0', '').trim();
}

/** Surplus bytes in `data` are ignored. An event with too few, or of an unused type, is skipped. */
function parseMetaMessage(metaType: number, data: Uint8Array): Message | undefined {
  const [first = 0, second = 0, third = 0] = data;
  if (metaType === 0x01) return { type: 'text', text: decodeText(data) };
  if (metaType === 0x03) return { type: 'trackName', text: decodeText(data) };
  if (metaType === 0x21 && data.length >= 1) return { type: 'port', port: first };
  if (metaType === 0x51 && data.length >= 3) {
    const quarterMicroseconds = (first << 16) | (second << 8) | third;
    return quarterMicroseconds > 0 ? { type: 'tempo', quarterMicroseconds } : undefined;
  }
  if (metaType === 0x58 && data.length >= 2)
    return { type: 'timeSignature', count: first, unit: 2 ** second };
  if (metaType === 0x59 && data.length >= 2)
    return { type: 'keySignature', fifths: first < 128 ? first : first - 256, minor: second === 1 };
  return undefined;
}

/** Reads the data bytes that follow `status`. Aftertouch is skipped. */
function readChannelMessage(cursor: TrackCursor, status: number): Message | undefined {
  const [kind, channel] = [status & 0xf0, status & 0x0f];
  const first = cursor.readByte();
  const second = kind === 0xc0 || kind === 0xd0 ? 0 : cursor.readByte();
  switch (kind) {
    case 0x80:
    case 0x90: {
      if (first > 127 || second > 127)
        cursor.reject(`a note has number ${first} and velocity ${second}, expected 0 to 127`);
      const type = kind === 0x90 && second > 0 ? 'noteOn' : 'noteOff';
      return { type, channel, noteNumber: first, velocity: second };
    }
    case 0xb0:
      return { type: 'controller', channel, controller: first, value: Math.min(127, second) };
    case 0xc0:
      return { type: 'programChange', channel, program: first % 128 };
    case 0xe0:
      return { type: 'pitchBend', channel, value: 128 * second + first - CENTRE_14_BIT };
    default:
      return undefined;
  }
}

/** Returns the track's events in order. The last is always `endOfTrack`. */
export function parseTrack(bytes: Uint8Array, trackIndex: number): TrackEvent[] {
  const cursor = new TrackCursor(bytes, trackIndex);
  const events: TrackEvent[] = [];
  let ticks = 0;
  // Meta and SysEx events should cancel the running status, but many files rely on its persistence.
  let runningStatus: number | undefined;
  while (!cursor.isAtEnd) {
    ticks += cursor.readVariableLength();
    const status = cursor.peekByte() >= 0x80 ? cursor.readByte() : runningStatus;
    if (status === undefined) return cursor.reject('a data byte precedes the first status byte');
    let message: Message | undefined;
    if (status < SYSEX_STATUS) {
      runningStatus = status;
      message = readChannelMessage(cursor, status);
    } else if (status === META_STATUS) {
      const metaType = cursor.readByte();
      if (metaType === END_OF_TRACK_TYPE) break;
      message = parseMetaMessage(metaType, cursor.readBytes(cursor.readVariableLength()));
    } else if (status === SYSEX_STATUS || status === ESCAPE_STATUS) {
      const data = cursor.readBytes(cursor.readVariableLength());
      if (status === SYSEX_STATUS) message = { type: 'sysEx', data };
    } else {
      cursor.readBytes(SYSTEM_DATA_BYTE_COUNTS[status] ?? 0);
    }
    if (message) events.push(Object.assign(message, { ticks }));
  }
  events.push({ type: 'endOfTrack', ticks });
  return events;
}
