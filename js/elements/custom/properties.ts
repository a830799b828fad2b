// Converts and validates property values. Each also takes its attribute's text, and throws BAD_OPTION.
import { EigennoteError, type Span } from 'eigennote';

/** `expected` completes `"name" must be …`. */
export function checkProperty(
  name: string,
  value: unknown,
  expected: string,
  isValid: boolean,
): void {
  if (isValid) return;
  const actual = typeof value === 'number' ? value : JSON.stringify(value);
  throw new EigennoteError('BAD_OPTION', `"${name}" must be ${expected}, not ${actual}.`);
}

export function splitList(text: string): string[] {
  return text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
}

export function toList<Item>(
  name: string,
  value: readonly Item[] | string | null | undefined,
): readonly (Item | string)[] {
  const list = typeof value === 'string' ? splitList(value) : (value ?? []);
  checkProperty(name, value, 'an array', Array.isArray(list));
  return list;
}

export function toNumber(name: string, value: number | string, min: number, max: number): number {
  const number = Number(value);
  checkProperty(name, value, `a number from ${min} to ${max}`, number >= min && number <= max);
  return number;
}

export function toSeconds(name: string, value: number): number {
  checkProperty(name, value, 'a finite number of seconds', Number.isFinite(value));
  return value;
}

export function toSpan(
  name: string,
  value: Span | string | null | undefined,
  minSeconds: number,
): Span | undefined {
  if (value === undefined || value === null) return undefined;
  const [start = NaN, end = NaN] =
    typeof value === 'string' ? splitList(value).map(Number) : [value.start, value.end];
  const isValid = start >= 0 && end - start >= minSeconds && end < Infinity;
  checkProperty(
    name,
    value,
    `a start and an end in seconds, at least ${minSeconds} apart`,
    isValid,
  );
  return { start, end };
}
