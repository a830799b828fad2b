import type { Timeline } from '../model/timeline.js';
import type { CompleteScore, Note } from '../model/types.js';
import { engrave, PLAYBACK_STEPS_PER_BEAT } from './engrave.js';
import { packPerformance } from './performance.js';

/** Each note's start and end, as positions on the timeline. */
export type NotePositions = Map<Note, [start: number, end: number]>;

/** Runs the engraver with no visible part, and returns the positions that it gives the notes. */
export function quantiseNotes(score: CompleteScore, timeline: Timeline): NotePositions {
  const performance = packPerformance(score, timeline, {}, () => false);
  const { playback } = engrave(performance, {});
  const toPosition = (steps = 0): number =>
    (timeline.barLines[0] ?? 0) + steps / PLAYBACK_STEPS_PER_BEAT;
  return new Map(
    score.notes.map((note, index) => {
      const [, startSteps, endSteps] = playback[index] ?? [];
      return [note, [toPosition(startSteps), toPosition(endSteps)]];
    }),
  );
}
