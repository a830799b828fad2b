import { createElement } from '../dom.js';
import type { Page } from './engraver-worker.js';
import { escapeXml } from './verovio-input.js';

/** A CSS colour for each note index. A note without one is black. */
export type NoteColours = readonly (string | undefined)[];

function formatColourRules({ headIds }: Page, colours: NoteColours): string {
  const selectorsByColour = new Map<string, string>();
  for (const id of headIds) {
    const colour = colours[parseInt(id.slice(1))];
    if (colour) selectorsByColour.set(colour, `${selectorsByColour.get(colour) ?? ''},#${id}`);
  }
  return [...selectorsByColour]
    .filter(([colour]) => CSS.supports('color', colour))
    .map(([colour, selectors]) => `${selectors.slice(1)}{color:${colour};fill:${colour}}`)
    .join('');
}

/** One page of a score. It is an image, because inline SVG is too slow for a long score. */
export class Sheet {
  readonly element: HTMLElement;
  readonly #image: HTMLImageElement;
  readonly #page: Page;
  #colourRules?: string;

  constructor(page: Page, label: string) {
    this.#page = page;
    this.#image = createElement('img', { alt: label, draggable: 'false', loading: 'lazy' });
    this.element = createElement('div', { class: 'sheet', part: 'page' }, this.#image);
    this.element.style.aspectRatio = String(page.aspectRatio);
  }

  /** Loads the image with `colours`, unless those of this page's notes are unchanged. */
  draw(colours: NoteColours): void {
    const rules = formatColourRules(this.#page, colours);
    if (rules === this.#colourRules) return;
    this.#colourRules = rules;
    URL.revokeObjectURL(this.#image.src);
    const parts = [this.#page.body, `<style>${escapeXml(rules)}</style></svg>`];
    this.#image.src = URL.createObjectURL(new Blob(parts, { type: 'image/svg+xml' }));
  }

  /** Loads the image even if it is out of view. */
  decode(): Promise<void> {
    this.#image.loading = 'eager';
    return this.#image.decode();
  }

  dispose(): void {
    URL.revokeObjectURL(this.#image.src);
    // Printing would otherwise load the revoked URL of a lazy image, even a detached one.
    this.#image.removeAttribute('src');
  }
}
