import type { Note } from 'eigennote';

/** The sample rate of `Note.bend`. */
export const BEND_POINTS_PER_SECOND = 50;

export function compareByStartThenPitch(a: Note, b: Note): number {
  return a.start - b.start || a.pitch - b.pitch;
}

/** Returns the time at which the key is released. The pedal can sustain the note until `end`. */
export function getReleaseTime({ release, end }: Pick<Note, 'release' | 'end'>): number {
  return release ?? end;
}
