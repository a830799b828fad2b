import { checkScore } from '../model/check.js';
import { formatPitch } from '../model/note-names.js';
import { findLatestEnd } from '../model/notes.js';
import { Timeline } from '../model/timeline.js';
import type { Score, Span } from '../model/types.js';
import { checkOptions, numberInRange, type Schema } from '../support/options.js';
import { SIGNATURE } from '../support/signature.js';
import { createElement, type Xml } from '../support/xml.js';

/** Colours by source index, repeated as needed. They are distinguishable with colour blindness. */
export const SOURCE_COLOURS: readonly string[] = [
  '#3b6fe0',
  '#e0700f',
  '#0f9d76',
  '#c850a8',
  '#a08c00',
];

export interface SvgOptions {
  /** In pixels. The default is 60 for each second. */
  width?: number;
  /** In pixels. The default is 7 for each pitch. */
  height?: number;
  /** The time span to draw, in seconds. Notes are clipped to it. */
  range?: Partial<Span>;
}

const SIZE_VALIDATOR = /* @__PURE__ */ numberInRange(64, 1e7);

const SVG_SCHEMA: Schema<SvgOptions> = {
  width: SIZE_VALIDATOR,
  height: SIZE_VALIDATOR,
  range: [
    '{ start, end } in seconds, with 0 <= start < end',
    (range) => {
      const { start = 0, end = start + 1, ...others } = Object(range) as Partial<Span>;
      const isSpan = Number.isFinite(start) && Number.isFinite(end) && start >= 0 && start < end;
      return isSpan && typeof range === 'object' && !!range && Object.keys(others).length === 0;
    },
  ],
};

const PIXELS_PER_SECOND = 60;
const [ROW_HEIGHT, LEFT_MARGIN, TOP_MARGIN] = [7, 32, 28];
const BLACK_KEY_PITCH_CLASSES = [1, 3, 6, 8, 10];

/** Without `range`, the image lasts at least this long. It always covers C3 to C5. */
const [MIN_PITCH_RANGE, MIN_DURATION_SECONDS] = [{ low: 48, high: 72 }, 9];

function getSourceColour(sourceIndex: number): string {
  return SOURCE_COLOURS[sourceIndex % SOURCE_COLOURS.length] ?? '';
}

function roundPixels(value: number): number {
  return +value.toFixed(2);
}

function createRectangle(
  x: number,
  y: number,
  width: number,
  height: number,
  style: Record<string, string | number>,
): Xml {
  return createElement('rect', '', {
    x: roundPixels(x),
    y: roundPixels(y),
    width: roundPixels(width),
    height: roundPixels(height),
    ...style,
  });
}

/**
 * Returns an SVG image of a piano roll, with notes coloured by source. Each note's rectangle has
 * `data-index`, its index in `notes`, and `data-source`.
 */
// eslint-disable-next-line @typescript-eslint/unified-signatures -- It types `results.map(toSvg)`.
export function toSvg(score: Score, options?: SvgOptions): string;
export function toSvg(score: Score): string;
export function toSvg(score: Score, input: SvgOptions | number = {}): string {
  checkScore(score);
  // `results.map(toSvg)` passes the index.
  const options = typeof input === 'number' ? {} : input;
  checkOptions(options, SVG_SCHEMA);
  const {
    start: from = 0,
    end: to = findLatestEnd(score.notes, from + MIN_DURATION_SECONDS) + 0.5,
  } = options.range ?? {};
  const notes = score.notes
    .map((note, index) => ({ ...note, index }))
    .filter(({ start, end }) => start < to && (end > from || start === from));
  // Without any timeline field, the default bar lines would be meaningless.
  const hasBars = (score.downbeats ?? score.beats ?? score.tempo) !== undefined;
  const downbeats = hasBars ? new Timeline(score).toFields().downbeats : [];
  const maxPitch = notes.reduce((max, { pitch }) => Math.max(max, pitch), MIN_PITCH_RANGE.high) + 1;
  const minPitch = notes.reduce((min, { pitch }) => Math.min(min, pitch), MIN_PITCH_RANGE.low) - 1;
  const rowCount = maxPitch - minPitch + 1;
  const {
    width = roundPixels(LEFT_MARGIN + (to - from) * PIXELS_PER_SECOND),
    height = TOP_MARGIN + rowCount * ROW_HEIGHT,
  } = options;
  const rowHeight = (height - TOP_MARGIN) / rowCount;
  const pitchToY = (pitch: number): number => TOP_MARGIN + (maxPitch - pitch) * rowHeight;
  const secondsToX = (seconds: number): number =>
    LEFT_MARGIN +
    ((Math.min(to, Math.max(from, seconds)) - from) / (to - from)) * (width - LEFT_MARGIN);

  const keyRows = Array.from({ length: rowCount }, (_, row) => {
    const pitch = maxPitch - row;
    const y = pitchToY(pitch);
    return [
      BLACK_KEY_PITCH_CLASSES.includes(pitch % 12) &&
        createRectangle(LEFT_MARGIN, y, width - LEFT_MARGIN, rowHeight, { fill: '#f0f1f4' }),
      pitch % 12 === 0 &&
        createElement('text', formatPitch(pitch), { x: 4, y: roundPixels(y + rowHeight) }),
    ];
  });
  const barLines = downbeats
    .filter((time) => time >= from && time < to)
    .map((time) =>
      createRectangle(secondsToX(time), TOP_MARGIN, 1, height - TOP_MARGIN, { fill: '#c9ccd4' }),
    );
  const legendEntries = score.sources.map(({ name }, index) =>
    createElement('tspan', `■ ${name}`, { dx: index && 14, fill: getSourceColour(index) }),
  );
  const noteRectangles = notes.map(({ start, end, pitch, velocity, source, index }) => {
    const noteWidth = Math.max(1, secondsToX(end) - secondsToX(start) - 0.5);
    return createRectangle(secondsToX(start), pitchToY(pitch), noteWidth, rowHeight, {
      'data-index': index,
      'data-source': source,
      fill: getSourceColour(source),
      opacity: (0.45 + velocity / 230).toFixed(2),
    });
  });
  const content = [
    createElement('desc', SIGNATURE),
    createElement('title', 'Piano roll'),
    createRectangle(0, 0, width, height, { fill: '#fff' }),
    keyRows,
    barLines,
    createElement('text', legendEntries, { x: LEFT_MARGIN, y: 16 }),
    noteRectangles,
  ];
  return createElement('svg', content, {
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    'font-family': 'sans-serif',
    'font-size': 11,
  }).markup;
}
