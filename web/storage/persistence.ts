import { signal } from '@preact/signals';

/** Whether the browser has exempted the database from eviction. Undefined until it has answered. */
export const isStoragePersistent = signal<boolean | undefined>(undefined);

/** Reads the current state without prompting. An insecure context has no `navigator.storage`. */
export async function refreshPersistence(): Promise<void> {
  isStoragePersistent.value =
    isSecureContext && (await navigator.storage.persisted().catch(() => false));
}

export async function requestPersistence(): Promise<void> {
  isStoragePersistent.value =
    isSecureContext && (await navigator.storage.persist().catch(() => false));
}
