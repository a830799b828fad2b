// The current screen. It is mirrored in the URL hash, so that a reload restores each tab's project.
import { effect, signal, untracked } from '@preact/signals';
import { analyseProject, transcribeProject } from './analysis.js';
import { findSession, loadSession, releaseIdleSessions } from './library.js';
import { isLocked } from './locks.js';
import { dismissNotice, runReportingErrors, showError } from './messages.js';
import type { Session } from './session.js';

export type Screen = 'loading' | 'start' | 'library' | Session;

export const screen = signal<Screen>('loading');

/**
 * The last visible project stays in memory, so its undo history survives a visit to the library.
 */
let lastOpenId: number | undefined;

export function getProjectHash(projectId: number): string {
  return `#work/${projectId}`;
}

function setScreen(next: Screen): void {
  if (typeof screen.value === 'object' && screen.value !== next) dismissNotice();
  screen.value = next;
  if (typeof next === 'object') lastOpenId = next.id;
  releaseIdleSessions(lastOpenId);
}

export function showSession(session: Session): void {
  if (location.hash !== getProjectHash(session.id))
    history.pushState(null, '', getProjectHash(session.id));
  setScreen(session);
}

export function showStart(): void {
  history.replaceState(null, '', '#');
  setScreen('start');
}

async function openProject(id: number): Promise<Session | undefined> {
  if (!findSession(id)?.isRecording.value && (await isLocked('take', id))) {
    showError('That take is still being recorded in another tab.');
    return undefined;
  }
  if (findSession(id)) return findSession(id);
  const session = await loadSession(id);
  if (!session) showError('That work is no longer on this device.');
  const { audio, transcription, pendingTask } = session?.document.project ?? {};
  if (session && audio && !transcription && !pendingTask) void transcribeProject(session);
  return session;
}

/** Shows the screen that `location.hash` names. */
export async function navigateToHash(): Promise<void> {
  const { hash } = location;
  const id = Number(/^#work\/(\d+)$/.exec(hash)?.[1]);
  if (!id) {
    setScreen(hash === '#library' ? 'library' : 'start');
    return;
  }
  const session = await runReportingErrors('Your saved work', () => openProject(id));
  if (location.hash !== hash) return;
  if (session) setScreen(session);
  else showStart();
}

// The visible project's task is resumed if it was interrupted, or when the tab that runs it closes.
effect(() => {
  const session = screen.value;
  if (typeof session === 'object' && session.document.pendingTask.value)
    untracked(() => void analyseProject(session));
});
