// The tick marks of the Method view's plots.
import type { Band, Note, Span } from 'eigennote';
import { formatClockTime, formatPitch } from '../../js/elements/format.js';

/** `position` is from 0, at the left or the bottom, to 1. */
export interface Tick {
  position: number;
  label: string;
}

/** The MIDI pitches from `lowest` up, `count` in all. */
export interface PitchRange {
  lowest: number;
  count: number;
}

const TIME_STEP_SECONDS = 2;
const TICK_FREQUENCIES_HZ = [100, 300, 1000, 3000];
const PIANO_RANGE = { lowest: 21, highest: 108 };

/** Shows the octave errors of a threshold on both sides of the notes. */
const PITCH_MARGIN_SEMITONES = 13;

export function listTimeTicks({ start, end }: Span): Tick[] {
  return Array.from({ length: Math.ceil((end - start) / TIME_STEP_SECONDS) }, (_, index) => ({
    position: (index * TIME_STEP_SECONDS) / (end - start),
    label: formatClockTime(start + index * TIME_STEP_SECONDS),
  }));
}

export function listFrequencyTicks(bands: Band[]): Tick[] {
  return TICK_FREQUENCIES_HZ.map((hz) => ({
    position: bands.findIndex(({ centreHz }) => centreHz >= hz) / bands.length,
    label: hz < 1000 ? String(hz) : `${hz / 1000}k`,
  })).filter(({ position }) => position >= 0);
}

/** Marks each C, where `pitches` has the pitch of each row or column. */
export function listOctaveTicks(pitches: Iterable<number>): Tick[] {
  return [...pitches].flatMap((pitch, index, all) =>
    pitch > 0 && pitch % 12 === 0 && all[index - 1] !== pitch
      ? { position: (index + 0.5) / all.length, label: formatPitch(pitch) }
      : [],
  );
}

export function listPitchTicks({ lowest, count }: PitchRange): Tick[] {
  return listOctaveTicks(Array.from({ length: count }, (_, index) => lowest + index));
}

/** Returns the range of `notes` with a margin, or the piano's if there are none. */
export function choosePitchRange(notes: Note[]): PitchRange {
  const pitches = notes.length > 0 ? notes.map(({ pitch }) => pitch) : Object.values(PIANO_RANGE);
  const lowest = Math.max(PIANO_RANGE.lowest, Math.min(...pitches) - PITCH_MARGIN_SEMITONES);
  const highest = Math.min(PIANO_RANGE.highest, Math.max(...pitches) + PITCH_MARGIN_SEMITONES);
  return { lowest, count: Math.max(1, highest - lowest + 1) };
}
