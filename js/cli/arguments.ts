import { parseArgs } from 'node:util';
import type { Span } from '../model/types.js';
import { InputOptionError } from '../notes/range.js';
import { EigennoteError, getErrorMessage } from '../support/errors.js';
import type { Flag, Flags } from './flags.js';

/** Parsed flags, keyed by the camelCase name of the API option. The API validates the values. */
export type FlagValues = Record<string, unknown>;

/** An error in the command line itself, which gives exit code 2. */
export function createUsageError(message: string): EigennoteError {
  return new EigennoteError('BAD_OPTION', message);
}

export function isUsageError(error: unknown): boolean {
  return (
    error instanceof EigennoteError &&
    error.code === 'BAD_OPTION' &&
    !(error instanceof InputOptionError)
  );
}

/** Parses `START-END`. Each time is seconds, `m:ss` or `h:mm:ss`, and one may be omitted. */
function parseRange(name: string, rawValue: string): Partial<Span> {
  const time = String.raw`(?:(?:\d+:){0,2}\d+(?:\.\d+)?)?`;
  const [, start, end] = new RegExp(`^(${time})-(${time})$`).exec(rawValue.trim()) ?? [];
  if (!start && !end)
    throw createUsageError(`--${name} must be START-END, such as 1:05-1:40, not "${rawValue}".`);
  const toSeconds = (text?: string): number | undefined =>
    text ? text.split(':').reduce((sum, field) => 60 * sum + Number(field), 0) : undefined;
  return { start: toSeconds(start), end: toSeconds(end) };
}

function parseFlagValue(name: string, { kind }: Flag, rawValue: string | boolean): unknown {
  if (typeof rawValue === 'boolean' || kind === 'string') return rawValue;
  if (kind === 'range') return parseRange(name, rawValue);
  if (kind === 'list')
    return rawValue
      .split(',')
      .map((item) => item.trim())
      .filter(Boolean);
  if (kind === 'integer or string')
    return /^\s*\d+\s*$/.test(rawValue) ? Number(rawValue) : rawValue;
  if (rawValue.trim() === '' || Number.isNaN(Number(rawValue)))
    throw createUsageError(`--${name} must be a number, not "${rawValue}".`);
  return Number(rawValue);
}

/** Rewrites `--transpose -2` as `--transpose=-2`, because `parseArgs` would read -2 as a flag. */
function joinNegativeValues(args: string[], flags: Flags): string[] {
  const hasNegativeValue = (index: number): boolean => {
    const [, name = ''] = /^--(.+)/.exec(args[index] ?? '') ?? [];
    return (
      ['number', 'range'].includes(flags[name]?.kind ?? '') && /^-[\d.]/.test(args[index + 1] ?? '')
    );
  };
  return args.flatMap((arg, index) =>
    hasNegativeValue(index - 1)
      ? []
      : hasNegativeValue(index)
        ? `${arg}=${args[index + 1] ?? ''}`
        : arg,
  );
}

/** Splits a command's `args` into positional paths and the values of `flags`. `--no-x` sets `x` to false. */
export function parseArguments(
  args: string[],
  flags: Flags,
): { paths: string[]; values: FlagValues } {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { kind, short }]) => [
      name,
      {
        type: kind === 'boolean' ? ('boolean' as const) : ('string' as const),
        ...(short && { short }),
      },
    ]),
  );
  let parsed;
  try {
    parsed = parseArgs({ args: joinNegativeValues(args, flags), options, allowPositionals: true });
  } catch (error) {
    throw createUsageError(getErrorMessage(error).replace(/ To specify a positional.*/, ''));
  }
  const values: FlagValues = {};
  for (const [name, flag] of Object.entries(flags)) {
    const rawValue = parsed.values[name];
    if (rawValue === undefined) continue;
    const positiveName = name.replace(/^no-/, '');
    const optionName = positiveName.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    if (optionName in values)
      throw createUsageError(`Give only one of --${positiveName} and --no-${positiveName}.`);
    values[optionName] = name === positiveName ? parseFlagValue(name, flag, rawValue) : false;
  }
  return { paths: parsed.positionals, values };
}

/** One line of `--help` per flag. */
export function formatFlagHelp(flags: Flags): string {
  const formatUsage = (name: string, { short, placeholder }: Flag): string =>
    `${short ? `-${short}, ` : ''}--${name} ${placeholder ?? ''}`;
  return Object.entries(flags)
    .map(([name, flag]) => `  ${formatUsage(name, flag).padEnd(26)}${flag.help}`)
    .join('\n');
}
