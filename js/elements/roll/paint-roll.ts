import type { Bar, Span } from 'eigennote';
import type { Grid } from '../content.js';
import { formatAccidentals, formatClockTime, formatPitch } from '../format.js';
import { findFirstIndexFrom } from '../numbers.js';
import { RULER_HEIGHT, type RollLayout } from './layout.js';
import {
  FONT,
  getSourceColour,
  paintClipped,
  type Context2D,
  type Palette,
  type RollScene,
} from './paint.js';
import { paintNotes, paintSpectrogram } from './paint-notes.js';

const BLACK_KEYS = [1, 3, 6, 8, 10];
const [WHITE_KEY_COLOUR, BLACK_KEY_COLOUR, KEY_EDGE_COLOUR] = ['#f7f8fb', '#262a36', '#c9ccd6'];

/** Beat lines and bar numbers that would be closer than these pixel distances are omitted. */
const [MIN_BEAT_GAP, MIN_BAR_GAP] = [9, 40];

function listVisiblePitches({ view }: RollLayout): number[] {
  const pitches = Array.from(
    { length: Math.ceil(view.rows) + 1 },
    (_, row) => Math.ceil(view.top) - row,
  );
  return pitches.filter((pitch) => pitch >= 0 && pitch < 128);
}

function listVisibleSpans<Item extends Span>(spans: Item[], { view }: RollLayout): Item[] {
  return spans.slice(
    Math.max(0, findFirstIndexFrom(spans, view.from) - 1),
    findFirstIndexFrom(spans, view.from + view.span),
  );
}

function paintRows(context: Context2D, layout: RollLayout, palette: Palette): void {
  const { width, height, notesTop, drumsTop, laneHeight } = layout;
  context.fillStyle = palette.background;
  context.fillRect(0, 0, width, height);
  context.fillStyle = palette.blackKeyRow;
  for (const pitch of listVisiblePitches(layout))
    if (BLACK_KEYS.includes(pitch % 12))
      context.fillRect(0, layout.pitchToY(pitch), width, layout.rowHeight);
  context.fillStyle = palette.laneBackground;
  context.fillRect(0, 0, width, notesTop);
  context.fillRect(0, drumsTop, width, height - drumsTop);
  context.fillStyle = palette.beatLine;
  for (const lane of layout.lanes.drums.keys())
    context.fillRect(0, drumsTop + (lane + 1) * laneHeight, width, 1);
  context.fillRect(0, RULER_HEIGHT - 1, width, 1);
  context.fillStyle = palette.barLine;
  for (const y of [notesTop - 1, drumsTop]) context.fillRect(0, Math.round(y), width, 1);
}

function paintBars(
  context: Context2D,
  layout: RollLayout,
  palette: Palette,
  grid: Grid,
  bars: Bar[],
  hasHandles: boolean,
): void {
  const beatGap = (60 / grid.tempo) * layout.pixelsPerSecond;
  const isInView = (x: number): boolean => x >= layout.left - MIN_BAR_GAP && x < layout.width;
  context.fillStyle = palette.beatLine;
  for (const beat of beatGap < MIN_BEAT_GAP ? [] : grid.beats) {
    const x = Math.round(layout.secondsToX(beat));
    if (isInView(x)) context.fillRect(x, layout.notesTop, 1, layout.height);
  }
  const step = 2 ** Math.max(0, Math.ceil(Math.log2(MIN_BAR_GAP / (beatGap * grid.metre))));
  for (const [index, bar] of bars.entries()) {
    const x = Math.round(layout.secondsToX(bar.start));
    if (!isInView(x) || (bar.number - 1) % step !== 0) continue;
    context.fillStyle = palette.barLine;
    context.fillRect(x, 0, 1, layout.height);
    if (bar.number < 1) continue;
    const number = String(bar.number);
    const numberWidth = context.measureText(number).width + 10;
    if (hasHandles) {
      context.fillStyle = palette.accent;
      context.beginPath();
      context.roundRect(x, 3, numberWidth, RULER_HEIGHT - 7, [0, 5, 5, 0]);
      context.fill();
    }
    context.fillStyle = hasHandles ? palette.background : palette.foreground;
    context.fillText(number, x + 5, RULER_HEIGHT / 2);
    const label = (['timeSignature', 'key'] as const)
      .filter((field) => bar.number === 1 || bar[field] !== bars[index - 1]?.[field])
      .map((field) => formatAccidentals(bar[field]))
      .join('  ');
    context.fillStyle = palette.mutedForeground;
    if (context.measureText(label).width + numberWidth + 8 < step * beatGap * grid.metre)
      context.fillText(label, x + numberWidth + 4, RULER_HEIGHT / 2);
  }
}

/** Paints a ruler in seconds, for a recording that has no bars yet. */
function paintSeconds(context: Context2D, layout: RollLayout, palette: Palette): void {
  const { from, span } = layout.view;
  for (let second = Math.floor(from); second < from + span; second++) {
    const x = Math.round(layout.secondsToX(second));
    context.fillStyle = palette.beatLine;
    context.fillRect(x, 0, 1, layout.height);
    context.fillStyle = palette.mutedForeground;
    context.fillText(formatClockTime(second), x + 5, RULER_HEIGHT / 2);
  }
}

function paintChords(
  context: Context2D,
  layout: RollLayout,
  palette: Palette,
  { chords }: Grid,
): void {
  context.font = `600 ${FONT}`;
  context.fillStyle = palette.accent;
  for (const { start, end, name } of listVisibleSpans(chords, layout)) {
    const [left, label] = [
      Math.max(layout.left, layout.secondsToX(start)) + 5,
      formatAccidentals(name),
    ];
    const availableWidth = layout.secondsToX(end) - left;
    if (availableWidth > 6 && context.measureText(label).width < availableWidth)
      context.fillText(label, left, (RULER_HEIGHT + layout.notesTop) / 2);
  }
  context.font = FONT;
}

function paintPedal(context: Context2D, scene: RollScene, palette: Palette): void {
  const { layout, pedal, selectedPress } = scene;
  context.fillStyle = getSourceColour(
    layout.lanes.sources.findIndex(({ family }) => family === 'piano'),
  );
  [context.strokeStyle, context.lineWidth] = [palette.foreground, 2];
  for (const press of listVisibleSpans(pedal, layout)) {
    context.beginPath();
    const width = Math.max(1, (press.end - press.start) * layout.pixelsPerSecond);
    context.roundRect(
      layout.secondsToX(press.start),
      layout.pedalTop + 6,
      width,
      layout.height - layout.pedalTop - 11,
      3,
    );
    context.globalAlpha = 0.45;
    context.fill();
    context.globalAlpha = 1;
    if (press === selectedPress) context.stroke();
  }
}

/** Paints the loop, the selection box, a dragged bar line and the cursor. */
function paintOverlays(context: Context2D, scene: RollScene, palette: Palette): void {
  const { layout, loop, selectionBox: box, draggedBarLine, cursor } = scene;
  const fillAccent = (alpha: number, x: number, y: number, width: number, height: number): void => {
    [context.fillStyle, context.globalAlpha] = [palette.accent, alpha];
    context.fillRect(x, y, width, height);
    context.globalAlpha = 1;
  };
  if (loop) {
    const [left, width] = [
      layout.secondsToX(loop.start),
      (loop.end - loop.start) * layout.pixelsPerSecond,
    ];
    fillAccent(0.25, left, 0, width, RULER_HEIGHT);
    fillAccent(0.06, left, RULER_HEIGHT, width, layout.height);
  }
  if (box) fillAccent(0.18, box.left, box.top, box.right - box.left, box.bottom - box.top);
  if (draggedBarLine !== undefined)
    fillAccent(1, layout.secondsToX(draggedBarLine) - 1, 0, 2, layout.height);
  context.fillStyle = palette.cursor;
  context.fillRect(layout.secondsToX(cursor) - 0.75, 0, 1.5, layout.height);
}

function paintKeyboard(context: Context2D, { layout, soundingNotes, getColour }: RollScene): void {
  const { left: width, rowHeight } = layout;
  const colourByPitch = new Map(
    soundingNotes
      .filter((note) => !layout.isDrum(note))
      .map((note) => [note.pitch, getColour(note)]),
  );
  context.fillStyle = WHITE_KEY_COLOUR;
  context.fillRect(0, 0, width, layout.height);
  for (const pitch of listVisiblePitches(layout)) {
    const [top, isBlack] = [layout.pitchToY(pitch), BLACK_KEYS.includes(pitch % 12)];
    context.fillStyle = KEY_EDGE_COLOUR;
    if (isBlack || pitch % 12 === 4 || pitch % 12 === 11)
      context.fillRect(0, top + (isBlack ? rowHeight / 2 : 0), width, 1);
    context.fillStyle = colourByPitch.get(pitch) ?? (isBlack ? BLACK_KEY_COLOUR : 'transparent');
    context.fillRect(0, top, isBlack ? 0.5 * width : width, rowHeight);
  }
  [context.fillStyle, context.textAlign] = [BLACK_KEY_COLOUR, 'right'];
  for (const pitch of listVisiblePitches(layout).filter((candidate) => candidate % 12 === 0))
    context.fillText(formatPitch(pitch), width - 3, layout.pitchToY(pitch) + rowHeight / 2);
}

function paintLaneNames(context: Context2D, layout: RollLayout, palette: Palette): void {
  const { left, notesTop, drumsTop, pedalTop, laneHeight, lanes, height } = layout;
  context.fillStyle = palette.laneBackground;
  context.fillRect(0, 0, left, notesTop - 1);
  context.fillRect(0, drumsTop + 1, left, height - drumsTop);
  context.fillStyle = palette.mutedForeground;
  const paintLabel = (text: string, y: number): void => {
    context.fillText(text, 4, y, left - 7);
  };
  if (lanes.hasChords) paintLabel('Chords', (RULER_HEIGHT + notesTop) / 2);
  if (lanes.hasPedal) paintLabel('Pedal', (pedalTop + height) / 2);
  for (const [lane, drum] of lanes.drums.entries())
    paintLabel(drum.name, drumsTop + (lane + 0.55) * laneHeight);
  context.fillStyle = palette.barLine;
  context.fillRect(left - 1, 0, 1, height);
}

export function paintRoll(context: Context2D, scene: RollScene, palette: Palette): void {
  const { layout, grid, bars, spectrogram, hasBarHandles = false } = scene;
  if (layout.width === 0) return;
  const { notesTop, drumsTop, lanes } = layout;
  const scale = context.canvas.width / layout.width;
  context.setTransform(scale, 0, 0, scale, 0, 0);
  [context.font, context.textBaseline] = [FONT, 'middle'];
  paintRows(context, layout, palette);
  if (grid && bars) paintBars(context, layout, palette, grid, bars, hasBarHandles);
  else paintSeconds(context, layout, palette);
  if (grid && lanes.hasChords) paintChords(context, layout, palette, grid);
  paintClipped(context, notesTop, drumsTop, () => {
    if (spectrogram) paintSpectrogram(context, layout, spectrogram);
    paintNotes(context, scene, palette, false);
  });
  if (lanes.drums.length > 0) paintNotes(context, scene, palette, true);
  if (lanes.hasPedal) paintPedal(context, scene, palette);
  paintOverlays(context, scene, palette);
  paintClipped(context, notesTop, drumsTop, () => {
    paintKeyboard(context, scene);
  });
  paintLaneNames(context, layout, palette);
}
