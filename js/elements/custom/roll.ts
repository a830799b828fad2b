import { computed, effect } from '@preact/signals-core';
import type { Note, Span } from 'eigennote';
import { toReferenceTime } from '../comparison.js';
import { createElement } from '../dom.js';
import { formatClockTime } from '../format.js';
import { compareByStartThenPitch, getReleaseTime } from '../notes.js';
import {
  createLoopGesture,
  createScrollHandler,
  createSeekHandler,
  findNoteAt,
  type Gesture,
  type PointerPress,
} from '../roll/gestures.js';
import { mountRoll } from '../roll/mount-roll.js';
import { getSourceColour, type Palette, type RollScene } from '../roll/paint.js';
import { RollModel } from '../roll/roll-model.js';
import { MIN_SPAN_SECONDS, ZOOM_FACTOR } from '../roll/viewport.js';
import type { NoteClickDetail, RollElement } from '../types.js';
import { handleKey } from './keys.js';
import { toSpan } from './properties.js';
import styles from './roll.css';
import { Theme } from './theme.js';
import { View } from './view.js';

/** The custom properties are those of base.css. */
const PALETTE_EXPRESSIONS: Palette = {
  background: 'var(--background)',
  laneBackground: 'var(--sunken)',
  blackKeyRow: '#7880a014',
  beatLine: '#7880a024',
  barLine: '#7880a070',
  foreground: 'var(--foreground)',
  mutedForeground: 'var(--soft)',
  accent: 'var(--accent)',
  cursor: 'var(--cursor)',
};

/** `<eigennote-roll>`. Its members are documented in `RollElement`. */
export class Roll extends View implements RollElement {
  static override observedAttributes = [...View.observedAttributes, 'range'];

  readonly #theme = new Theme(PALETTE_EXPRESSIONS);
  readonly #canvas = createElement('canvas', {
    part: 'canvas',
    role: 'slider',
    tabindex: '0',
    'aria-label': 'Piano roll',
    'aria-valuemin': '0',
  });

  /** The extra notes of a performance, at the reference's times. */
  readonly #extraNotes = computed((): Note[] => {
    const { extraNotes = [], alignment = [] } = this.state.referenceComparison.value ?? {};
    const source = Math.max(
      0,
      this.state.content.sources.value.findIndex(({ role }) => role !== 'drums'),
    );
    return extraNotes.map((note) => {
      const start = toReferenceTime(alignment, note.start);
      return {
        ...note,
        start,
        end: start + getReleaseTime(note) - note.start,
        release: undefined,
        source,
      };
    });
  });

  readonly #colourByNote = computed(() => {
    const [colours, { extra }] = [this.noteColours.value, this.statusTheme.colours.value];
    return new Map([
      ...(this.state.result.value?.notes ?? []).map(
        (note, index) => [note, colours[index]] as const,
      ),
      ...this.#extraNotes.value.map((note) => [note, extra] as const),
    ]);
  });

  readonly #model = new RollModel(
    this.state.content,
    this.playhead,
    computed(() =>
      [...this.state.content.notes.value, ...this.#extraNotes.value].sort(compareByStartThenPitch),
    ),
  );

  /** The last `range` that was set, which also applies to a result that loads later. */
  #requestedRange?: Span;

  constructor() {
    super(styles);
    this.root.append(this.#canvas, this.#theme.element);
    const [model, { viewport }] = [this.#model, this.#model];
    const zoomIn = model.zoomAtCursor.bind(model, ZOOM_FACTOR);
    this.#canvas.onkeydown = (event) => {
      handleKey(event, {
        ...this.createKeys(),
        '+': zoomIn,
        '=': zoomIn,
        '-': model.zoomAtCursor.bind(model, 1 / ZOOM_FACTOR),
        ...(this.result && { 0: viewport.showAll.bind(viewport) }),
      });
    };
  }

  get range(): Span {
    const { from, span } = this.#model.viewport.view;
    return { start: from, end: from + span };
  }

  set range(range: Span | string | null | undefined) {
    this.#requestedRange = toSpan('range', range, MIN_SPAN_SECONDS);
    this.#applyRequestedRange();
  }

  protected override mount(): (() => void)[] {
    const { result, content } = this.state;
    this.#theme.refresh();
    const integerSeconds = computed(() => Math.floor(this.playhead.position.value));
    return [
      ...super.mount(),
      this.emitLoads(result),
      this.#model.followCursor(),
      mountRoll(this.#canvas, this.#model, {
        createScene: this.#createScene.bind(this),
        getPalette: () => this.#theme.colours.value,
        createGesture: this.#createGesture.bind(this),
        onResize: () => {
          for (const theme of [this.#theme, this.statusTheme]) theme.refresh();
        },
      }),
      effect(() => {
        this.#canvas.setAttribute('aria-valuemax', String(content.duration.value));
        this.#canvas.setAttribute('aria-valuenow', String(integerSeconds.value));
        this.#canvas.setAttribute('aria-valuetext', formatClockTime(integerSeconds.value));
      }),
      // It runs after `followCursor()` has scrolled for the new result.
      result.subscribe(() => {
        queueMicrotask(this.#applyRequestedRange.bind(this));
      }),
    ];
  }

  #applyRequestedRange(): void {
    if (this.#requestedRange) this.#model.viewport.showRange(this.#requestedRange);
  }

  #createScene(): RollScene {
    const colourByNote = this.#colourByNote.value;
    const getColour = (note: Note): string =>
      colourByNote.get(note) ?? getSourceColour(note.source);
    return { ...this.#model.createScene(), getColour };
  }

  #createGesture(press: PointerPress): Gesture {
    const [model, layout] = [this.#model, this.#model.viewport.layout.value];
    const drag = createScrollHandler(model, press);
    if (press.x < layout.left) return { drag };
    if (press.y < layout.notesTop) return createLoopGesture(model, press);
    const note = findNoteAt(model, press);
    const click = (): void => {
      const detail: NoteClickDetail | undefined = note && {
        note,
        index: this.result?.notes.indexOf(note) ?? -1,
      };
      const isSeek =
        !detail || this.dispatchEvent(new CustomEvent('noteclick', { detail, cancelable: true }));
      if (isSeek) createSeekHandler(model, press)();
    };
    return { cursor: note && 'pointer', click, drag };
  }
}
