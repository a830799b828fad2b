// Reads and writes projects. Each write is one transaction, so it is atomic.
import {
  assembleTake,
  getDuration,
  listFields,
  toPatch,
  type Field,
  type Patch,
  type Project,
} from '../document/project.js';
import { broadcastChange } from './changes.js';
import { getDatabase, type ProjectEntry } from './database.js';
import { requestPersistence } from './persistence.js';
import { assembleProject, fromStoredRecord, toStoredName, toStoredValue } from './stored-fields.js';
import { migrateVersion1 } from './version-1.js';

const STORES = ['entries', 'fields', 'settings', 'material'] as const;

/** The approximate stored size of a detected note and its candidate. */
const BYTES_PER_NOTE = 200;

const UNUSED_ID = 0;

function getFieldKeyRange(id: number): IDBKeyRange {
  return IDBKeyRange.bound([id], [id + 1], false, true);
}

export function createEntry(id: number, project: Project, changedAt: number): ProjectEntry {
  const { name, audio, transcription, stems } = project;
  const take = assembleTake(project);
  const files = [audio, take, ...(stems?.files ?? [])];
  const noteBytes = BYTES_PER_NOTE * (transcription?.result.notes.length ?? 0);
  const bytes = files.reduce((sum, file) => sum + (file?.size ?? 0), noteBytes);
  return {
    id,
    name,
    changedAt,
    bytes,
    duration: getDuration(project) || undefined,
    isUnkeptTake: !!take,
  };
}

export async function listProjects(): Promise<ProjectEntry[]> {
  const transaction = (await getDatabase()).transaction(STORES);
  const entries = await transaction.objectStore('entries').getAll();
  for (const id of await transaction.objectStore('material').getAllKeys()) {
    if (entries.some((entry) => entry.id === id)) continue;
    const settings = await transaction.objectStore('settings').get(id);
    const material = await transaction.objectStore('material').get(id);
    // At version 1 the id was the creation time.
    if (settings && material)
      entries.push(createEntry(id, migrateVersion1(settings, material), id));
  }
  return entries;
}

export async function readProject(id: number): Promise<Project | undefined> {
  const transaction = (await getDatabase()).transaction(STORES);
  const [entry, keys, values, settings, material] = await Promise.all([
    transaction.objectStore('entries').get(id),
    transaction.objectStore('fields').getAllKeys(getFieldKeyRange(id)),
    transaction.objectStore('fields').getAll(getFieldKeyRange(id)),
    transaction.objectStore('settings').get(id),
    transaction.objectStore('material').get(id),
  ]);
  const base = settings && material ? migrateVersion1(settings, material) : entry && { name: '' };
  return (
    base &&
    assembleProject(
      base,
      keys.map(([, name], index) => [name, values[index]]),
    )
  );
}

/** Returns undefined if the project has been deleted. */
export async function readFields(id: number, fields: Field[]): Promise<Patch | undefined> {
  const transaction = (await getDatabase()).transaction(['entries', 'fields']);
  const [entry, values] = await Promise.all([
    transaction.objectStore('entries').get(id),
    Promise.all(
      fields.map((field) => transaction.objectStore('fields').get([id, toStoredName(field)])),
    ),
  ]);
  return (
    entry &&
    toPatch(fields.map((field, index) => fromStoredRecord(toStoredName(field), values[index])))
  );
}

async function writeOnce(entry: ProjectEntry, patch: Patch, isNew: boolean): Promise<boolean> {
  const { id } = entry;
  const transaction = (await getDatabase()).transaction(STORES, 'readwrite');
  const write = async (): Promise<boolean> => {
    const isVersion1 = (await transaction.objectStore('material').count(id)) > 0;
    if (!isNew && !isVersion1 && (await transaction.objectStore('entries').count(id)) === 0)
      return false;
    const store = transaction.objectStore('fields');
    await Promise.all([
      // A cleared field is stored as undefined, to override the value migrated from version 1.
      ...listFields(patch).map((field) =>
        patch[field] === undefined && !isVersion1
          ? store.delete([id, toStoredName(field)])
          : store.put(toStoredValue(field, patch[field]), [id, toStoredName(field)]),
      ),
      transaction.objectStore('entries').put(entry),
    ]);
    return true;
  };
  const [isWritten] = await Promise.all([write(), transaction.done]);
  return isWritten;
}

/**
 * Refreshes the quota usage. Chromium can count a write twice, and counts a failed write until
 * another transaction commits.
 */
async function recountUsage(): Promise<void> {
  await (await getDatabase()).delete('entries', UNUSED_ID);
  if (isSecureContext) await navigator.storage.estimate();
}

/**
 * Writes `patch`, with one retry. Returns false without writing if the project was deleted and
 * `isNew` is false.
 */
export async function writeFields(
  entry: ProjectEntry,
  patch: Patch,
  isNew: boolean,
): Promise<boolean> {
  const tryWrite = (): Promise<boolean> =>
    writeOnce(entry, patch, isNew).catch(async (error: unknown) => {
      await recountUsage();
      throw error;
    });
  const isWritten = await tryWrite().catch(tryWrite);
  if (isWritten && isNew) void requestPersistence();
  if (isWritten)
    broadcastChange({ kind: 'changed', id: entry.id, fields: listFields(patch), entry });
  return isWritten;
}

export async function deleteProject(id: number): Promise<void> {
  const transaction = (await getDatabase()).transaction(STORES, 'readwrite');
  await Promise.all([
    transaction.done,
    ...STORES.map((name) =>
      transaction.objectStore(name).delete(name === 'fields' ? getFieldKeyRange(id) : id),
    ),
  ]);
  broadcastChange({ kind: 'removed', id });
}
