// Merges a MIDI file's tracks into one list of events with times in seconds.
import { findFloorIndex } from '../../support/statistics.js';
import { splitMidiFile, type MidiHeader } from './chunks.js';
import { DEFAULT_QUARTER_MICROSECONDS } from './constants.js';
import { parseTrack, type TrackEvent } from './parse-track.js';

/** `track` is an index. `ticks` and `seconds` count from the start of the file. */
export type TimedEvent = TrackEvent & { track: number; seconds: number };

export interface Sequence extends MidiHeader {
  /** Sorted by time, then by track, then by order in the track. */
  events: TimedEvent[];
  durationSeconds: number;
  toSeconds: (ticks: number) => number;
}

/** Returns a function from ticks to seconds that follows the tempo changes in the sorted `events`. */
function createTickClock(events: TrackEvent[], header: MidiHeader): Sequence['toSeconds'] {
  const { ticksPerQuarter, ticksPerSecond = 1 } = header;
  if (!ticksPerQuarter) return (ticks) => ticks / ticksPerSecond;
  const [startTicks, startSeconds] = [[0], [0]];
  const quarterSeconds = [DEFAULT_QUARTER_MICROSECONDS / 1e6];
  const toSeconds = (ticks: number): number => {
    const index = findFloorIndex(startTicks, ticks);
    const elapsedTicks = ticks - (startTicks[index] ?? 0);
    return (
      (startSeconds[index] ?? 0) + (elapsedTicks * (quarterSeconds[index] ?? 0)) / ticksPerQuarter
    );
  };
  for (const event of events) {
    if (event.type !== 'tempo') continue;
    startSeconds.push(toSeconds(event.ticks));
    startTicks.push(event.ticks);
    quarterSeconds.push(event.quarterMicroseconds / 1e6);
  }
  return toSeconds;
}

export function parseSequence(file: Uint8Array): Sequence {
  const { header, tracks } = splitMidiFile(file);
  // The tracks of a format 2 file are independent. Each follows the last, at the default tempo.
  const isConsecutive = header.format === 2;
  let startTicks = 0;
  const events = tracks.flatMap((bytes, track): TimedEvent[] => {
    const trackEvents = parseTrack(bytes, track);
    if (isConsecutive) {
      const quarterMicroseconds = DEFAULT_QUARTER_MICROSECONDS;
      trackEvents.unshift({ type: 'tempo', ticks: 0, quarterMicroseconds });
      for (const event of trackEvents) event.ticks += startTicks;
      startTicks = trackEvents.at(-1)?.ticks ?? startTicks;
    }
    return trackEvents.map((event) => Object.assign(event, { track, seconds: 0 }));
  });
  events.sort((a, b) => a.ticks - b.ticks);
  const toSeconds = createTickClock(events, header);
  for (const event of events) event.seconds = toSeconds(event.ticks);
  return { ...header, events, durationSeconds: events.at(-1)?.seconds ?? 0, toSeconds };
}
