// Converts between seconds and coordinates on the engraved pages.
import type { Bar, Note } from 'eigennote';
import { clamp, interpolate } from '../numbers.js';
import type { BarGeometry } from './page-map.js';

interface Anchor {
  seconds: number;
  x: number;
}

export interface TimedBar extends BarGeometry {
  page: number;
  /** The bar's edges and noteheads, in ascending order of both `seconds` and `x`. */
  anchors: Anchor[];
}

export function computeTimedBars(pages: BarGeometry[][], bars: Bar[], notes: Note[]): TimedBar[] {
  const firstNumber = bars[0]?.number ?? 0;
  return pages.flatMap((geometries, page) =>
    geometries.flatMap((geometry) => {
      const bar = bars[geometry.number - firstNumber];
      if (!bar) return [];
      const { start, end } = bar;
      const heads = geometry.heads
        .map(({ note, x }) => ({ x, seconds: clamp(notes[note]?.start ?? start, start, end) }))
        .sort((a, b) => a.x - b.x);
      const anchors = [{ seconds: start, x: geometry.left }];
      for (const anchor of [...heads, { seconds: end, x: geometry.right }]) {
        if (anchor.seconds >= (anchors.at(-1)?.seconds ?? 0)) anchors.push(anchor);
      }
      return { ...geometry, page, anchors };
    }),
  );
}

export function locateCursor(
  bars: TimedBar[],
  seconds: number,
): { bar: TimedBar; x: number } | undefined {
  const bar = bars.findLast(({ anchors }) => (anchors[0]?.seconds ?? 0) <= seconds) ?? bars[0];
  return bar && { bar, x: interpolate(bar.anchors, 'seconds', 'x', seconds) };
}

/** Returns the time at (`x`, `y`) on `page`, within the nearest bar. */
export function findSecondsAt(
  bars: TimedBar[],
  page: number,
  x: number,
  y: number,
): number | undefined {
  const getDistance = ({ left, right, top, bottom }: TimedBar): number =>
    Math.hypot(x - clamp(x, left, right), y - clamp(y, top, bottom));
  const [bar] = bars
    .filter((candidate) => candidate.page === page)
    .sort((a, b) => getDistance(a) - getDistance(b));
  return bar && interpolate(bar.anchors, 'x', 'seconds', x);
}
