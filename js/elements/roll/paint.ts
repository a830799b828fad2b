import { SOURCE_COLOURS, type Bar, type Note, type Span, type Spectrogram } from 'eigennote';
import type { Grid } from '../content.js';
import type { RollLayout } from './layout.js';

export type Context2D = CanvasRenderingContext2D;

export interface Palette {
  background: string;
  /** The background of the ruler and of the chord, drum and pedal lanes. */
  laneBackground: string;
  blackKeyRow: string;
  beatLine: string;
  barLine: string;
  foreground: string;
  mutedForeground: string;
  accent: string;
  cursor: string;
}

/** Everything that one frame of the piano roll shows. Times are in seconds. */
export interface RollScene<RollNote extends Note = Note> {
  layout: RollLayout;
  grid?: Grid;
  bars?: Bar[];
  pedal: Span[];
  /** A source whose gain is 0 is drawn translucent. */
  gains: number[];
  cursor: number;
  loop?: Span;
  /** The notes in view that are not selected, sorted by start. */
  notes: RollNote[];
  /** The audible notes at the cursor, whose keys are highlighted. */
  soundingNotes: RollNote[];
  getColour: (note: Note) => string;
  spectrogram?: Spectrogram;
  selectedNotes?: RollNote[];
  selectedPress?: Span;
  /** In pixels. */
  selectionBox?: { left: number; top: number; right: number; bottom: number };
  hasBarHandles?: boolean;
  draggedBarLine?: number;
}

export const FONT = '11px system-ui, sans-serif';

export function getSourceColour(source: number): string {
  return SOURCE_COLOURS[source % SOURCE_COLOURS.length] ?? '';
}

/** Calls `paint` with the context clipped to the rows between `top` and `bottom`. */
export function paintClipped(
  context: Context2D,
  top: number,
  bottom: number,
  paint: () => void,
): void {
  context.save();
  context.beginPath();
  context.rect(0, top, context.canvas.width, bottom - top);
  context.clip();
  paint();
  context.restore();
}
