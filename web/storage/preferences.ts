import { effect, signal, type Signal } from '@preact/signals';

/** Returns a signal that is saved in `localStorage`, for a choice that applies to the whole device. */
export function createPreference(name: string, defaultValue: string): Signal<string> {
  const key = `eigennote.${name}`;
  const preference = signal(defaultValue);
  try {
    preference.value = localStorage.getItem(key) ?? defaultValue;
    effect(() => {
      if (preference.value === defaultValue) localStorage.removeItem(key);
      else localStorage.setItem(key, preference.value);
    });
  } catch {
    // Storage is blocked, so the preference lasts until the tab is closed.
  }
  return preference;
}
