// Broadcasts database changes to the listeners in this tab and in all others.
import type { Field } from '../document/project.js';
import type { ProjectEntry } from './database.js';

export type StorageChange =
  | { kind: 'changed'; id: number; fields: Field[]; entry: ProjectEntry }
  | { kind: 'removed'; id: number }
  | { kind: 'dictionaries' };

type StorageListener = (change: StorageChange, isFromAnotherTab: boolean) => void;

const channel = new BroadcastChannel('eigennote');
const listeners: StorageListener[] = [];

channel.onmessage = ({ data }: MessageEvent<StorageChange>) => {
  for (const listener of listeners) listener(data, true);
};

export function addStorageListener(listener: StorageListener): void {
  listeners.push(listener);
}

export function broadcastChange(change: StorageChange): void {
  channel.postMessage(change);
  for (const listener of listeners) listener(change, false);
}
