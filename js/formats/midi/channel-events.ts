// Creates one channel's note, bend and controller events. Their `deltaTime` is in absolute ticks.
import type { MidiEvent } from 'midi-file';
import { FRAMES_PER_SECOND } from '../../model/frame-grid.js';
import type { Span } from '../../model/types.js';
import { computeMedian } from '../../support/statistics.js';
import { CENTRE_14_BIT, CONTROLLERS, DEFAULT_BEND_RANGE_CENTS, RPNS } from './constants.js';
import type { ScheduledNote } from './routes.js';
import type { TempoMap } from './tempo-map.js';

/** A shorter overlap is legato. It is removed next to a bent note, which needs the channel alone. */
const MAX_LEGATO_OVERLAP_SECONDS = 0.08;

/** The written bend stays this close to each point of a note's curve. */
const BEND_TOLERANCE_CENTS = 10;

const NOTE_OFF_VELOCITY = 64;

function createControllerEvent(
  channel: number,
  controllerType: number,
  value: number,
  ticks = 0,
): MidiEvent {
  return { type: 'controller', deltaTime: ticks, channel, controllerType, value };
}

/** Sets the registered parameter `rpn` to `value` at tick 0. */
export function createRpnEvents(channel: number, rpn: number, value: number): MidiEvent[] {
  return [
    createControllerEvent(channel, CONTROLLERS.rpnMsb, 0),
    createControllerEvent(channel, CONTROLLERS.rpnLsb, rpn),
    createControllerEvent(channel, CONTROLLERS.dataEntryMsb, value),
    createControllerEvent(channel, CONTROLLERS.dataEntryLsb, 0),
    // Selects the null parameter, so that a later data entry has no effect.
    createControllerEvent(channel, CONTROLLERS.rpnMsb, RPNS.null),
    createControllerEvent(channel, CONTROLLERS.rpnLsb, RPNS.null),
  ];
}

export function createBendRangeEvents(channel: number): MidiEvent[] {
  return createRpnEvents(channel, RPNS.bendRange, DEFAULT_BEND_RANGE_CENTS / 100);
}

export function createPedalEvents(pedal: Span[], channel: number, tempoMap: TempoMap): MidiEvent[] {
  return pedal.flatMap(({ start, end }) => [
    createControllerEvent(channel, CONTROLLERS.sustainPedal, 127, tempoMap.secondsToTicks(start)),
    createControllerEvent(channel, CONTROLLERS.sustainPedal, 0, tempoMap.secondsToTicks(end)),
  ]);
}

function createBendEvent(channel: number, cents: number, ticks: number): MidiEvent {
  const unclamped = Math.round((CENTRE_14_BIT * cents) / DEFAULT_BEND_RANGE_CENTS);
  const value = Math.max(-CENTRE_14_BIT, Math.min(CENTRE_14_BIT - 1, unclamped));
  return { type: 'pitchBend', deltaTime: ticks, channel, value };
}

/** Approximates `curve` by the fewest constant steps, since a synthesizer holds each bend until the next. */
function thinBendCurve(curve: number[]): { point: number; cents: number }[] {
  const steps: { point: number; min: number; max: number }[] = [];
  for (const [point, cents] of curve.entries()) {
    const last = steps.at(-1);
    const [min, max] = [Math.min(cents, last?.min ?? 0), Math.max(cents, last?.max ?? 0)];
    if (last && max - min <= 2 * BEND_TOLERANCE_CENTS) Object.assign(last, { min, max });
    else steps.push({ point, min: cents, max: cents });
  }
  return steps.map(({ point, min, max }, index) => {
    // The median keeps a held pitch exact, where the tolerance allows it.
    const median = computeMedian(curve.slice(point, steps[index + 1]?.point));
    return {
      point,
      cents: Math.max(max - BEND_TOLERANCE_CENTS, Math.min(min + BEND_TOLERANCE_CENTS, median)),
    };
  });
}

/** Returns the events of the note's thinned bend curve that precede its note-off. */
function createBendCurveEvents(
  { note, onTicks, offTicks }: ScheduledNote,
  channel: number,
  tempoMap: TempoMap,
): MidiEvent[] {
  // Nonzero if the note was quantised.
  const shiftTicks = onTicks - tempoMap.secondsToTicks(note.start);
  return thinBendCurve(note.bend ?? [])
    .map(({ point, cents }) => {
      const ticks = tempoMap.secondsToTicks(note.start + point / FRAMES_PER_SECOND);
      return createBendEvent(channel, cents, ticks + shiftTicks);
    })
    .filter(({ deltaTime }) => deltaTime < offTicks);
}

/** Modifies `offTicks` so that no two notes of one pitch overlap, and no legato covers a bend. */
function resolveOverlaps(notes: ScheduledNote[]): void {
  const lastByPitch = new Map<number, ScheduledNote>();
  notes.forEach((current, index) => {
    // The first note-off would silence both notes. So the earlier ends where the later starts, and
    // the later lasts until both have ended.
    const samePitch = lastByPitch.get(current.note.pitch);
    if (samePitch) {
      current.offTicks = Math.max(current.offTicks, samePitch.offTicks);
      samePitch.offTicks = Math.min(samePitch.offTicks, current.onTicks);
    }
    lastByPitch.set(current.note.pitch, current);
    const previous = notes[index - 1];
    if (!previous || previous.onTicks === current.onTicks) return;
    const isLegato = previous.note.end - current.note.start < MAX_LEGATO_OVERLAP_SECONDS;
    if (isLegato && (previous.note.bend ?? current.note.bend))
      previous.offTicks = Math.min(previous.offTicks, current.onTicks);
  });
}

/**
 * Returns the events of `notes`, which are sorted by `onTicks`. Pitch bend affects a full channel,
 * so it is written only for a note that overlaps no other.
 */
export function createNoteEvents(
  notes: ScheduledNote[],
  channel: number,
  tempoMap: TempoMap,
): MidiEvent[] {
  resolveOverlaps(notes);
  let latestOffTicks = 0;
  return notes.flatMap((scheduled, index): MidiEvent[] => {
    const { note, onTicks, offTicks } = scheduled;
    const nextOnTicks = notes[index + 1]?.onTicks ?? Infinity;
    const isAlone = latestOffTicks <= onTicks && nextOnTicks >= offTicks;
    latestOffTicks = Math.max(latestOffTicks, offTicks);
    const bends = isAlone ? createBendCurveEvents(scheduled, channel, tempoMap) : [];
    const noteNumber = note.pitch;
    return [
      ...bends.slice(0, 1),
      { type: 'noteOn', deltaTime: onTicks, velocity: note.velocity, channel, noteNumber },
      ...bends.slice(1),
      { type: 'noteOff', deltaTime: offTicks, velocity: NOTE_OFF_VELOCITY, channel, noteNumber },
      ...(bends.length > 0 ? [createBendEvent(channel, 0, offTicks)] : []),
    ];
  });
}
