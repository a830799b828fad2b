import { computeMedian } from '../support/statistics.js';
import { getProgramFamily } from './general-midi.js';
import { compareByStartThenPitch } from './notes.js';
import type { Family, GivenNote, GivenSource, Role, Source } from './types.js';

/** The core receives a role or a family as an index into these lists. */
export const ROLES: readonly Role[] = ['melody', 'bass', 'harmony', 'drums'];
export const SOURCE_FAMILIES: readonly Family[] = [
  'piano',
  'plucked',
  'sustained',
  'sung',
  'drums',
  'mixed',
];

/** The single source of a recording whose notes were not assigned to instruments. */
export const DEFAULT_SOURCE: GivenSource = { name: 'music', program: 0 };

/** The mean polyphony from which a source plays chords. A legato line is slightly above 1. */
const MIN_HARMONY_POLYPHONY = 1.4;

/** C3. A monophonic source whose median pitch is lower is a bass. */
const MIN_MELODY_PITCH = 48;

/** Classifies the pitched notes of one source by their mean polyphony and median pitch. */
function inferRole(notes: GivenNote[]): Role {
  let [totalNoteSeconds, activeSeconds, latestEnd] = [0, 0, 0];
  for (const { start, end } of [...notes].sort(compareByStartThenPitch)) {
    totalNoteSeconds += end - start;
    activeSeconds += Math.max(0, end - Math.max(start, latestEnd));
    latestEnd = Math.max(latestEnd, end);
  }
  if (totalNoteSeconds >= MIN_HARMONY_POLYPHONY * activeSeconds) return 'harmony';
  return computeMedian(notes.map(({ pitch }) => pitch)) < MIN_MELODY_PITCH ? 'bass' : 'melody';
}

/**
 * Infers the family of a source that 0.1.0 stored or that a caller constructed. There, program 0
 * also means an unknown instrument, and only `release` on the notes identifies a piano.
 */
function inferFamily({ role, instrument, program }: GivenSource, notes: GivenNote[]): Family {
  if (role === 'drums') return 'drums';
  const releaseCount = notes.filter(({ release }) => release !== undefined).length;
  if (instrument === 'piano' || 2 * releaseCount > notes.length) return 'piano';
  const family = getProgramFamily(program);
  if (family !== 'piano') return family;
  return instrument === undefined ? 'mixed' : 'plucked';
}

/** Returns `source` with any missing `role` and `family` inferred from its `notes`. */
export function completeSource(source: GivenSource, notes: GivenNote[]): Source {
  const family = source.family ?? inferFamily(source, notes);
  const role = source.role ?? (family === 'drums' ? 'drums' : inferRole(notes));
  return { ...source, role, family };
}

/**
 * Adds a suffix to repeated names: `violin`, `violin-2`. Names become file names, so the comparison
 * ignores letter case, and `rest` is reserved for the residual stem.
 */
export function deduplicateNames(names: string[]): string[] {
  const usedNames = new Set(['rest']);
  return names.map((name) => {
    let uniqueName = name;
    for (let suffix = 2; usedNames.has(uniqueName.toLowerCase()); suffix++)
      uniqueName = `${name}-${suffix}`;
    usedNames.add(uniqueName.toLowerCase());
    return uniqueName;
  });
}
