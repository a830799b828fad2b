// The piano roll's gestures that do not edit: seeking, scrolling and setting the loop.
import type { Note } from 'eigennote';
import { getReleaseTime } from '../notes.js';
import { clamp } from '../numbers.js';
import { MIN_LOOP_SECONDS } from '../playback/playhead.js';
import type { RollLayout } from './layout.js';
import { HIT_WIDTH } from './paint-notes.js';
import type { RollModel } from './roll-model.js';

export const HIT_TOLERANCE_PIXELS = { mouse: 3, touch: 12 };

export interface Point {
  x: number;
  y: number;
}

export interface PointerPress extends Point {
  device: 'mouse' | 'touch';
  /** Whether Shift, Ctrl or Meta is down. */
  extendsSelection: boolean;
}

export interface Gesture {
  /** The CSS cursor to show on hover. */
  cursor?: string;
  click?: () => void;
  drag?: (to: Point) => void;
  drop?: () => void;
}

export function getNoteRight(layout: RollLayout, note: Note): number {
  return layout.isDrum(note)
    ? layout.secondsToX(note.start) + HIT_WIDTH
    : layout.secondsToX(getReleaseTime(note));
}

/** Returns the note nearest to the pointer, within the device's hit tolerance. */
export function findNoteAt<RollNote extends Note>(
  roll: RollModel<RollNote>,
  { x, y, device }: PointerPress,
): RollNote | undefined {
  const [layout, tolerance] = [roll.viewport.layout.value, HIT_TOLERANCE_PIXELS[device]];
  const getDistance = (note: Note): number => {
    const top = layout.getNoteTop(note);
    return Math.hypot(
      Math.max(0, layout.secondsToX(note.start) - x, x - getNoteRight(layout, note)),
      Math.max(0, top - y, y - top - layout.getNoteHeight(note)),
    );
  };
  return roll
    .findNotesBetween(
      layout.xToSeconds(x - tolerance - HIT_WIDTH),
      layout.xToSeconds(x + tolerance),
    )
    .filter(
      (note) =>
        layout.isDrum(note) === (layout.getZone(y) === 'drums') && getDistance(note) <= tolerance,
    )
    .sort((a, b) => getDistance(a) - getDistance(b))[0];
}

export function createSeekHandler(roll: RollModel, { x }: Point): () => void {
  return () => {
    roll.playhead.seek(roll.viewport.layout.value.xToSeconds(x), true);
  };
}

export function createScrollHandler({ viewport }: RollModel, from: Point): Gesture['drag'] {
  let last = from;
  return (to) => {
    viewport.scrollBy(last.x - to.x, last.y - to.y);
    last = to;
  };
}

/** A click seeks. A drag sets the loop, snapped to `snapSteps` per beat so that it repeats in time. */
export function createLoopGesture(roll: RollModel, press: Point, snapSteps = 1): Gesture {
  const { content, playhead, loopPreview } = roll;
  const layout = roll.viewport.layout.value;
  const snapToGrid = (x: number): number => {
    const seconds = layout.xToSeconds(x);
    const snapped = content.timeline.value?.snap(seconds, snapSteps) ?? seconds;
    return clamp(snapped, 0, content.duration.value);
  };
  return {
    cursor: 'pointer',
    click: createSeekHandler(roll, press),
    drag({ x }) {
      loopPreview.value = {
        start: snapToGrid(Math.min(press.x, x)),
        end: snapToGrid(Math.max(press.x, x)),
      };
    },
    drop() {
      const loop = loopPreview.value;
      const isValid = loop && loop.end - loop.start >= MIN_LOOP_SECONDS;
      playhead.loop.value = isValid ? loop : undefined;
      if (isValid) playhead.seek(loop.start, true);
    },
  };
}
