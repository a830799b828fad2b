import { broadcastChange } from './changes.js';
import { getDatabase, type SavedDictionary } from './database.js';

export interface Dictionary extends SavedDictionary {
  /** The creation time, in milliseconds since the Unix epoch. */
  id: number;
}

/** Returns all dictionaries, newest first, and the id of the selected one. */
export async function readDictionaries(): Promise<{ all: Dictionary[]; selectedId?: number }> {
  const transaction = (await getDatabase()).transaction(['dictionaries', 'choices']);
  const [ids, values, selectedId] = await Promise.all([
    transaction.objectStore('dictionaries').getAllKeys(),
    transaction.objectStore('dictionaries').getAll(),
    transaction.objectStore('choices').get('dictionary'),
  ]);
  return {
    all: values.map((value, index) => ({ ...value, id: ids[index] ?? 0 })).reverse(),
    selectedId,
  };
}

export async function writeDictionary({ id, ...dictionary }: Dictionary): Promise<void> {
  await (await getDatabase()).put('dictionaries', dictionary, id);
  broadcastChange({ kind: 'dictionaries' });
}

export async function removeDictionary(id: number): Promise<void> {
  await (await getDatabase()).delete('dictionaries', id);
  broadcastChange({ kind: 'dictionaries' });
}

/** An `id` that matches no dictionary selects the built-in one. */
export async function selectDictionary(id: number): Promise<void> {
  await (await getDatabase()).put('choices', id, 'dictionary');
  broadcastChange({ kind: 'dictionaries' });
}
