import type { Validator } from '../support/options.js';

export const MAX_BEATS_PER_BAR = 32;

export interface TimeSignature {
  /** The numerator and denominator: 6 and 8 in 6/8. */
  count: number;
  unit: number;
  /** Units per felt beat: 3 in compound time (6/8, 9/8, 12/8), and otherwise 1. */
  unitsInBeat: number;
}

export const COMMON_TIME: TimeSignature = { count: 4, unit: 4, unitsInBeat: 1 };

/** Parses `6/8`, or a number of quarter notes. Returns undefined for any other value. */
export function parseTimeSignature(value: unknown): TimeSignature | undefined {
  if (typeof value !== 'number' && typeof value !== 'string') return undefined;
  const [, numerator, denominator = '4'] =
    /^\s*(\d+)\s*(?:\/\s*(1|2|4|8|16|32)\s*)?$/.exec(String(value)) ?? [];
  const [count, unit] = [Number(numerator), Number(denominator)];
  const unitsInBeat = unit >= 8 && count > 3 && count % 3 === 0 ? 3 : 1;
  const isValid = count >= 1 && count <= unitsInBeat * MAX_BEATS_PER_BAR;
  return isValid ? { count, unit, unitsInBeat } : undefined;
}

export function formatTimeSignature({ count, unit }: Omit<TimeSignature, 'unitsInBeat'>): string {
  return `${count}/${unit}`;
}

export function getBeatsPerBar({ count, unitsInBeat }: TimeSignature): number {
  return count / unitsInBeat;
}

export function getQuartersPerBeat({ unit, unitsInBeat }: TimeSignature): number {
  return (4 * unitsInBeat) / unit;
}

/** Returns the signature of a bar that has `beatCount` beats of the same note value. */
export function resizeTimeSignature(signature: TimeSignature, beatCount: number): TimeSignature {
  return { ...signature, count: beatCount * signature.unitsInBeat };
}

export const METRE_VALIDATOR: Validator = [
  `a number of beats from 1 to ${MAX_BEATS_PER_BAR}, or a time signature such as "6/8"`,
  (value) => !!parseTimeSignature(value),
];
