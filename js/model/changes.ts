// Helpers for lists of `Change`, which are step functions of time.
import { findFloorIndex } from '../support/statistics.js';
import type { Change } from './types.js';

/** Returns a function from seconds to the value in effect. The first value also applies earlier. */
export function createChangeLookup<Value>(
  changes: Change<Value>[],
): (seconds: number) => Value | undefined {
  const times = changes.map(({ time }) => time);
  return (seconds) => changes[findFloorIndex(times, seconds)]?.value;
}

/** Removes each change whose value equals that of its predecessor. */
export function removeRepeatedChanges(changes: Change[]): Change[] {
  return changes.filter(({ value }, index) => value !== changes[index - 1]?.value);
}

/** Applies `parse` to each value, and omits the changes for which it returns undefined. */
export function parseChanges<Value>(
  changes: Change[],
  parse: (text: string) => Value | undefined,
): Change<Value>[] {
  return changes.flatMap(({ time, value: text }) => {
    const value = parse(text);
    return value === undefined ? [] : [{ time, value }];
  });
}
