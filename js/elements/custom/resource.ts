import { computed, effect, signal, type ReadonlySignal } from '@preact/signals-core';

export interface LoadOptions {
  signal: AbortSignal;
  onProgress: (fraction: number) => void;
}

/** A value that is loaded asynchronously from `input`, and again whenever `input` changes. */
export class Resource<Input, Output> {
  readonly #input: ReadonlySignal<Input | undefined>;
  readonly #load: (input: Input, options: LoadOptions) => Promise<Output>;
  readonly #lastOutcome = signal<{ input?: Input; output?: Output; error?: Error }>({});
  readonly #outcome = computed(() =>
    this.#lastOutcome.value.input === this.#input.value ? this.#lastOutcome.value : undefined,
  );

  readonly output = computed(() => this.#outcome.value?.output);
  readonly error = computed(() => this.#outcome.value?.error);
  readonly isLoading = computed(() => this.#input.value !== undefined && !this.#outcome.value);
  /** From 0 to 1, if the loader reports it. */
  readonly progress = signal<number | undefined>(undefined);

  constructor(
    input: ReadonlySignal<Input | undefined>,
    load: (input: Input, options: LoadOptions) => Promise<Output>,
  ) {
    [this.#input, this.#load] = [input, load];
  }

  /** Loads until the returned function is called, which cancels an unfinished load. */
  start(): () => void {
    return effect(() => {
      const input = this.#input.value;
      if (input === undefined) this.#lastOutcome.value = {};
      if (input === undefined || this.#outcome.peek()) return undefined;
      const controller = new AbortController();
      void this.#run(input, controller.signal);
      return controller.abort.bind(controller, undefined);
    });
  }

  async #run(input: Input, signal: AbortSignal): Promise<void> {
    this.progress.value = undefined;
    const onProgress = (fraction: number): void => {
      if (!signal.aborted) this.progress.value = fraction;
    };
    // The microtask lets a script set several properties before any work starts.
    const outcome = await Promise.resolve()
      .then(async () => {
        signal.throwIfAborted();
        return { output: await this.#load(input, { signal, onProgress }) };
      })
      .catch((error: unknown) => ({ error: error as Error }));
    if (!signal.aborted) this.#lastOutcome.value = { input, ...outcome };
  }
}
