import { signal } from '@preact/signals-core';
import { createElement } from '../dom.js';

/** Resolves CSS colour expressions in a shadow root, because a canvas and an image cannot. */
export class Theme<Name extends string> {
  readonly element = createElement('div', { class: 'theme' });
  readonly #probes: [Name, HTMLElement][];
  readonly colours;

  constructor(expressions: Record<Name, string>) {
    this.colours = signal(expressions);
    this.#probes = (Object.keys(expressions) as Name[]).map((name) => {
      const probe = this.element.appendChild(createElement('i'));
      probe.style.color = expressions[name];
      return [name, probe];
    });
    // Each probe has a transition, which is the only notification of a changed style.
    this.element.addEventListener('transitionend', this.refresh.bind(this));
  }

  /** Must be called when the element is connected or becomes visible. */
  refresh(): void {
    const entries = this.#probes.map(
      ([name, probe]) => [name, getComputedStyle(probe).color] as const,
    );
    if (entries.some(([name, colour]) => colour !== this.colours.peek()[name]))
      this.colours.value = Object.fromEntries(entries) as Record<Name, string>;
  }
}
