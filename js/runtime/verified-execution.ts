// A workaround for JavaScriptCore on x86-64 Linux (observed in WebKitGTK 2.50.6). After each call, code
// from its baseline WASM compiler restores the stack pointer in two instructions, and the engine
// signals all WASM threads whenever it finishes compiling a function. A signal between those two
// instructions overwrites the caller's locals, which can change a result without any error. The
// corruption is rare and random, so on that platform all WASM work runs twice and is compared.
import { EigennoteError, getErrorMessage } from '../support/errors.js';

/** How often a repeatable computation is tried, twice each time, before it fails. */
export const MAX_VERIFICATION_ATTEMPTS = 3;

/** How a computation ended. */
export type Outcome<Value = unknown> = { value: Value } | { error: unknown };

/** Whether this is JavaScriptCore on x86-64 Linux. User-agent strings are too often overridden to tell. */
export function needsVerifiedExecution(): boolean {
  // Only JavaScriptCore gives errors a `line` property.
  return 'line' in new Error() && navigator.platform === 'Linux x86_64';
}

export function createMismatchError(): EigennoteError {
  return new EigennoteError(
    'WORKER_FAILED',
    "Two runs of the same computation gave different results, because of a bug in WebKit's " +
      'WebAssembly compiler on x86-64 Linux. Try again.',
  );
}

function viewAsBytes(data: ArrayBuffer | ArrayBufferView): Uint8Array {
  return ArrayBuffer.isView(data)
    ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
    : new Uint8Array(data);
}

/** Deep equality of structured-cloneable data. Binary data is compared byte for byte. */
function isDeepEqual(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return Object.is(a, b);
  if (ArrayBuffer.isView(a) || a instanceof ArrayBuffer) {
    const [bytesA, bytesB] = [viewAsBytes(a), viewAsBytes(b as typeof a)];
    return bytesA.length === bytesB.length && bytesA.every((byte, index) => byte === bytesB[index]);
  }
  const listEntries = (value: object): unknown[] =>
    Symbol.iterator in value ? [...(value as Iterable<unknown>)] : Object.entries(value);
  const [entriesA, entriesB] = [listEntries(a), listEntries(b)];
  return (
    entriesA.length === entriesB.length &&
    entriesA.every((entry, index) => isDeepEqual(entry, entriesB[index]))
  );
}

/** Whether both have equal values, or both have errors with the same message. */
export function doOutcomesMatch(a: Outcome, b: Outcome): boolean {
  if ('value' in a) return 'value' in b && isDeepEqual(a.value, b.value);
  return 'error' in b && getErrorMessage(a.error) === getErrorMessage(b.error);
}

function captureOutcome<Value>(compute: () => Value): Outcome<Value> {
  try {
    return { value: compute() };
  } catch (error) {
    return { error };
  }
}

function unwrapOutcome<Value>(outcome: Outcome<Value>): Value {
  if ('error' in outcome) throw outcome.error;
  return outcome.value;
}

/** Calls the pure function `compute`. If `needsVerifiedExecution()`, two consecutive calls must match. */
export function computeVerified<Value>(compute: () => Value): Value {
  if (!needsVerifiedExecution()) return compute();
  for (let attempt = 0; attempt < MAX_VERIFICATION_ATTEMPTS; attempt++) {
    const outcome = captureOutcome(compute);
    if (doOutcomesMatch(outcome, captureOutcome(compute))) return unwrapOutcome(outcome);
  }
  throw createMismatchError();
}

/**
 * Returns a proxy that calls each method on both `primary` and `replica`, and throws WORKER_FAILED if
 * the outcomes differ. It is for stateful objects, whose calls cannot be retried.
 */
export function createVerifiedProxy<Target extends object>(
  primary: Target,
  replica: Target,
): Target {
  return new Proxy(primary, {
    get:
      (_, methodName) =>
      (...args: unknown[]): unknown => {
        const invokeOn = (target: Target): Outcome =>
          captureOutcome(
            () =>
              Reflect.apply(
                Reflect.get(target, methodName) as () => unknown,
                target,
                args,
              ) as unknown,
          );
        const outcome = invokeOn(primary);
        if (!doOutcomesMatch(outcome, invokeOn(replica))) throw createMismatchError();
        return unwrapOutcome(outcome);
      },
  });
}
