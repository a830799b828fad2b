import { computed, signal } from '@preact/signals-core';
import type { MusicXmlOptions, Transcription } from 'eigennote';
import { createElement } from '../dom.js';
import type { EngravingRequest } from '../score/engraver-worker.js';
import { ScoreView } from '../score/score-view.js';
import sheetStyles from '../score/sheet.css';
import { applySourceNames } from '../source-names.js';
import type { ScoreElement } from '../types.js';
import { locateVerovio } from './assets.js';
import { handleKey } from './keys.js';
import styles from './score.css';
import { View } from './view.js';

/** Page sizes are in tenths of a millimetre. This ratio makes a staff 29 pixels high. */
const PAGE_UNITS_PER_PIXEL = 2.5;

/** A narrower element gets smaller staves, so that a bar still fits on a system. */
const MIN_PAGE_WIDTH = 1100;
const PAGE_HEIGHT = 4000;

/** The page width is rounded to this step, so that a small resize only scales the pages. */
const PAGE_WIDTH_STEP = 200;

/** Names the parts as the mixer does, and omits the fields that are costly to send to the worker. */
function toEngravedScore(result: Transcription): Transcription {
  const omitted = {
    stems: undefined,
    rest: undefined,
    analysis: undefined,
    joint: undefined,
    activations: undefined,
  };
  return { ...result, ...omitted, sources: applySourceNames(result.sources, []) };
}

/** `<eigennote-score>`. Its members are documented in `ScoreElement`. */
export class ScorePages extends View implements ScoreElement {
  static override observedAttributes = [...View.observedAttributes, 'engraver'];

  readonly #pane = createElement('div', {
    part: 'pages',
    role: 'group',
    tabindex: '0',
    'aria-label': 'Score',
  });
  /** Serialized, so that an equal object does not start another engraving. */
  readonly #optionsJson = signal('{}');
  readonly #engraver = signal<string | undefined>(undefined);
  /** Undefined until the element is first displayed, so a hidden score loads nothing. */
  readonly #pageWidth = signal<number | undefined>(undefined);

  readonly #request = computed((): EngravingRequest | undefined => {
    const [result, width] = [this.state.result.value, this.#pageWidth.value];
    if (!result || !width) return undefined;
    return {
      verovio: locateVerovio(this.#engraver.value),
      score: toEngravedScore(result),
      options: JSON.parse(this.#optionsJson.value) as MusicXmlOptions,
      paper: { width, height: PAGE_HEIGHT },
      staffSize: 1,
      isContinuous: true,
    };
  });

  constructor() {
    super(sheetStyles, styles);
    this.root.append(this.#pane);
    this.#pane.onkeydown = (event) => {
      handleKey(event, this.createKeys());
    };
  }

  get options(): MusicXmlOptions {
    return JSON.parse(this.#optionsJson.peek()) as MusicXmlOptions;
  }

  set options(options: MusicXmlOptions | null | undefined) {
    this.#optionsJson.value = JSON.stringify(options ?? {});
  }

  get engraver(): string | undefined {
    return this.#engraver.peek();
  }

  set engraver(directoryUrl: string | null | undefined) {
    this.#engraver.value = directoryUrl ?? undefined;
  }

  protected override mount(): (() => void)[] {
    const disposers = super.mount();
    const view = new ScoreView(this.#pane, {
      request: this.#request,
      position: this.playhead.position,
      colours: this.noteColours,
      onSeek: this.playhead.seek.bind(this.playhead),
      onError: (error) => (this.renderError.value = error as Error),
    });
    const observer = new ResizeObserver(() => {
      if (this.clientWidth === 0) return;
      const stepCount = Math.round((PAGE_UNITS_PER_PIXEL * this.clientWidth) / PAGE_WIDTH_STEP);
      this.#pageWidth.value = Math.max(MIN_PAGE_WIDTH, stepCount * PAGE_WIDTH_STEP);
      this.statusTheme.refresh();
    });
    observer.observe(this);
    return [
      view.dispose.bind(view),
      observer.disconnect.bind(observer),
      this.emitLoads(view.isCurrent),
      this.#request.subscribe(() => (this.renderError.value = undefined)),
      ...disposers,
    ];
  }
}
