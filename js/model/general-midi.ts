// General MIDI's program classes and drum channel. Programs and channels are zero-based.
import PROGRAM_CLASSES from '../../cpp/music/program_classes.json';
import type { Family, Source } from './types.js';

/** The drum channel, which musicians call channel 10. */
export const DRUM_CHANNEL = 9;

export type FrettedKind = 'guitar' | 'bass';

/** A row of the table that the core shares. Its range of programs ends where the next row's starts. */
type ProgramRange = [
  firstProgram: number,
  instrumentClass: string,
  family: Family,
  notation: FrettedKind | 'twoHanded' | '',
];

/** Grand piano, steel guitar, string ensemble and voice. A piano renders a mixture best. */
const DEFAULT_PROGRAMS = { piano: 0, plucked: 25, sustained: 48, sung: 53, mixed: 0, drums: 0 };
const FINGERED_BASS_PROGRAM = 33;

function findProgramRange(program: number): ProgramRange {
  return (PROGRAM_CLASSES as ProgramRange[]).findLast(
    ([first]) => first <= program,
  ) as ProgramRange;
}

export function getProgramFamily(program: number): Family {
  return findProgramRange(program)[2];
}

/** Returns undefined if `program` is neither a guitar nor a bass guitar. */
export function getProgramFrettedKind(program: number): FrettedKind | undefined {
  const notation = findProgramRange(program)[3];
  return notation === 'guitar' || notation === 'bass' ? notation : undefined;
}

/** Whether `program` is notated for two hands: keyboards, organs, accordions and the harp. */
export function isTwoHandedProgram(program: number): boolean {
  return findProgramRange(program)[3] === 'twoHanded';
}

/** Returns the program for a source of which only the family and role are known. */
export function getDefaultProgram({ family, role }: Pick<Source, 'family' | 'role'>): number {
  return family === 'plucked' && role === 'bass' ? FINGERED_BASS_PROGRAM : DEFAULT_PROGRAMS[family];
}
