// Commands that correct beats, bars, metres and keys. Each also records the constraints that a later
// beat analysis must obey. None moves a note.
import { rebar, toResult, type Bar, type Change, type RebarOptions, type Score } from 'eigennote';
import type { Grid } from '../../js/elements/content.js';
import { clamp } from '../../js/elements/numbers.js';
import { BeatTimeline, ROUNDING_SECONDS } from '../../js/elements/timeline.js';
import type { GridState } from './project.js';

/** The library's tempo limits. */
export const [MIN_TEMPO_BPM, MAX_TEMPO_BPM] = [20, 400];

/** Dragging a bar line can shrink an adjacent bar to this fraction of its length. */
const MIN_BAR_FRACTION = 0.3;

export function extractGrid(music: Grid): Grid {
  const { tempo, metre, key, beats, downbeats, timeSignatures, keys, swing, chords } = music;
  return { tempo, metre, key, beats, downbeats, timeSignatures, keys, swing, chords };
}

/** Omits `tempo`, `metre` and `key`, because the library treats stale values of them as edits. */
export function toEmptyScore({
  beats,
  downbeats,
  timeSignatures,
  keys,
  swing,
  chords,
}: Grid): Score {
  return { notes: [], sources: [], beats, downbeats, timeSignatures, keys, swing, chords };
}

/** Extends the bars in both directions from `downbeats`, and recomputes `tempo`, `metre` and `key`. */
export function completeGrid(grid: Grid): Grid {
  return extractGrid(toResult(toEmptyScore(grid)));
}

/** Continues the beats and bars of `grid` up to `duration` seconds. */
export function extendGrid(grid: Grid, duration: number): Grid {
  const { beats, downbeats } = toResult({ ...toEmptyScore(grid), duration });
  return { ...grid, beats, downbeats };
}

export function rebarGrid(grid: Grid, options: RebarOptions): Grid {
  return completeGrid({ ...grid, ...rebar(toEmptyScore(grid), options) });
}

export function findNearestTime(times: number[], seconds: number): number {
  const getDistance = (time: number): number => Math.abs(time - seconds);
  return times.reduce(
    (nearest, time) => (getDistance(time) < getDistance(nearest) ? time : nearest),
    times[0] ?? seconds,
  );
}

export function includesTime(times: number[], seconds: number): boolean {
  return times.some((time) => Math.abs(time - seconds) <= ROUNDING_SECONDS);
}

export function mapChangeTimes(changes: Change[], mapTime: (seconds: number) => number): Change[] {
  return changes.map(({ time, value }) => ({ time: mapTime(time), value }));
}

/** Maps every beat, bar line and change of `grid` through the increasing function `mapTime`. */
export function warpGrid(grid: Grid, mapTime: (seconds: number) => number): Grid {
  return completeGrid({
    ...grid,
    beats: grid.beats.map(mapTime),
    downbeats: grid.downbeats.map(mapTime),
    timeSignatures: mapChangeTimes(grid.timeSignatures, mapTime),
    keys: mapChangeTimes(grid.keys, mapTime),
  });
}

/** Returns a grid with a beat every `step` old beats, and a bar line at the old position `anchor`. */
export function resampleGrid(grid: Grid, anchor: number, step: number): Grid {
  const timeline = new BeatTimeline(toEmptyScore(grid));
  const lastPosition = timeline.toPosition(grid.beats.at(-1) ?? 0);
  const countBefore = Math.floor((anchor - timeline.toPosition(0)) / step + 1e-6);
  const countAfter = Math.max(1, Math.ceil((lastPosition - anchor) / step - 1e-6));
  const beats = Array.from({ length: countBefore + countAfter + 1 }, (_, index) =>
    Math.max(0, timeline.toSeconds(anchor + (index - countBefore) * step)),
  );
  return completeGrid({ ...grid, beats, downbeats: beats.slice(countBefore, countBefore + 1) });
}

/** Shifts all bars, so that one starts at the half beat nearest to `seconds`. */
export function startBarAt({ grid, gridConstraints }: GridState, seconds: number): GridState {
  const timeline = new BeatTimeline(toEmptyScore(grid));
  const nearest = Math.round(2 * timeline.toPosition(seconds)) / 2;
  const position = timeline.toSeconds(nearest) < 0 ? nearest + 0.5 : nearest;
  return {
    grid: resampleGrid(grid, position, 1),
    gridConstraints: { ...gridConstraints, downbeat: timeline.toSeconds(position) },
  };
}

/** Moves the bar line at `oldSeconds` to `seconds`, and stretches the beats of both adjacent bars. */
export function moveBarLine(
  { grid, gridConstraints }: GridState,
  oldSeconds: number,
  seconds: number,
): GridState {
  const previous = grid.downbeats.findLast((time) => time < oldSeconds - ROUNDING_SECONDS) ?? 0;
  const next =
    grid.downbeats.find((time) => time > oldSeconds + ROUNDING_SECONDS) ??
    2 * oldSeconds - previous;
  const newSeconds = clamp(
    seconds,
    previous + MIN_BAR_FRACTION * (oldSeconds - previous),
    next - MIN_BAR_FRACTION * (next - oldSeconds),
  );
  const mapTime = (time: number): number => {
    if (time <= previous || time >= next) return time;
    const fixed = time < oldSeconds ? previous : next;
    return newSeconds + ((time - oldSeconds) * (fixed - newSeconds)) / (fixed - oldSeconds);
  };
  const { downbeat, barLines = [], metres = [] } = gridConstraints;
  const otherLines = barLines.filter((time) => !includesTime([oldSeconds], time));
  return {
    grid: warpGrid(grid, mapTime),
    gridConstraints: {
      ...gridConstraints,
      downbeat: downbeat === undefined ? undefined : mapTime(downbeat),
      barLines: [...otherLines.map(mapTime), newSeconds],
      metres: mapChangeTimes(metres, mapTime),
    },
  };
}

/** Sets the metre or the key from `bar` to the end. From bar 1 it also applies to a pickup. */
export function changeFromBar(
  { grid, gridConstraints }: GridState,
  bar: Bar,
  { metre, key }: { metre?: string; key?: string },
): GridState {
  const start = Math.max(0, bar.start);
  const scope =
    bar.number > 1 ? { from: start + ROUNDING_SECONDS } : metre ? { downbeat: start } : {};
  const time = bar.number > 1 ? start : 0;
  const earlierMetres = gridConstraints.metres?.filter(
    (change) => change.time < time - ROUNDING_SECONDS,
  );
  const newGrid = rebarGrid(grid, { metre, key, ...scope });
  if (!metre) return { grid: newGrid, gridConstraints };
  const { downbeat = 0 } = gridConstraints;
  return {
    grid: newGrid,
    gridConstraints: {
      ...gridConstraints,
      metres: [...(earlierMetres ?? []), { time, value: metre }],
      // If the new metre displaces the corrected downbeat, this bar sets the phase instead.
      ...(downbeat > start && !includesTime(newGrid.downbeats, downbeat) && { downbeat: start }),
    },
  };
}

export function setSwing({ grid, gridConstraints }: GridState, swing: boolean): GridState {
  return { grid: { ...grid, swing }, gridConstraints: { ...gridConstraints, swing } };
}
