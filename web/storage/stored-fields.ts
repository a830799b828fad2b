// Maps a project's fields to stored records, whose names cannot change.
import { applyPatch, toPatch, type Field, type Project, type Stems } from '../document/project.js';
import { migrateVersion2 } from './version-2.js';

export type StoredRecord = [storedName: string, value: unknown];

interface StoredStems extends Omit<Stems, 'transcriptionId'> {
  heardId: string;
}

const STORED_NAMES: [field: Field, storedName: string][] = [['transcription', 'heard']];

export function toStoredName(field: Field): string {
  return STORED_NAMES.find(([name]) => name === field)?.[1] ?? field;
}

export function toStoredValue(field: Field, value: unknown): unknown {
  if (field !== 'stems' || !value) return value;
  const { transcriptionId, ...stems } = value as Stems;
  return { ...stems, heardId: transcriptionId } satisfies StoredStems;
}

export function fromStoredRecord(storedName: string, value: unknown): [Field, unknown] {
  const field = STORED_NAMES.find(([, name]) => name === storedName)?.[0] ?? (storedName as Field);
  if (field !== 'stems' || !value) return [field, value];
  const { heardId, ...stems } = value as StoredStems;
  return [field, { ...stems, transcriptionId: heardId } satisfies Stems];
}

/** Returns the project that `records` of schema version 2 or later describe, as changes to `base`. */
export function assembleProject(base: Project, records: StoredRecord[]): Project {
  return migrateVersion2(
    applyPatch(base, toPatch(records.map((record) => fromStoredRecord(...record)))),
  );
}
