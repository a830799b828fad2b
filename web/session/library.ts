// The list of projects, both stored and unsaved, and the sessions that are in memory.
import { computed, signal } from '@preact/signals';
import type { Project } from '../document/project.js';
import { addStorageListener } from '../storage/changes.js';
import type { ProjectEntry } from '../storage/database.js';
import { createEntry, deleteProject, listProjects, readProject } from '../storage/projects.js';
import { runReportingErrors } from './messages.js';
import { Session } from './session.js';
import { cancelProjectTasks, tasks } from './tasks.js';

/** The browser releases a deleted project's quota after a delay. */
const RETRY_DELAY_MILLISECONDS = 3000;

const sessions = signal<Session[]>([]);
export const isStorageBlocked = signal(false);

const storedEntries = signal<ProjectEntry[] | undefined>(undefined);
let lastId = 0;

/** All projects, most recently changed first. Undefined until the database has been read. */
export const entries = computed((): ProjectEntry[] | undefined => {
  const unstored = sessions.value
    .filter(({ id }) => !storedEntries.value?.some((entry) => entry.id === id))
    .filter(({ saver }) => saver.state.value !== 'saved' && saver.hasUnsavedFields)
    .map(({ id, document, openedAt }) => createEntry(id, document.project, openedAt));
  return (
    storedEntries.value &&
    [...unstored, ...storedEntries.value].sort((a, b) => b.changedAt - a.changedAt)
  );
});

export function hasUnsavedProjects(): boolean {
  return sessions.value.some(({ saver }) => saver.hasUnsavedFields);
}

export function findSession(id: number): Session | undefined {
  return sessions.value.find((session) => session.id === id);
}

export async function refreshEntries(): Promise<void> {
  const listed = await listProjects().catch(() => undefined);
  isStorageBlocked.value = !listed;
  storedEntries.value = listed ?? [];
}

function registerSession(session: Session): Session {
  sessions.value = [...sessions.value, session];
  return session;
}

/** Returns a unique timestamp, in milliseconds since the Unix epoch. */
export function createProjectId(): number {
  return (lastId = Math.max(lastId + 1, Date.now()));
}

/** Creates a session for a new project, which is first saved on its first change. */
export function createSession(project: Project, id = createProjectId()): Session {
  return registerSession(new Session(id, project, true));
}

export async function loadSession(id: number): Promise<Session | undefined> {
  const project = findSession(id) ? undefined : await readProject(id);
  return findSession(id) ?? (project && registerSession(new Session(id, project, false)));
}

/**
 * Drops every session except `retainedId` and those that are recording, unsaved or busy.
 */
export function releaseIdleSessions(retainedId: number | undefined): void {
  sessions.value = sessions.value.filter(
    ({ id, saver, isRecording, isAnalysing }) =>
      id === retainedId ||
      isRecording.value ||
      isAnalysing ||
      saver.hasUnsavedFields ||
      tasks.value.some(({ projectId }) => projectId === id),
  );
}

export async function renameProject(
  { id, name: oldName }: ProjectEntry,
  name: string,
): Promise<void> {
  const session = await runReportingErrors(oldName, () => loadSession(id));
  session?.document.run('Rename', { name });
}

export async function removeProject(id: number): Promise<void> {
  cancelProjectTasks(id);
  findSession(id)?.saver.markRemoved();
  sessions.value = sessions.value.filter((session) => session.id !== id);
  if (!isStorageBlocked.value) await runReportingErrors('Removing', () => deleteProject(id));
}

function retryAllSaves(): void {
  for (const { saver } of sessions.value) saver.retry();
}

addStorageListener((change, isFromAnotherTab) => {
  if (change.kind === 'dictionaries') return;
  const session = findSession(change.id);
  if (change.kind === 'removed') {
    session?.saver.markRemoved();
    retryAllSaves();
    setTimeout(retryAllSaves, RETRY_DELAY_MILLISECONDS);
  } else if (session && isFromAnotherTab) {
    void runReportingErrors(session.document.name.value, () => session.reloadFields(change.fields));
  }
  const others = storedEntries.value?.filter(({ id }) => id !== change.id);
  if (others) storedEntries.value = change.kind === 'changed' ? [...others, change.entry] : others;
});
