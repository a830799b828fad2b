// Validation of the public API's options objects.
import { closest, distance } from 'fastest-levenshtein';
import { EigennoteError } from './errors.js';

/** An unknown option within this edit distance of a valid one is reported as a likely typo. */
const MAX_TYPO_DISTANCE = 3;

/** A description of the valid values, which completes `"name" must be …`, and a predicate for them. */
export type Validator = readonly [expected: string, isValid: (value: unknown) => boolean];

/** A validator for every key of `Options`. */
export type Schema<Options> = Record<keyof Required<Options>, Validator>;

export function numberInRange(min: number, max: number): Validator {
  return [
    `a number from ${min} to ${max}`,
    (value) => typeof value === 'number' && value >= min && value <= max,
  ];
}

export function integerInRange(min: number, max: number): Validator {
  return [
    `an integer from ${min} to ${max}`,
    (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
  ];
}

export function oneOf(choices: readonly unknown[]): Validator {
  return [`one of ${choices.join(', ')}`, (value) => choices.includes(value)];
}

export const BOOLEAN_VALIDATOR: Validator = [
  'true or false',
  (value) => typeof value === 'boolean',
];
export const STRING_VALIDATOR: Validator = ['a string', (value) => typeof value === 'string'];
export const FUNCTION_VALIDATOR: Validator = ['a function', (value) => typeof value === 'function'];
export const SEED_VALIDATOR = /* @__PURE__ */ integerInRange(0, 2 ** 32 - 1);

// These two test properties, because `instanceof` fails for a value from another realm.
export const ABORT_SIGNAL_VALIDATOR: Validator = [
  'an AbortSignal',
  (value) => typeof (value as Partial<AbortSignal> | null)?.aborted === 'boolean',
];
export const FILE_VALIDATOR: Validator = [
  'bytes, a Blob, a URL or a path',
  (value) =>
    typeof value === 'string' ||
    ['byteLength', 'size', 'href', 'bytes'].some((key) => key in (Object(value) as object)),
];

/** Formats a value for an error message: a primitive literally, and an object by its type. */
export function formatValue(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value !== 'object' || value === null) return String(value);
  return `a value of type ${Object.prototype.toString.call(value).slice(8, -1)}`;
}

/**
 * Throws BAD_OPTION if a defined value of `options` fails its validator, or if a key is not in
 * `schema`: ignoring a misspelt option would give a wrong result.
 */
export function checkOptions<Options extends object>(
  options: Options,
  schema: Schema<Options>,
): void {
  const untyped: unknown = options;
  if (typeof untyped !== 'object' || untyped === null || Array.isArray(untyped)) {
    throw new EigennoteError(
      'BAD_OPTION',
      `The options must be an object, not ${formatValue(untyped)}.`,
    );
  }
  const validNames = Object.keys(schema);
  for (const [name, value] of Object.entries(untyped)) {
    if (!validNames.includes(name)) {
      throw new EigennoteError(
        'BAD_OPTION',
        `Unknown option "${name}". ${suggestOption(name, validNames)}`,
      );
    }
    const [expected, isValid] = schema[name as keyof Options];
    if (value !== undefined && !isValid(value)) {
      throw new EigennoteError(
        'BAD_OPTION',
        `"${name}" must be ${expected}, not ${formatValue(value)}.`,
      );
    }
  }
}

function suggestOption(unknownName: string, validNames: string[]): string {
  if (validNames.length === 0) return 'This function has no options.';
  const closestName = closest(unknownName, validNames);
  return distance(unknownName, closestName) <= MAX_TYPO_DISTANCE
    ? `Did you mean "${closestName}"?`
    : `The options are ${validNames.join(', ')}.`;
}
