import type { Note, Spectrogram } from 'eigennote';
import { formatPitch } from '../format.js';
import { getReleaseTime } from '../notes.js';
import type { RollLayout } from './layout.js';
import type { Context2D, Palette, RollScene } from './paint.js';

/** Above this number of visible notes, notes are painted as merged rectangles. */
const MAX_DETAILED_NOTE_COUNT = 1200;

/** The minimum size of a note that is labelled with its pitch, in pixels. */
const [MIN_LABEL_HEIGHT, MIN_LABEL_WIDTH] = [15, 32];

export const HIT_WIDTH = 7;

const MUTED_ALPHA = 0.14;
const PEDAL_ALPHA = 0.3;

/** Samples only the visible window, so that the cost does not depend on the recording's length. */
export function paintSpectrogram(
  context: Context2D,
  layout: RollLayout,
  spectrogram: Spectrogram,
): void {
  const { values, bandCount, bandsPerSemitone, framesPerSecond, lowestPitch } = spectrogram;
  const { from, span, top, rows } = layout.view;
  const maxPitch = Math.ceil(top);
  const columnCount = Math.ceil(Math.min(span * framesPerSecond, layout.width / 2));
  const rowCount = (Math.ceil(rows) + 1) * bandsPerSemitone;
  const topBand = (maxPitch - lowestPitch) * bandsPerSemitone + (bandsPerSemitone >> 1);
  const image = new ImageData(columnCount, rowCount);
  const pixels = new Uint32Array(image.data.buffer);
  const GREY = 0xa08880;
  for (let column = 0; column < columnCount; column++) {
    const frame = Math.round((from + ((column + 0.5) * span) / columnCount) * framesPerSecond);
    for (
      let row = Math.max(0, topBand - bandCount + 1);
      row < Math.min(rowCount, topBand + 1);
      row++
    )
      pixels[row * columnCount + column] =
        ((values[frame * bandCount + topBand - row] ?? 0) << 24) | GREY;
  }
  const layer = new OffscreenCanvas(columnCount, rowCount);
  layer.getContext('2d')?.putImageData(image, 0, 0);
  const height = (rowCount / bandsPerSemitone) * layout.rowHeight;
  context.drawImage(
    layer,
    layout.left,
    layout.pitchToY(maxPitch),
    layout.width - layout.left,
    height,
  );
}

/** Paints a rectangle up to the key release, and a thinner tail for the pedal's sustain. */
function paintNote(
  context: Context2D,
  { layout, getColour }: RollScene,
  note: Note,
  alpha: number,
  outline?: string,
): void {
  const [left, top, height] = [
    layout.secondsToX(note.start),
    layout.getNoteTop(note),
    layout.getNoteHeight(note),
  ];
  const isDrum = layout.isDrum(note);
  const width = isDrum
    ? HIT_WIDTH
    : Math.max(3, layout.secondsToX(getReleaseTime(note)) - left - 1);
  const gap = height > 6 ? 0.5 : 0;
  context.fillStyle = getColour(note);
  if (note.end > getReleaseTime(note)) {
    context.globalAlpha = alpha * PEDAL_ALPHA;
    context.fillRect(
      left + width,
      top + 0.25 * height,
      layout.secondsToX(note.end) - left - width,
      0.5 * height,
    );
  }
  context.globalAlpha = alpha;
  context.beginPath();
  context.roundRect(left, top + (isDrum ? 2 : gap), width, height - 2 * (isDrum ? 2 : gap), 3);
  context.fill();
  context.globalAlpha = 1;
  if (outline) {
    [context.strokeStyle, context.lineWidth] = [outline, 2];
    context.stroke();
  }
  if (height >= MIN_LABEL_HEIGHT && width >= MIN_LABEL_WIDTH && alpha > MUTED_ALPHA) {
    context.fillStyle = '#fff';
    context.fillText(formatPitch(note.pitch), left + 4, top + height / 2 + 0.5);
  }
}

/** Merges adjacent notes of a row into one rectangle, which bounds the cost by the pixel count. */
function paintMergedNotes(context: Context2D, layout: RollLayout, notes: Note[]): void {
  const runs = new Array<{ note: Note; right: number } | undefined>(128);
  const paintRun = ({ note, right }: { note: Note; right: number }): void => {
    const left = layout.secondsToX(note.start);
    context.fillRect(left, layout.getNoteTop(note), right - left, layout.getNoteHeight(note));
  };
  for (const note of notes) {
    const [run, left] = [runs[note.pitch], layout.secondsToX(note.start)];
    const right = Math.max(left + 1.5, layout.secondsToX(getReleaseTime(note)));
    if (run && left <= run.right + 1.5) {
      run.right = Math.max(run.right, right);
    } else {
      if (run) paintRun(run);
      runs[note.pitch] = { note, right };
    }
  }
  for (const run of runs) if (run) paintRun(run);
}

/** Paints the visible drum hits if `paintsDrums` is true, and otherwise the pitched notes. */
export function paintNotes(
  context: Context2D,
  scene: RollScene,
  palette: Palette,
  paintsDrums: boolean,
): void {
  const { layout, gains, getColour, notes, selectedNotes = [] } = scene;
  const isInZone = (note: Note): boolean => layout.isDrum(note) === paintsDrums;
  const [others, selected] = [notes.filter(isInZone), selectedNotes.filter(isInZone)];
  const isMuted = (source: number): boolean => gains[source] === 0;

  if (others.length + selected.length <= MAX_DETAILED_NOTE_COUNT) {
    const getAlpha = ({ source, velocity }: Note): number =>
      isMuted(source) ? MUTED_ALPHA : Math.min(1, 0.6 + velocity / 220);
    for (const note of others) paintNote(context, scene, note, getAlpha(note));
    for (const note of selected) paintNote(context, scene, note, 1, palette.foreground);
    return;
  }
  const notesBySource: Map<string, Note[]>[] = [];
  for (const note of others) {
    const [groups, colour] = [
      (notesBySource[note.source] ??= new Map<string, Note[]>()),
      getColour(note),
    ];
    if (!groups.get(colour)?.push(note)) groups.set(colour, [note]);
  }
  notesBySource.forEach((groups, source) => {
    context.globalAlpha = isMuted(source) ? MUTED_ALPHA : 1;
    for (const [colour, group] of groups) {
      context.fillStyle = colour;
      paintMergedNotes(context, layout, group);
    }
  });
  [context.fillStyle, context.globalAlpha] = [palette.foreground, 1];
  paintMergedNotes(context, layout, selected);
}
