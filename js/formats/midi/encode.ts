// Encodes tracks of events as a format 1 Standard MIDI File.
import { writeMidi, type MidiEvent } from 'midi-file';
import { joinBytes } from '../../support/bytes.js';
import { CHUNK_HEADER_BYTES, FILE_HEADER_BYTES } from './constants.js';
import { TICKS_PER_QUARTER } from './tempo-map.js';

/** A delta time has at most 28 bits. */
const MAX_DELTA_TICKS = 0x0fffffff;

/** writeMidi() copies its full output for most events, so its time is quadratic in the batch size. */
const EVENTS_PER_BATCH = 256;

function callWriter(tracks: MidiEvent[][]): Uint8Array {
  const header = { format: 1, numTracks: tracks.length, ticksPerBeat: TICKS_PER_QUARTER } as const;
  return Uint8Array.from(writeMidi({ header, tracks }));
}

/**
 * Sorts `events`, converts each `deltaTime` from absolute to relative ticks, and ends the track. The
 * events are modified, to save memory. Empty text events split a gap above MAX_DELTA_TICKS.
 */
function convertToDeltaTimes(events: MidiEvent[]): MidiEvent[] {
  const track: MidiEvent[] = [];
  let ticks = 0;
  for (const event of events.sort((a, b) => a.deltaTime - b.deltaTime)) {
    for (; event.deltaTime - ticks > MAX_DELTA_TICKS; ticks += MAX_DELTA_TICKS)
      track.push({ type: 'text', deltaTime: MAX_DELTA_TICKS, text: '' });
    event.deltaTime -= ticks;
    ticks += event.deltaTime;
    track.push(event);
  }
  track.push({ type: 'endOfTrack', deltaTime: 0 });
  return track;
}

function encodeTrack(events: MidiEvent[]): Uint8Array {
  const batches = [callWriter([[]]).subarray(FILE_HEADER_BYTES)];
  for (let index = 0; index < events.length; index += EVENTS_PER_BATCH) {
    const batch = callWriter([events.slice(index, index + EVENTS_PER_BATCH)]);
    batches.push(batch.subarray(FILE_HEADER_BYTES + CHUNK_HEADER_BYTES));
  }
  const chunk = joinBytes(batches);
  new DataView(chunk.buffer).setUint32('MTrk'.length, chunk.length - CHUNK_HEADER_BYTES);
  return chunk;
}

/** Returns the UTF-8 bytes of `text` with one character per byte, which writeMidi() requires. */
export function encodeText(text: string): string {
  return Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join('');
}

/** In `tracks`, `deltaTime` is in absolute ticks. Events at the same tick keep their order. */
export function encodeMidiFile(tracks: MidiEvent[][]): Uint8Array<ArrayBuffer> {
  const header = callWriter(tracks.map(() => [])).subarray(0, FILE_HEADER_BYTES);
  return joinBytes([header, ...tracks.map((events) => encodeTrack(convertToDeltaTimes(events)))]);
}
