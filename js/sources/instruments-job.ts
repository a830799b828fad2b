// Resolves the instrument names that a user typed.
import { distance } from 'fastest-levenshtein';
import type { InstrumentType } from '#extras';
import type { Role } from '../model/types.js';
import { fetchAsset } from '../platform/fetch-asset.js';
import type { JobContext } from '../runtime/job-context.js';
import { loadExtras } from '../runtime/load-extras.js';
import { EigennoteError } from '../support/errors.js';
import { memoizeAsync } from '../support/memoize.js';

export type KnownInstrument = InstrumentType & { name: string };

/** The instrument index of a source whose instrument is unknown. */
const NO_INSTRUMENT = -1;

const INSTRUMENT_ALIASES = new Map([
  ['acoustic guitar', 'guitar'],
  ['nylon guitar', 'classical guitar'],
  ['grand piano', 'piano'],
  ['upright piano', 'piano'],
  ['keyboard', 'piano'],
  ['rhodes', 'electric piano'],
  ['electric bass', 'bass guitar'],
  ['contrabass', 'double bass'],
  ['violoncello', 'cello'],
  ['french horn', 'horn'],
  ['cor anglais', 'english horn'],
  ['vocals', 'voice'],
  ['vocal', 'voice'],
  ['singer', 'voice'],
  ['synth', 'sawtooth synth'],
]);

/** These names select the source with that role, whatever its instrument. */
const ROLES_BY_NAME = new Map<string, Role>([
  ['melody', 'melody'],
  ['bass', 'bass'],
  ['drums', 'drums'],
  ['drum kit', 'drums'],
]);

/** Exceeds any edit distance, so that names which contain the typed text are suggested first. */
const SUBSTRING_BONUS = 99;

function normaliseName(name: string): string {
  return name
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .trim();
}

/** Returns the index in `instruments` of `typedName` or of its alias, or −1. */
export function findInstrumentIndex(instruments: KnownInstrument[], typedName: string): number {
  const name = normaliseName(typedName);
  const names = instruments.map((instrument) => normaliseName(instrument.name));
  const spellings = [name, INSTRUMENT_ALIASES.get(name), name.replace(/\bsax$/, 'saxophone')];
  return names.indexOf(spellings.find((spelling) => names.includes(spelling ?? '')) ?? '');
}

function throwUnknownInstrument(instruments: KnownInstrument[], typedName: string): never {
  const name = normaliseName(typedName);
  const computeCost = (candidate: string): number =>
    distance(name, candidate) - (candidate.includes(name) ? SUBSTRING_BONUS : 0);
  const suggestions = [...instruments.map((instrument) => instrument.name), ...ROLES_BY_NAME.keys()]
    .sort((a, b) => computeCost(a) - computeCost(b))
    .slice(0, 3);
  const message = `Unknown instrument "${typedName}". The nearest are: ${suggestions.join(', ')}.`;
  throw new EigennoteError('BAD_OPTION', message);
}

const loadBuiltInEigeninstruments = /* @__PURE__ */ memoizeAsync(({ assets }: JobContext) =>
  fetchAsset(assets.eigeninstruments),
);

/**
 * Returns `userFile`, or else this thread's copy of the built-in file. Reading that for each call,
 * and cloning it between threads, would leave 1.6 MB of garbage each time.
 */
export async function loadEigeninstruments(
  context: JobContext,
  userFile?: Uint8Array,
): Promise<Uint8Array> {
  return userFile ?? loadBuiltInEigeninstruments(context);
}

/** The sources that the user requested, and the instruments that are available. */
export interface EnsembleSpec {
  /** The user's file, if any. `loadEigeninstruments` supplies the built-in one. */
  eigeninstruments?: Uint8Array;
  /** The instruments of that file. */
  instruments: KnownInstrument[];
  /** For each requested source, an index into `instruments`, or −1 if it has no instrument. */
  instrumentIndices: number[];
  /** For each requested source, its role if it was requested by role. */
  roles: (Role | undefined)[];
}

/**
 * Throws BAD_OPTION for an unknown name, before any audio is analysed. An undefined name requests a
 * source with neither instrument nor role.
 */
export async function resolveInstruments(
  context: JobContext,
  request: { names: (string | undefined)[]; eigeninstruments?: Uint8Array },
): Promise<EnsembleSpec> {
  const [extras, eigeninstruments] = await Promise.all([
    loadExtras(context),
    loadEigeninstruments(context, request.eigeninstruments),
  ]);
  const instruments = extras
    .listInstruments(eigeninstruments)
    .map(({ name, type }) => ({ ...type, name }));
  const instrumentIndices = request.names.map((name) =>
    name === undefined ? NO_INSTRUMENT : findInstrumentIndex(instruments, name),
  );
  const roles = request.names.map((name, index) =>
    name === undefined || instrumentIndices[index] !== NO_INSTRUMENT
      ? undefined
      : (ROLES_BY_NAME.get(normaliseName(name)) ?? throwUnknownInstrument(instruments, name)),
  );
  return { eigeninstruments: request.eigeninstruments, instruments, instrumentIndices, roles };
}
