// The piano roll's geometry, in CSS pixels.
import type { Note, Source } from 'eigennote';
import type { Drum } from '../drums.js';
import { clamp } from '../numbers.js';

export const RULER_HEIGHT = 26;

const MAX_PITCH = 127;
const CHORD_LANE_HEIGHT = 22;
const PEDAL_LANE_HEIGHT = 22;
const DRUM_LANE_HEIGHT = 17;
const MAX_DRUM_HEIGHT_FRACTION = 0.4;
const [KEYBOARD_WIDTH, DRUM_NAME_WIDTH] = [44, 58];

/**
 * The visible window. `from` and `span` are seconds. `top` is the fractional pitch at the upper
 * edge of the note area.
 */
export interface View {
  from: number;
  span: number;
  top: number;
  rows: number;
}

export interface Lanes {
  sources: Source[];
  drums: Drum[];
  hasChords: boolean;
  hasPedal: boolean;
}

export type Zone = 'ruler' | 'chords' | 'notes' | 'drums' | 'pedal';

/** The zones are, from top to bottom: ruler, chords, notes, drums and pedal. */
export class RollLayout {
  readonly left: number;
  readonly notesTop: number;
  readonly drumsTop: number;
  readonly pedalTop: number;
  readonly rowHeight: number;
  readonly laneHeight: number;
  readonly pixelsPerSecond: number;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly view: View,
    readonly lanes: Lanes,
  ) {
    const { sources, drums, hasChords, hasPedal } = lanes;
    this.left = drums.length > 0 ? DRUM_NAME_WIDTH : KEYBOARD_WIDTH;
    this.notesTop = RULER_HEIGHT + (hasChords ? CHORD_LANE_HEIGHT : 0);
    this.pedalTop = height - (hasPedal ? PEDAL_LANE_HEIGHT : 0);
    const maxLaneHeight = (this.pedalTop - this.notesTop) / Math.max(1, drums.length);
    const isAllDrums = sources.every(({ role }) => role === 'drums');
    this.laneHeight = isAllDrums
      ? maxLaneHeight
      : Math.min(DRUM_LANE_HEIGHT, MAX_DRUM_HEIGHT_FRACTION * maxLaneHeight);
    this.drumsTop = this.pedalTop - drums.length * this.laneHeight;
    this.rowHeight = (this.drumsTop - this.notesTop) / view.rows;
    this.pixelsPerSecond = Math.max(1, width - this.left) / view.span;
  }

  secondsToX(seconds: number): number {
    return this.left + (seconds - this.view.from) * this.pixelsPerSecond;
  }

  xToSeconds(x: number): number {
    return this.view.from + (x - this.left) / this.pixelsPerSecond;
  }

  /** Returns the upper edge of the row of `pitch`. */
  pitchToY(pitch: number): number {
    return this.notesTop + (this.view.top - pitch) * this.rowHeight;
  }

  /** Returns a fractional pitch, whose ceiling is the pitch of the row at `y`. */
  yToPitch(y: number): number {
    return this.view.top - (y - this.notesTop) / this.rowHeight;
  }

  isDrum({ source }: Pick<Note, 'source'>): boolean {
    return this.lanes.sources[source]?.role === 'drums';
  }

  getLaneIndex(midiNote: number): number {
    return this.lanes.drums.findIndex((drum) => drum.midiNote === midiNote);
  }

  findDrum(y: number): Drum | undefined {
    return this.lanes.drums[Math.floor((y - this.drumsTop) / this.laneHeight)];
  }

  getNoteTop(note: Note): number {
    return this.isDrum(note)
      ? this.drumsTop + this.getLaneIndex(note.pitch) * this.laneHeight
      : this.pitchToY(note.pitch);
  }

  getNoteHeight(note: Note): number {
    return this.isDrum(note) ? this.laneHeight : this.rowHeight;
  }

  /**
   * Returns the pitch of `note` raised by `steps`. With `shiftsDrums` only drum hits move, by
   * lanes. Otherwise only pitched notes move, by semitones.
   */
  getShiftedPitch(note: Note, steps: number, shiftsDrums: boolean): number {
    if (this.isDrum(note) !== shiftsDrums) return note.pitch;
    if (!shiftsDrums) return note.pitch + steps;
    return this.lanes.drums[this.getLaneIndex(note.pitch) - steps]?.midiNote ?? note.pitch;
  }

  /** Limits `steps` for `getShiftedPitch()`, so that all `notes` stay in range and keep their intervals. */
  clampSteps(notes: Note[], steps: number, shiftsDrums: boolean): number {
    const topRow = shiftsDrums ? this.lanes.drums.length - 1 : MAX_PITCH;
    return notes
      .filter((note) => this.isDrum(note) === shiftsDrums)
      .map(({ pitch }) => (shiftsDrums ? topRow - this.getLaneIndex(pitch) : pitch))
      .reduce((limited, row) => clamp(limited, -row, topRow - row), steps);
  }

  getZone(y: number): Zone {
    if (y < RULER_HEIGHT) return 'ruler';
    if (y < this.notesTop) return 'chords';
    if (y < this.drumsTop) return 'notes';
    return y < this.pedalTop ? 'drums' : 'pedal';
  }
}
