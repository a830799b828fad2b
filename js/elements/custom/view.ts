import { computed, signal } from '@preact/signals-core';
import type { Comparison, Transcription } from 'eigennote';
import { STATUS_COLOURS, type NoteStatus } from '../comparison.js';
import { createElement } from '../dom.js';
import type { NoteColouring, ResultInput, ViewElement } from '../types.js';
import { BaseElement } from './base-element.js';
import { createPlayheadKeys, createTransportKeys, type KeyMap } from './keys.js';
import { checkProperty, toSeconds } from './properties.js';
import { Theme } from './theme.js';
import { ViewState } from './view-state.js';

const STATUS_EXPRESSIONS = Object.fromEntries(
  Object.entries(STATUS_COLOURS).map(([status, colour]) => [
    status,
    `var(--eigennote-${status}, ${colour})`,
  ]),
) as Record<NoteStatus, string>;

/** The base of the roll and the score. Its members are documented in `ViewElement`. */
export abstract class View extends BaseElement implements ViewElement {
  static observedAttributes = ['for', 'result'];

  protected readonly state = new ViewState();
  protected readonly playhead = this.state.createPlayhead(this.emit.bind(this, 'seeked'));
  protected readonly statusTheme = new Theme(STATUS_EXPRESSIONS);
  protected readonly noteColours = computed(() =>
    this.state.listColours(this.statusTheme.colours.value),
  );
  protected readonly renderError = signal<Error | undefined>(undefined);
  readonly #error = computed(() => this.state.given.resource.error.value ?? this.renderError.value);
  readonly #alert = createElement('p', { part: 'error', role: 'alert' });

  constructor(...styles: string[]) {
    super(...styles);
    this.root.append(this.statusTheme.element, this.#alert);
  }

  get for(): string | undefined {
    return this.state.playerId.peek();
  }

  set for(id: string | null | undefined) {
    this.state.playerId.value = id ?? undefined;
  }

  get result(): Transcription | undefined {
    return this.state.result.peek();
  }

  set result(input: ResultInput | null | undefined) {
    this.state.given.set(input);
  }

  get colours(): NoteColouring | undefined {
    return this.state.colouring.peek();
  }

  set colours(colours: NoteColouring | null | undefined) {
    const isValid = typeof colours === 'function' || Array.isArray(colours ?? []);
    checkProperty('colours', colours, 'an array or a function', isValid);
    this.state.colouring.value = colours ?? undefined;
  }

  get comparison(): Comparison | undefined {
    return this.state.comparison.peek();
  }

  set comparison(comparison: Comparison | null | undefined) {
    const fields = comparison ? (['matches', 'extraNotes', 'alignment'] as const) : [];
    for (const field of fields)
      checkProperty(
        `comparison.${field}`,
        comparison?.[field],
        'an array',
        Array.isArray(comparison?.[field]),
      );
    this.state.comparison.value = comparison ?? undefined;
  }

  get currentTime(): number {
    return this.playhead.position.peek();
  }

  set currentTime(seconds: number) {
    this.playhead.seek(toSeconds('currentTime', seconds));
  }

  get error(): Error | undefined {
    return this.#error.peek();
  }

  protected mount(): (() => void)[] {
    this.state.rootNode.value = this.getRootNode();
    this.statusTheme.refresh();
    return [
      this.state.given.resource.start(),
      this.reportErrors(this.#error, this.#alert),
      () => (this.state.rootNode.value = undefined),
    ];
  }

  protected createKeys(): KeyMap {
    const transport = this.state.player.value?.transport;
    return {
      ...createPlayheadKeys(this.playhead, this.state.content),
      ...(transport && createTransportKeys(transport)),
    };
  }
}
