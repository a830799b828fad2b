// Applies the user's grid corrections to a new set of beats.
import { toResult, type Change } from 'eigennote';
import type { Grid } from '../../js/elements/content.js';
import { BeatTimeline, ROUNDING_SECONDS } from '../../js/elements/timeline.js';
import {
  completeGrid,
  extractGrid,
  findNearestTime,
  includesTime,
  mapChangeTimes,
  rebarGrid,
  resampleGrid,
  toEmptyScore,
  warpGrid,
} from './grid.js';
import type { GridState } from './project.js';

/**
 * Returns the corrected bar lines in ascending order: the downbeat, and the dragged lines that are
 * still in `times`. A later edit can have displaced the others.
 */
function listPinnedTimes({ gridConstraints }: GridState, times: number[]): number[] {
  const { downbeat, barLines = [] } = gridConstraints;
  const draggedLines = barLines.filter((seconds) => includesTime(times, seconds));
  return [...(downbeat === undefined ? [] : [downbeat]), ...draggedLines].sort((a, b) => a - b);
}

/** Returns the metre changes after the opening, each at the bar line where it now takes effect. */
function listMetreChanges({ grid, gridConstraints: { metres = [] } }: GridState): Change[] {
  const halfBeatSeconds = 30 / grid.tempo;
  return mapChangeTimes(
    metres.filter(({ time }) => time > 0),
    (time) => grid.downbeats.find((downbeat) => downbeat + halfBeatSeconds >= time) ?? time,
  );
}

/** Returns the times at which the user requires a bar line, in ascending order. */
export function listRequiredBarLines(state: GridState): number[] {
  const changeTimes = listMetreChanges(state).map(({ time }) => time);
  return [...listPinnedTimes(state, state.grid.downbeats), ...changeTimes].sort((a, b) => a - b);
}

/** Returns the time signature that the user set for the opening, or else its most frequent one. */
export function getOpeningMetre(state: GridState): string {
  const selected = state.gridConstraints.metres?.find(({ time }) => time === 0);
  if (selected) return selected.value;
  const end = listMetreChanges(state)[0]?.time ?? Infinity;
  const counts = new Map<string, number>();
  for (const { start, timeSignature } of new BeatTimeline(toEmptyScore(state.grid)).bars)
    if (start < end - ROUNDING_SECONDS)
      counts.set(timeSignature, (counts.get(timeSignature) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? '4/4';
}

/** Shifts all beats of `grid` by half a beat if `downbeat` is nearer to an off-beat than to a beat. */
function alignBeatPhase(grid: Grid, downbeat: number): Grid {
  const position = Math.round(2 * new BeatTimeline(toEmptyScore(grid)).toPosition(downbeat)) / 2;
  return Number.isInteger(position) ? grid : resampleGrid(grid, position, 1);
}

/** Moves the nearest beat onto each of the ascending `pinnedTimes`, stretching one bar on each side. */
function pinBeats(grid: Grid, pinnedTimes: number[]): Grid {
  if (pinnedTimes.length === 0) return grid;
  const timeline = new BeatTimeline(toEmptyScore(grid));
  // Each knot maps an old position to a new one. Positions between knots are interpolated.
  const pins: { from: number; to: number }[] = [];
  for (const to of pinnedTimes.map((seconds) => timeline.toPosition(seconds))) {
    const previous = pins.at(-1) ?? { from: -Infinity, to: -Infinity };
    if (to - previous.to > ROUNDING_SECONDS)
      pins.push({ from: Math.max(Math.round(to), previous.from + 1), to });
  }
  const fixedPositions = pins
    .flatMap(({ from }) => [from - grid.metre, from + grid.metre])
    .map((position) => Math.max(position, timeline.toPosition(0)))
    .filter((position) =>
      pins.every(
        ({ from, to }) =>
          (position - from) * (position - to) > 0 && Math.abs(position - from) > 0.5,
      ),
    );
  const knots = [...pins, ...fixedPositions.map((from) => ({ from, to: from }))].sort(
    (a, b) => a.from - b.from,
  );
  return warpGrid(grid, (seconds) => {
    const position = timeline.toPosition(seconds);
    const before = knots.findLast(({ from }) => from <= position + ROUNDING_SECONDS);
    const after = knots.find(({ from }) => from > position + ROUNDING_SECONDS);
    if (!before) return seconds;
    const slope = after ? (after.to - before.to) / (after.from - before.from) : 1;
    return Math.max(0, timeline.toSeconds(before.to + slope * (position - before.from)));
  });
}

/** Redraws the bars of `newGrid` so that it has the bar lines, metres, keys and swing of `state`. */
function constrainBars(newGrid: Grid, state: GridState): Grid {
  const metreChanges = listMetreChanges(state);
  let [grid, metre] = [newGrid, getOpeningMetre(state)];
  for (const [index, seconds] of listRequiredBarLines(state).entries()) {
    const downbeat = findNearestTime(grid.beats, seconds);
    const from = downbeat + ROUNDING_SECONDS;
    // The first line sets the phase of all bars. A later one shortens the bar before it.
    if (!includesTime(grid.downbeats, downbeat))
      grid = rebarGrid(grid, { metre, downbeat, from: index > 0 ? from : 0 });
    const change = metreChanges.findLast(({ time }) => time === seconds);
    if (change) grid = rebarGrid(grid, { metre: (metre = change.value), from });
  }
  const { downbeats } = grid;
  return completeGrid({
    ...grid,
    keys: mapChangeTimes(state.grid.keys, (time) => findNearestTime(downbeats, time)),
    swing: state.gridConstraints.swing ?? grid.swing,
  });
}

/** Returns `grid` with `tempo` as its main tempo, unless the library would then replace its beats. */
function withNominalTempo(grid: Grid, tempo: number): Grid {
  const labelled = extractGrid(toResult({ ...toEmptyScore(grid), tempo }));
  return labelled.beats.every((time, index) => time === grid.beats[index]) ? labelled : grid;
}

/** Returns the newly analysed `detectedGrid`, adjusted to obey the corrections in `state`. */
export function constrainGrid(detectedGrid: Grid, state: GridState): Grid {
  const { downbeat } = state.gridConstraints;
  const aligned = downbeat === undefined ? detectedGrid : alignBeatPhase(detectedGrid, downbeat);
  const pinned = pinBeats(aligned, listPinnedTimes(state, state.grid.beats));
  return withNominalTempo(constrainBars(pinned, state), detectedGrid.tempo);
}

/**
 * Multiplies the tempo by `factor`. The first corrected bar line stays in place, or else the one
 * at `anchorSeconds`.
 */
export function scaleTempo(state: GridState, factor: number, anchorSeconds: number): GridState {
  const { grid, gridConstraints } = state;
  const anchor =
    listRequiredBarLines(state)[0] ??
    (anchorSeconds >= 0 ? anchorSeconds : (grid.downbeats[0] ?? 0));
  const position = Math.round(new BeatTimeline(toEmptyScore(grid)).toPosition(anchor));
  return {
    grid: constrainBars(resampleGrid(grid, position, 1 / factor), state),
    gridConstraints: { ...gridConstraints, tempo: undefined },
  };
}
