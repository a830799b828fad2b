// Validation of the scores that callers pass in.
import { EigennoteError } from '../support/errors.js';
import {
  BOOLEAN_VALIDATOR,
  numberInRange,
  STRING_VALIDATOR,
  integerInRange,
  oneOf,
  formatValue,
  type Validator,
} from '../support/options.js';
import { KEY_VALIDATOR } from './keys.js';
import { MAX_TEMPO_BPM, MAX_TIME_SECONDS, MIN_BEAT_SECONDS, MIN_TEMPO_BPM } from './limits.js';
import { ROLES, SOURCE_FAMILIES } from './sources.js';
import { MAX_BEATS_PER_BAR, METRE_VALIDATOR } from './time-signatures.js';
import type { Score, Span } from './types.js';

type FieldValidators = Record<string, Validator>;

function rejectValue(subject: string, expected: string, value: unknown): never {
  throw new EigennoteError(
    'BAD_NOTES',
    `${subject} must be ${expected}, not ${formatValue(value)}.`,
  );
}

function timeFrom(minSeconds = 0): Validator {
  return [
    `from ${minSeconds} to ${MAX_TIME_SECONDS} seconds`,
    (value) => typeof value === 'number' && value >= minSeconds && value <= MAX_TIME_SECONDS,
  ];
}

function optional([expected, isValid]: Validator): Validator {
  return [expected, (value) => value === undefined || isValid(value)];
}

function optionalListOf(
  itemDescription: string,
  isValidItem: (item: never, index: number, items: never[]) => boolean,
): Validator {
  return optional([
    `a list of ${itemDescription}`,
    // Unlike `every`, `findIndex` visits the holes of a sparse array.
    (value) =>
      Array.isArray(value) &&
      (value as never[]).findIndex((item, index, items) => !isValidItem(item, index, items)) < 0,
  ]);
}

function checkFields(
  item: object,
  validators: FieldValidators,
  formatSubject: (field: string) => string,
): void {
  for (const field in validators) {
    const value = item[field as never] as unknown;
    const [expected, isValid] = validators[field] as Validator;
    if (!isValid(value)) rejectValue(formatSubject(field), expected, value);
  }
}

/**
 * Validates each element of the list `listName`. `getDependentValidators` runs after `validators`,
 * so it can rely on the fields that they cover, and on the previous element.
 */
function checkItems<Item extends object>(
  listName: string,
  items: Item[] | undefined,
  validators: FieldValidators,
  getDependentValidators: (item: Item, previous?: Item) => FieldValidators = () => ({}),
): void {
  if (!Array.isArray(items)) rejectValue(`"${listName}"`, 'an array', items);
  for (const [index, item] of items.entries()) {
    if (Object(item) !== item) rejectValue(`${listName}[${index}]`, 'an object', item);
    const formatSubject = (field: string): string => `${listName}[${index}].${field}`;
    checkFields(item, validators, formatSubject);
    checkFields(item, getDependentValidators(item, items[index - 1]), formatSubject);
  }
}

/** Validates the fields other than `version`, `notes` and `sources`. */
function checkOptionalFields(score: Score): void {
  const { timeSignatures = [], keys = [], chords = [], pedal = [] } = score;
  const [, isTime] = timeFrom();
  const risingTimes = optionalListOf(
    'rising times',
    (time: number, index, times: number[]) =>
      isTime(time) && time > (times[index - 1] ?? -1) + MIN_BEAT_SECONDS,
  );
  const validators = {
    duration: optional(timeFrom()),
    range: optional([
      'an object with "start" and "end" in seconds',
      (value) => [(value as Span | null)?.start, (value as Span | null)?.end].every(isTime),
    ]),
    restStart: optional(timeFrom()),
    tuningCents: optional(numberInRange(-100, 100)),
    warnings: optionalListOf('strings', STRING_VALIDATOR[1]),
    tempo: optional(numberInRange(MIN_TEMPO_BPM, MAX_TEMPO_BPM)),
    metre: optional(integerInRange(1, MAX_BEATS_PER_BAR)),
    key: optional(KEY_VALIDATOR),
    swing: optional(BOOLEAN_VALIDATOR),
    beats: risingTimes,
    downbeats: risingTimes,
  };
  checkFields(score, validators, (field) => `"${field}"`);
  const requireTimeOrder = (_: unknown, previous?: { time: number }): FieldValidators => ({
    time: timeFrom(previous?.time),
  });
  checkItems('timeSignatures', timeSignatures, { value: METRE_VALIDATOR }, requireTimeOrder);
  checkItems('keys', keys, { value: KEY_VALIDATOR }, requireTimeOrder);
  const requireEndAfterStart = ({ start }: { start: number }): FieldValidators => ({
    end: timeFrom(start),
  });
  checkItems('pedal', pedal, { start: timeFrom() }, requireEndAfterStart);
  const chordValidators = {
    start: timeFrom(),
    label: STRING_VALIDATOR,
    name: STRING_VALIDATOR,
    confidence: optional(numberInRange(0, 1)),
  };
  checkItems('chords', chords, chordValidators, requireEndAfterStart);
}

/** Throws BAD_NOTES unless `version` is 1 or undefined. `subject` names the stored format. */
export function checkVersion(subject: string, version: unknown): void {
  if (version === undefined || version === 1) return;
  if (typeof version !== 'number' || version < 1)
    rejectValue(`The version of the ${subject}`, '1', version);
  const message = `The ${subject} is of version ${version}, from a newer eigennote. Upgrade to read it.`;
  throw new EigennoteError('BAD_NOTES', message);
}

/**
 * Throws BAD_NOTES, naming the first invalid field. Callers edit results, and a value out of range
 * would produce an invalid output file.
 */
export function checkScore(score: Score): void {
  const input: unknown = score;
  if (Object(input) !== input || Array.isArray(input))
    rejectValue('The notes', 'an object with "notes" and "sources"', input);
  checkVersion('transcription', score.version);
  if (!Array.isArray(score.notes)) rejectValue('"notes"', 'an array', score.notes);
  checkItems('sources', score.sources, {
    name: STRING_VALIDATOR,
    program: integerInRange(0, 127),
    instrument: optional(STRING_VALIDATOR),
    role: optional(oneOf(ROLES)),
    family: optional(oneOf(SOURCE_FAMILIES)),
    tuning: optional(STRING_VALIDATOR),
    capo: optional(integerInRange(0, 24)),
  });
  checkOptionalFields(score);
  const [, isSourceIndex] = integerInRange(0, score.sources.length - 1);
  const noteValidators: FieldValidators = {
    start: timeFrom(),
    pitch: integerInRange(0, 127),
    velocity: integerInRange(1, 127),
    confidence: optional(['a number', Number.isFinite]),
    cents: optional(['a number', Number.isFinite]),
    bend: optionalListOf('cents', Number.isFinite),
    string: optional(integerInRange(1, 12)),
    fret: optional(integerInRange(0, 36)),
    isLengthExact: optional(BOOLEAN_VALIDATOR),
    source: [`an index into "sources", which has ${score.sources.length}`, isSourceIndex],
  };
  checkItems('notes', score.notes, noteValidators, ({ start }) => {
    const timeFromStart = timeFrom(start);
    return { end: timeFromStart, release: optional(timeFromStart) };
  });
}
