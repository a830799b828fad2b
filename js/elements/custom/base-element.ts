import { computed, effect, untracked, type ReadonlySignal } from '@preact/signals-core';
import baseStyles from './base.css';

const styleSheets = new Map<string, CSSStyleSheet>();

/** A constructed sheet is shared, and unlike a style element it needs no CSP exception. */
function getStyleSheet(text: string): CSSStyleSheet {
  let sheet = styleSheets.get(text);
  if (!sheet) {
    styleSheets.set(text, (sheet = new CSSStyleSheet()));
    sheet.replaceSync(text);
  }
  return sheet;
}

/** A server has no `HTMLElement`, and never constructs the classes. */
const Base = (typeof HTMLElement === 'undefined' ? Object : HTMLElement) as typeof HTMLElement;

/** An element with a shadow root, whose effects run only while it is in a document. */
export abstract class BaseElement extends Base {
  protected readonly root = this.attachShadow({ mode: 'open' });
  #disposers?: (() => void)[];
  /** The properties that were set before the element was defined. They hide the accessors. */
  readonly #earlyProperties = new Map<string, unknown>();

  constructor(...styles: string[]) {
    super();
    this.root.adoptedStyleSheets = [baseStyles, ...styles].map(getStyleSheet);
    for (const [name, value] of Object.entries(this)) {
      if (!(name in new.target.prototype)) continue;
      this.#earlyProperties.set(name, value);
      Reflect.deleteProperty(this, name);
    }
  }

  /** Each observed attribute sets the property of the same name, whose setter parses the text. */
  attributeChangedCallback(name: string, previous: string | null, text: string | null): void {
    if (text !== previous) Reflect.set(this, name, text);
  }

  connectedCallback(): void {
    for (const [name, value] of this.#earlyProperties) {
      this.#earlyProperties.delete(name);
      Reflect.set(this, name, value);
    }
    if (this.isConnected) this.#disposers ??= this.mount();
  }

  disconnectedCallback(): void {
    const disposers = this.#disposers ?? [];
    this.#disposers = undefined;
    for (const dispose of disposers) dispose();
  }

  /** Starts the element's effects, and returns their disposers. */
  protected abstract mount(): (() => void)[];

  /** Dispatches in a microtask, so that a listener never runs inside an effect. */
  protected emit(event: Event | string): void {
    queueMicrotask(() => this.dispatchEvent(typeof event === 'string' ? new Event(event) : event));
  }

  /** Calls `onChange` whenever `read` returns another value. Returns a disposer. */
  protected watch<Value>(read: () => Value, onChange: (value: Value) => void): () => void {
    const current = computed(read);
    let previous = current.peek();
    return effect(() => {
      const value = current.value;
      if (value !== previous) untracked(onChange.bind(null, (previous = value)));
    });
  }

  /** Dispatches `load` whenever `value` is defined and new. Returns a disposer. */
  protected emitLoads(value: ReadonlySignal<unknown>): () => void {
    return value.subscribe((current) => {
      if (current) this.emit('load');
    });
  }

  /** Shows `error` in `alert`, and dispatches it. Returns a disposer. */
  protected reportErrors(error: ReadonlySignal<Error | undefined>, alert: HTMLElement): () => void {
    return error.subscribe((current) => {
      alert.textContent = current?.message ?? '';
      if (current) this.emit(new ErrorEvent('error', { error: current, message: current.message }));
    });
  }
}
