import { computed, effect, signal, type ReadonlySignal } from '@preact/signals-core';
import { createElement } from '../dom.js';
import { findSecondsAt, locateCursor, type TimedBar } from './cursor.js';
import { engrave, retainEngraver } from './engraver.js';
import type { Engraving, EngravingRequest } from './engraver-worker.js';
import { Sheet, type NoteColours } from './sheet.js';

export interface ScoreInputs {
  request: ReadonlySignal<EngravingRequest | undefined>;
  /** The cursor's time, in seconds. */
  position: ReadonlySignal<number>;
  colours?: ReadonlySignal<NoteColours | undefined>;
  /** While it is true, the cursor's system stays at the top, so that the next one can be read. */
  isReadingAhead?: ReadonlySignal<boolean | undefined>;
  onSeek?: (seconds: number) => void;
  onError: (error: unknown) => void;
}

interface VisibleScore {
  request: EngravingRequest;
  sheets: Sheet[];
  bars: TimedBar[];
}

/** Engraves a score into the scrolling element `pane`, and keeps a cursor in view. */
export class ScoreView {
  readonly #pane: HTMLElement;
  readonly #inputs: ScoreInputs;
  readonly #visible = signal<VisibleScore | undefined>(undefined);
  readonly #failedRequest = signal<EngravingRequest | undefined>(undefined);
  readonly #cursor = createElement('div', { class: 'score-cursor', part: 'cursor', role: 'img' });
  readonly #disposers: (() => void)[];
  /** The top of the cursor's system, in pages from the start. */
  #systemOffset?: number;

  /** Whether the pages show the latest request. */
  readonly isCurrent = computed(() => {
    const request = this.#inputs.request.value;
    return !!request && this.#visible.value?.request === request;
  });

  constructor(pane: HTMLElement, inputs: ScoreInputs) {
    [this.#pane, this.#inputs] = [pane, inputs];
    this.#disposers = [
      retainEngraver(),
      effect(() => this.#startEngraving()),
      effect(() => this.#showSheets()),
      effect(() => {
        const colours = inputs.colours?.value ?? [];
        for (const sheet of this.#visible.value?.sheets ?? []) sheet.draw(colours);
      }),
      effect(() => {
        this.#moveCursor();
      }),
      effect(() => {
        const request = inputs.request.value;
        const isBusy = !!request && !this.isCurrent.value && request !== this.#failedRequest.value;
        pane.setAttribute('aria-busy', String(isBusy));
      }),
    ];
  }

  /** Resolves when every page can be painted, as printing requires. */
  async decodePages(): Promise<void> {
    await Promise.allSettled(this.#visible.peek()?.sheets.map((sheet) => sheet.decode()) ?? []);
  }

  dispose(): void {
    for (const dispose of this.#disposers) dispose();
  }

  /** Returns a function that cancels the engraving. */
  #startEngraving(): (() => void) | undefined {
    const request = this.#inputs.request.value;
    if (!request) {
      this.#visible.value = undefined;
      return undefined;
    }
    const controller = new AbortController();
    engrave(request, controller.signal).then(
      (engraving) => {
        if (engraving && !controller.signal.aborted)
          this.#visible.value = {
            request,
            sheets: this.#createSheets(engraving),
            bars: engraving.bars,
          };
      },
      (error: unknown) => {
        if (controller.signal.aborted) return;
        [this.#visible.value, this.#failedRequest.value] = [undefined, request];
        this.#inputs.onError(error);
      },
    );
    return controller.abort.bind(controller, undefined);
  }

  #createSheets({ pages, bars }: Engraving): Sheet[] {
    return pages.map((page, index) => {
      const sheet = new Sheet(page, `Page ${index + 1} of ${pages.length}`);
      sheet.element.onclick = ({ clientX, clientY }) => {
        const { left, top, width, height } = sheet.element.getBoundingClientRect();
        const [x, y] = [(clientX - left) / width, (clientY - top) / height];
        const seconds = findSecondsAt(bars, index, x, y);
        if (seconds !== undefined) this.#inputs.onSeek?.(seconds);
      };
      return sheet;
    });
  }

  /** Returns a function that frees the sheets' images. */
  #showSheets(): () => void {
    const sheets = this.#visible.value?.sheets ?? [];
    const { scrollTop } = this.#pane;
    this.#pane.replaceChildren(...sheets.map(({ element }) => element));
    this.#pane.scrollTop = scrollTop;
    return () => {
      for (const sheet of sheets) sheet.dispose();
    };
  }

  #moveCursor(): void {
    const [visible, cursor] = [this.#visible.value, this.#cursor];
    const location = visible && locateCursor(visible.bars, this.#inputs.position.value);
    const sheet = location && visible.sheets[location.bar.page]?.element;
    if (!sheet) return;
    const { number, top, bottom, page } = location.bar;
    if (cursor.parentNode !== sheet) sheet.append(cursor);
    cursor.setAttribute('aria-label', `Cursor, in bar ${number}`);
    cursor.style.left = `${100 * location.x}%`;
    cursor.style.top = `${100 * top}%`;
    cursor.style.height = `${100 * (bottom - top)}%`;
    if (this.#systemOffset !== page + top) this.#revealCursor();
    this.#systemOffset = page + top;
  }

  /** Scrolls only the pane, because the user may have scrolled the page to something else. */
  #revealCursor(): void {
    const cursor = this.#cursor.getBoundingClientRect();
    const { top, bottom, height } = this.#pane.getBoundingClientRect();
    // If the system is taller than the pane, showing its upper part suffices.
    const requiredHeight = Math.min(cursor.height, 0.6 * height);
    const distance = cursor.top - top - 0.1 * height;
    if (cursor.top < top || cursor.top + requiredHeight > bottom) this.#pane.scrollBy(0, distance);
    else if (this.#inputs.isReadingAhead?.peek())
      this.#pane.scrollBy({ top: distance, behavior: 'smooth' });
  }
}
