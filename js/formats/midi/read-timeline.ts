// Derives beats, bars and keys from a MIDI file's tempo, time signature and key signature events.
import { computeMedianTempo } from '../../model/beats.js';
import {
  MAX_BEAT_COUNT,
  MAX_TEMPO_BPM,
  MIN_BEAT_SECONDS,
  MIN_TEMPO_BPM,
} from '../../model/limits.js';
import { formatKey, MAX_KEY_FIFTHS } from '../../model/keys.js';
import {
  COMMON_TIME,
  formatTimeSignature,
  getBeatsPerBar,
  getQuartersPerBeat,
  parseTimeSignature,
  type TimeSignature,
} from '../../model/time-signatures.js';
import { Timeline } from '../../model/timeline.js';
import type { Change, TimelineFields } from '../../model/types.js';
import { LEAD_IN_BEAT_TEXT } from './constants.js';
import type { Sequence, TimedEvent } from './sequence.js';

/** A run of bars with one time signature, which starts at `ticks`. */
interface MetreSection {
  ticks: number;
  signature: TimeSignature;
}

/** MIDI represents a pickup as a short first bar with its own signature. That bar is omitted. */
function listMetreSections(events: TimedEvent[], ticksPerQuarter: number): MetreSection[] {
  const signaturesByTick = new Map([[0, COMMON_TIME]]);
  for (const event of events) {
    if (event.type !== 'timeSignature') continue;
    const { count, unit } = event;
    const signature = parseTimeSignature(formatTimeSignature(event));
    // A pickup may have a length that is not a supported signature, such as 37/32.
    if (signature ?? event.ticks === 0)
      signaturesByTick.set(event.ticks, signature ?? { count, unit, unitsInBeat: 1 });
  }
  const sections = [...signaturesByTick].map(([ticks, signature]) => ({ ticks, signature }));
  const getBarTicks = ({ signature: { count, unit } }: MetreSection): number =>
    (4 * ticksPerQuarter * count) / unit;
  const [first, second] = sections;
  if (!first) return [];
  if (second && second.ticks <= getBarTicks(first) && second.ticks < getBarTicks(second))
    return sections.slice(1);
  if (!parseTimeSignature(formatTimeSignature(first.signature))) first.signature = COMMON_TIME;
  return sections;
}

function listKeyChanges(events: TimedEvent[]): Change[] {
  return events.flatMap((event) =>
    event.type === 'keySignature' && Math.abs(event.fifths) <= MAX_KEY_FIFTHS
      ? [{ time: event.seconds, value: formatKey(event) }]
      : [],
  );
}

/**
 * Replaces the grid of a lead-in that `toMidi()` wrote by the beats that it marks. Marks that do not
 * rise, or do not end on one of `beats`, are ignored.
 */
function restoreLeadIn(
  events: TimedEvent[],
  { beats, downbeats }: Pick<TimelineFields, 'beats' | 'downbeats'>,
  beatsPerBar: number,
): Pick<TimelineFields, 'beats' | 'downbeats'> {
  const marks = events
    .filter((event) => event.type === 'text' && event.text === LEAD_IN_BEAT_TEXT)
    .map(({ seconds }) => seconds);
  const areRising = marks.every(
    (time, index) => time > (marks[index - 1] ?? -1) + MIN_BEAT_SECONDS,
  );
  const endSeconds = marks.pop() ?? -1;
  const endBeat = beats.indexOf(endSeconds);
  if (!areRising || endBeat < 0) return { beats, downbeats };
  return {
    beats: [...marks, ...beats.slice(endBeat)],
    downbeats: [
      ...marks.filter((_, index) => (endBeat - marks.length + index) % beatsPerBar === 0),
      ...downbeats.filter((time) => time >= endSeconds),
    ],
  };
}

/** Returns undefined for SMPTE time, or if the beats' count, length or tempo is out of range. */
function computeBars(
  sequence: Sequence,
): Pick<TimelineFields, 'beats' | 'downbeats' | 'timeSignatures'> | undefined {
  const { events, ticksPerQuarter, toSeconds } = sequence;
  if (!ticksPerQuarter) return undefined;
  const sections = listMetreSections(events, ticksPerQuarter);
  const lastTicks = events.at(-1)?.ticks ?? 0;
  const [beats, downbeats] = [[] as number[], [] as number[]];
  for (const [index, { ticks, signature }] of sections.entries()) {
    const beatTicks = ticksPerQuarter * getQuartersPerBeat(signature);
    const endTicks = sections[index + 1]?.ticks ?? lastTicks + 2 * beatTicks;
    // The first section extends back over any pickup.
    const firstBeat = index === 0 ? -Math.floor(ticks / beatTicks) : 0;
    const endBeat = Math.round((endTicks - ticks) / beatTicks);
    if (beats.length + endBeat - firstBeat >= MAX_BEAT_COUNT) return undefined;
    for (let beat = firstBeat; beat < endBeat; beat++) {
      const seconds = toSeconds(ticks + beat * beatTicks);
      if (seconds <= (beats.at(-1) ?? -1) + 2 * MIN_BEAT_SECONDS) return undefined;
      beats.push(seconds);
      if (beat % getBeatsPerBar(signature) === 0) downbeats.push(seconds);
    }
  }
  const timeSignatures = sections.map(({ ticks, signature }) => ({
    time: toSeconds(ticks),
    value: formatTimeSignature(signature),
  }));
  const beatsPerBar = getBeatsPerBar(sections[0]?.signature ?? COMMON_TIME);
  const restored = restoreLeadIn(events, { beats, downbeats }, beatsPerBar);
  const tempo = computeMedianTempo(restored.beats);
  return tempo >= MIN_TEMPO_BPM && tempo <= MAX_TEMPO_BPM
    ? { ...restored, timeSignatures }
    : undefined;
}

/** Returns the beat fields if the file has usable beats, and the key fields if it states a key. */
export function readTimeline(sequence: Sequence): Partial<TimelineFields> {
  const bars = computeBars(sequence);
  const keyChanges = listKeyChanges(sequence.events);
  const { key, keys, ...beatFields } = new Timeline({
    notes: [],
    duration: sequence.durationSeconds,
    keys: keyChanges,
    ...bars,
  }).toFields();
  return { ...(bars && beatFields), ...(keyChanges.length > 0 && { key, keys }) };
}
