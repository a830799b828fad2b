import { ACTION_GROUPS, PLAYBACK_ACTIONS, type Action } from './actions.js';
import type { Editor } from './editor.js';

const KEY_NAMES: Record<string, string> = {
  ' ': 'Space',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  Ctrl: navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl',
};

/** Splits `shortcut` into the labels of its keys. */
export function formatKeyCaps(shortcut: string): string[] {
  return shortcut
    .split(/(?<=\w)\+/)
    .map((key) => KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key));
}

function getShortcut({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  // The modifiers that type a symbol depend on the keyboard layout, so they are ignored.
  const isSymbol = /^[^a-z]$/i.test(key);
  const modifiers = [
    (ctrlKey || metaKey) && !(isSymbol && altKey) && 'Ctrl',
    altKey && !isSymbol && 'Alt',
    shiftKey && !isSymbol && 'Shift',
  ];
  return [...modifiers.filter(Boolean), key.length === 1 ? key.toLowerCase() : key].join('+');
}

/** Returns whether the focused element has its own behaviour for this key. */
export function isHandledByTarget({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('dialog, input[type=text], input[type=number]')) return true;
  if (key === 'Enter') return target.matches('button, a, summary, select');
  if (key === ' ') return target.matches('input[type=checkbox]');
  return /^(Arrow|Home)/.test(key) && target.matches('input[type=range], select');
}

/** Calls the handler that `findHandler` returns for each key press, if any. Returns a disposer. */
export function listenForKeys(
  findHandler: (shortcut: string) => ((event: KeyboardEvent) => unknown) | undefined,
): () => void {
  const onKey = (event: KeyboardEvent): void => {
    const handler = isHandledByTarget(event) ? undefined : findHandler(getShortcut(event));
    if (!handler) return;
    event.preventDefault();
    handler(event);
  };
  addEventListener('keydown', onKey);
  return () => {
    removeEventListener('keydown', onKey);
  };
}

function listAvailableActions({ document, session }: Editor): Action[] {
  if (document.transcription.value) return Object.values(ACTION_GROUPS).flat();
  // Playback has no visible controls while recording or transcribing.
  return session.isRecording.value || document.pendingTask.value ? [] : [PLAYBACK_ACTIONS.play];
}

/** Runs the actions' keyboard shortcuts on `editor`. Returns a disposer. */
export function listenForShortcuts(editor: Editor): () => void {
  return listenForKeys((shortcut) => {
    const action = listAvailableActions(editor).find(({ keys }) => keys.includes(shortcut));
    return action && action.isEnabled?.(editor) !== false
      ? (event) => action.run(editor, event)
      : undefined;
  });
}
