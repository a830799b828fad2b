import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { MaterialV1, SettingsV1 } from './version-1.js';

const SCHEMA_VERSION = 3;

/** The metadata that lists a project without reading its fields. */
export interface ProjectEntry {
  id: number;
  name: string;
  /** Milliseconds since the Unix epoch. */
  changedAt: number;
  bytes: number;
  /** In seconds. Undefined while the duration is unknown. */
  duration?: number;
  isUnkeptTake: boolean;
}

export interface SavedDictionary {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export interface Schema extends DBSchema {
  entries: { key: number; value: ProjectEntry };
  /** One record for each field, so that a tab writes only the fields that it changed. */
  fields: { key: [project: number, storedName: string]; value: unknown };
  /** The key is the creation time, in milliseconds since the Unix epoch. */
  dictionaries: { key: number; value: SavedDictionary };
  choices: { key: 'dictionary'; value: number };
  /** `settings` and `material` hold the projects that were saved at schema version 1. */
  settings: { key: number; value: SettingsV1 };
  material: { key: number; value: MaterialV1 };
}

let cachedConnection: Promise<IDBPDatabase<Schema>> | undefined;

async function openDatabase(): Promise<IDBPDatabase<Schema>> {
  const clearCache = (): void => {
    cachedConnection = undefined;
  };
  const connection = await openDB<Schema>('eigennote', SCHEMA_VERSION, {
    // The upgrade copies no records, so that it succeeds when the quota is exhausted.
    upgrade(database, oldVersion) {
      if (oldVersion < 1) {
        for (const name of ['settings', 'material', 'dictionaries', 'choices'] as const)
          database.createObjectStore(name);
      }
      if (oldVersion < 2) {
        database.createObjectStore('entries', { keyPath: 'id' });
        database.createObjectStore('fields');
      }
    },
    blocking() {
      connection.close();
      clearCache();
    },
    terminated: clearCache,
  });
  return connection;
}

/** Rejects if the browser blocks storage. The next call then retries. */
export function getDatabase(): Promise<IDBPDatabase<Schema>> {
  return (cachedConnection ??= openDatabase().catch((error: unknown) => {
    cachedConnection = undefined;
    throw error;
  }));
}
