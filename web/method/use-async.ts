import { useEffect, useState } from 'preact/hooks';
import { getErrorMessage } from '../session/messages.js';

export interface AsyncState<Value> {
  /** The latest result. While `isPending`, it is that of earlier inputs. */
  value?: Value;
  error?: string;
  isPending: boolean;
}

/** Dragging a slider changes the inputs on every frame. */
const DEBOUNCE_MILLISECONDS = 60;

/** Runs `compute` whenever an element of `inputs` changes, and aborts the previous run. */
export function useAsync<Value>(
  compute: (signal: AbortSignal) => Promise<Value>,
  inputs: unknown[],
): AsyncState<Value> {
  const [outcome, setOutcome] = useState<{ value?: Value; error?: string; inputs?: unknown[] }>({});
  useEffect(() => {
    const controller = new AbortController();
    const finish = (result: { value?: Value; error?: string }): void => {
      if (!controller.signal.aborted) setOutcome({ ...result, inputs });
    };
    const timer = setTimeout(() => {
      compute(controller.signal).then(
        (value) => {
          finish({ value });
        },
        (error: unknown) => {
          finish({ error: getErrorMessage(error) });
        },
      );
    }, DEBOUNCE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, inputs);
  const isPending = !outcome.inputs?.every((input, index) => input === inputs[index]);
  return { value: outcome.value, error: isPending ? undefined : outcome.error, isPending };
}
