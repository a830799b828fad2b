// Converts one part's written notes and pedal marks to notes and spans in seconds.
import { compareByStartThenPitch } from '../../model/notes.js';
import { createSpanLookup } from '../../model/spans.js';
import type { Span } from '../../model/types.js';
import { findFloorIndex } from '../../support/statistics.js';
import { compareByOffset, type PlayedMeasure } from './timeline.js';
import type { MusicXmlScore, PartMeasure, WrittenNote } from './types.js';

/** Mezzo-forte, which applies before the first dynamic. */
const DEFAULT_VELOCITY = 80;

/** The duration of a grace note, and the most that a group of them takes. */
const GRACE_SECONDS = 0.06;
const MAX_GRACE_GROUP_SECONDS = 0.3;

/** Covers the rounding of tuplet durations to the file's divisions. */
const TIE_TOLERANCE_SECONDS = 0.03;

/** Heads of one pitch that start closer together than this are one note. */
const UNISON_TOLERANCE_SECONDS = 0.001;

export type PlayedNote = MusicXmlScore['notes'][number];

/** A note head in one occurrence of its measure. */
interface PlayedHead extends Span {
  head: WrittenNote;
  velocity: number;
  bar: PlayedMeasure;
}

/** Returns the velocity of each of the `measures`' notes, from the dynamics in written order. */
function computeVelocities(measures: PartMeasure[]): number[][] {
  let velocity = DEFAULT_VELOCITY;
  return measures.map(({ notes, velocities }) => {
    const levels = [{ offset: 0, value: velocity }, ...velocities].sort(compareByOffset);
    const offsets = levels.map(({ offset }) => offset);
    velocity = levels.at(-1)?.value ?? velocity;
    return notes.map(
      (note) => note.velocity ?? levels[findFloorIndex(offsets, note.offset)]?.value ?? velocity,
    );
  });
}

/** Grace notes precede their beat, unless the piece starts there. They then sound with their note. */
function computeSpan({ offset, duration, grace }: WrittenNote, { toSeconds }: PlayedMeasure): Span {
  const start = toSeconds(offset);
  if (!grace) return { start, end: toSeconds(offset + duration) };
  const { index, group } = grace;
  const seconds = Math.min(GRACE_SECONDS, MAX_GRACE_GROUP_SECONDS / group.size);
  const graceStart = Math.max(0, start - seconds * group.size) + seconds * index;
  return { start: graceStart, end: graceStart + seconds };
}

/**
 * Joins tied heads. A tie may cross a gap, as from an arpeggio to its chord, but not a full bar.
 * Heads in unison, in two voices or on a staff and its tablature, become one note.
 */
function joinHeads(heads: PlayedHead[], source: number): PlayedNote[] {
  const notes: PlayedNote[] = [];
  const latestByPitch = new Map<number, PlayedNote>();
  /** By pitch: the note that a tie continues, and the end of the head that starts the tie. */
  const openTies = new Map<number, { note: PlayedNote; end: number }[]>();
  for (const { head, start, end, velocity, bar } of heads.sort((a, b) => a.start - b.start)) {
    const { pitch, cents, string, fret } = head;
    const ties = (openTies.get(pitch) ?? [])
      .filter((tie) => tie.end > 2 * bar.start - bar.end)
      .slice(-8);
    const tieIndex = head.stopsTie
      ? ties.findLastIndex((tie) => tie.end < start + TIE_TOLERANCE_SECONDS)
      : -1;
    let note = tieIndex < 0 ? latestByPitch.get(pitch) : ties.splice(tieIndex, 1)[0]?.note;
    if (!note || (tieIndex < 0 && start - note.start > UNISON_TOLERANCE_SECONDS)) {
      note = { start, end, pitch, cents, velocity, confidence: 1, source, writtenBar: bar.number };
      if (!head.grace && !head.isDrum) note.isLengthExact = true;
      notes.push(note);
      latestByPitch.set(pitch, note);
    }
    note.end = Math.max(note.end, end);
    if (string !== undefined && note.string === undefined) Object.assign(note, { string, fret });
    if (head.startsTie) ties.push({ note, end });
    openTies.set(pitch, ties);
  }
  return notes;
}

/** Returns the pitched notes of a part's `measures`, or its drum notes, sorted by start. */
export function playNotes(
  measures: PartMeasure[],
  played: PlayedMeasure[],
  isDrums: boolean,
  source: number,
): PlayedNote[] {
  const velocities = computeVelocities(measures);
  const heads = played.flatMap((bar) =>
    (measures[bar.index]?.notes ?? []).flatMap((head, index) => {
      const velocity = velocities[bar.index]?.[index] ?? DEFAULT_VELOCITY;
      const isPlayed = head.isDrum === isDrums && (head.duration > 0 || !!head.grace);
      return isPlayed ? [{ ...computeSpan(head, bar), head, velocity, bar }] : [];
    }),
  );
  return joinHeads(heads, source).sort(compareByStartThenPitch);
}

/** Returns disjoint spans. A pedal mark that no later mark follows lasts to the end of its bar. */
export function playPedal(measures: PartMeasure[], played: PlayedMeasure[]): Span[] {
  const marks = played.flatMap(({ index, toSeconds, end }) =>
    [...(measures[index]?.pedal ?? [])]
      // A release and a press at one offset are a change, in whichever order they are written.
      .sort((a, b) => compareByOffset(a, b) || +a.value - +b.value)
      .map(({ offset, value }) => ({
        start: Math.min(end, toSeconds(offset)),
        end,
        isDown: value,
      })),
  );
  return marks
    .flatMap(({ start, end, isDown }, index) =>
      isDown ? [{ start, end: marks[index + 1]?.start ?? end }] : [],
    )
    .filter(({ start, end }) => end > start);
}

/** Sets `release` on a piano's sorted `notes`, and sustains each until the pedal rises or its pitch recurs. */
export function applyPedal(notes: PlayedNote[], pedal: Span[]): void {
  const findPedalSpan = createSpanLookup(pedal);
  const nextStarts = new Map<number, number>();
  for (const note of [...notes].reverse()) {
    const release = (note.release = note.end);
    // A note that ends as the pedal goes down is not sustained.
    const pedalEnd = findPedalSpan(release - UNISON_TOLERANCE_SECONDS)?.end ?? release;
    note.end = Math.max(release, Math.min(pedalEnd, nextStarts.get(note.pitch) ?? Infinity));
    nextStarts.set(note.pitch, note.start);
  }
}
