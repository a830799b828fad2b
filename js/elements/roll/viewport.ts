import { batch, computed, signal, type ReadonlySignal } from '@preact/signals-core';
import type { Note, Span } from 'eigennote';
import { clamp } from '../numbers.js';
import { RollLayout, type Lanes, type View } from './layout.js';

/** The zoom of one key press. */
export const ZOOM_FACTOR = 1.5;

const DEFAULT_PIXELS_PER_SECOND = 75;
export const MIN_SPAN_SECONDS = 0.5;
const MIN_ROW_COUNT = 10;

/** Until the user zooms, the rows fit the notes, with a margin and at least this many rows. */
const MIN_FITTED_ROW_COUNT = 30;
const MARGIN_ROWS = 2;

/** `reveal()` scrolls its target to this fraction of the view's width. */
const REVEAL_MARGIN_FRACTION = 0.08;

export interface PitchRange {
  minPitch: number;
  maxPitch: number;
  /** The fitted rows are reset when this changes. */
  transcriptionId: unknown;
}

export interface ViewportContent {
  duration: ReadonlySignal<number>;
  lanes: ReadonlySignal<Lanes>;
  range: ReadonlySignal<PitchRange>;
}

/** The piano roll's scroll position and zoom. */
export class Viewport {
  readonly size = signal({ width: 0, height: 0 });
  readonly #content: ViewportContent;
  readonly #from = signal(0);
  readonly #span = signal<number | undefined>(undefined);
  readonly #pitchWindow = signal<Pick<View, 'top' | 'rows'> | undefined>(undefined);

  #lastFitted?: PitchRange;

  /**
   * Only grows for a given transcription, so that rows do not shift under the pointer during edits.
   */
  readonly #fittedRows = computed(() => {
    const { minPitch, maxPitch, transcriptionId } = this.#content.range.value;
    const margin = Math.max(
      MARGIN_ROWS,
      Math.ceil((MIN_FITTED_ROW_COUNT - (maxPitch - minPitch + 1)) / 2),
    );
    const last =
      this.#lastFitted?.transcriptionId === transcriptionId ? this.#lastFitted : undefined;
    const fitted = (this.#lastFitted = {
      transcriptionId,
      minPitch: last ? Math.min(last.minPitch, minPitch) : minPitch - margin,
      maxPitch: last ? Math.max(last.maxPitch, maxPitch) : maxPitch + margin,
    });
    return { top: fitted.maxPitch, rows: fitted.maxPitch - fitted.minPitch + 1 };
  });

  readonly layout = computed(() => {
    const { width, height } = this.size.value;
    const span = this.#span.value ?? Math.max(4, width / DEFAULT_PIXELS_PER_SECOND);
    const view = {
      from: this.#from.value,
      span,
      ...(this.#pitchWindow.value ?? this.#fittedRows.value),
    };
    return new RollLayout(width, height, view, this.#content.lanes.value);
  });

  constructor(content: ViewportContent) {
    this.#content = content;
  }

  get view(): View {
    return this.layout.peek().view;
  }

  get isZoomedInPitch(): boolean {
    return !!this.#pitchWindow.peek();
  }

  scrollTo(from: number): void {
    this.#from.value = clamp(from, 0, Math.max(0, this.#content.duration.peek() - this.view.span));
  }

  /** Scrolls by pixels. Positive `x` shows later times, and positive `y` lower pitches. */
  scrollBy(x: number, y: number): void {
    const { pixelsPerSecond, rowHeight, view } = this.layout.peek();
    batch(() => {
      this.scrollTo(view.from + x / pixelsPerSecond);
      if (this.isZoomedInPitch && rowHeight > 0)
        this.#setPitchWindow(view.top - y / rowHeight, view.rows);
    });
  }

  isTimeVisible(seconds: number): boolean {
    return seconds >= this.view.from && seconds <= this.view.from + this.view.span;
  }

  reveal(seconds: number): void {
    if (
      !this.isTimeVisible(seconds) ||
      !this.isTimeVisible(seconds + REVEAL_MARGIN_FRACTION * this.view.span * 0.5)
    )
      this.scrollTo(seconds - REVEAL_MARGIN_FRACTION * this.view.span);
  }

  revealNote(note: Note): void {
    this.reveal(note.start);
    const { top, rows } = this.view;
    if (this.isZoomedInPitch && !this.layout.peek().isDrum(note))
      this.#setPitchWindow(clamp(top, note.pitch, note.pitch + rows - 1), rows);
  }

  /** Zooms in by `factor`, keeping `anchorSeconds` at the same x coordinate. */
  zoomTime(factor: number, anchorSeconds: number): void {
    const { from, span } = this.view;
    const maxSpan = Math.max(span, this.#content.duration.peek());
    const newSpan = clamp(span / factor, MIN_SPAN_SECONDS, maxSpan);
    batch(() => {
      this.#span.value = newSpan;
      this.scrollTo(anchorSeconds - ((anchorSeconds - from) * newSpan) / span);
    });
  }

  /** Zooms in by `factor` around `anchorPitch`. Zooming fully out restores automatic fitting. */
  zoomPitch(factor: number, anchorPitch = this.view.top - this.view.rows / 2): void {
    const { top, rows } = this.view;
    const rowCount = Math.max(MIN_ROW_COUNT, rows / factor);
    if (rowCount >= this.#fittedRows.peek().rows) this.#pitchWindow.value = undefined;
    else this.#setPitchWindow(anchorPitch + ((top - anchorPitch) * rowCount) / rows, rowCount);
  }

  showRange({ start, end }: Span): void {
    batch(() => {
      this.#span.value = Math.max(MIN_SPAN_SECONDS, end - start);
      [this.#from.value, this.#pitchWindow.value] = [start, undefined];
    });
  }

  showAll(): void {
    this.showRange({ start: 0, end: this.#content.duration.peek() });
  }

  #setPitchWindow(top: number, rows: number): void {
    const fitted = this.#fittedRows.peek();
    this.#pitchWindow.value = {
      rows,
      top: clamp(top, fitted.top - fitted.rows + rows, fitted.top),
    };
  }
}
