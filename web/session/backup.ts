// Saves projects to an `.eigennote` file, and adds such a file's content to the library.
import { toResult } from 'eigennote';
import { formatCount } from '../../js/elements/format.js';
import { ProjectDocument } from '../document/document.js';
import type { Project } from '../document/project.js';
import {
  DAMAGED_ARCHIVE_MESSAGE,
  readArchive,
  writeArchive,
  type ArchivedProject,
} from '../storage/archive.js';
import type { ProjectEntry } from '../storage/database.js';
import { writeDictionary, type Dictionary } from '../storage/dictionaries.js';
import { createEntry, readProject, writeFields } from '../storage/projects.js';
import { dictionaries } from './dictionaries.js';
import { downloadFile } from './download.js';
import { createProjectId, createSession, entries, findSession, refreshEntries } from './library.js';
import { runReportingErrors, showNotice } from './messages.js';
import type { Session } from './session.js';

async function saveArchive(
  fileName: string,
  projectEntries: Pick<ProjectEntry, 'id' | 'changedAt'>[],
  savedDictionaries: Dictionary[] = [],
): Promise<void> {
  await runReportingErrors('Saving to a file', async () => {
    const projects: ArchivedProject[] = [];
    for (const { id, changedAt } of projectEntries) {
      // An open session can have changes that are not in the database.
      const project = findSession(id)?.document.project ?? (await readProject(id));
      if (project) projects.push({ id, changedAt, project });
    }
    downloadFile(
      `${fileName}.eigennote`,
      writeArchive({ projects, dictionaries: savedDictionaries }),
    );
  });
}

function findEntry(projectId: number): ProjectEntry | undefined {
  return entries.value?.find(({ id }) => id === projectId);
}

export function saveProjectToFile({ id, document, saver }: Session): Promise<void> {
  const changedAt = (saver.hasUnsavedFields ? undefined : findEntry(id)?.changedAt) ?? Date.now();
  return saveArchive(document.name.value, [{ id, changedAt }]);
}

export function saveLibraryToFile(): Promise<void> {
  const date = new Date().toISOString().slice(0, 'YYYY-MM-DD'.length);
  return saveArchive(`Library ${date}`, entries.value ?? [], dictionaries.value.all);
}

/** Throws if the notes or the grid of `project` are invalid. */
function validateProject(project: Project): void {
  try {
    const score = new ProjectDocument(project).score.value;
    if (score) toResult(score);
  } catch (cause) {
    throw new Error(DAMAGED_ARCHIVE_MESSAGE, { cause });
  }
}

/** Returns the project's id in the library. It never overwrites a project that differs from it. */
async function importProject({ id, changedAt, project }: ArchivedProject): Promise<number> {
  const existing = findEntry(id);
  if (existing?.changedAt === changedAt) return id;
  const isIdTaken = !!existing || !!findSession(id) || !(Number.isSafeInteger(id) && id > 0);
  const newId = isIdTaken ? createProjectId() : id;
  const imported =
    existing?.name === project.name
      ? { ...project, name: `${project.name} (from a file)` }
      : project;
  try {
    await writeFields(createEntry(newId, imported, changedAt), imported, true);
  } catch {
    // The session keeps the project open, and reports why it is not saved.
    createSession(imported, newId).saver.save([]);
  }
  return newId;
}

/** Adds the projects and dictionaries in `file` to the library, and returns the projects' ids. */
export async function importArchive(file: Blob): Promise<number[]> {
  const archive = await readArchive(file);
  for (const { project } of archive.projects) validateProject(project);
  await refreshEntries();
  const ids: number[] = [];
  for (const archived of archive.projects) ids.push(await importProject(archived));
  for (const dictionary of archive.dictionaries)
    if (!dictionaries.value.all.some(({ id }) => id === dictionary.id))
      await runReportingErrors(dictionary.name, () => writeDictionary(dictionary));
  if (ids.length !== 1)
    showNotice(`The library has the ${formatCount(ids.length, 'work')} of this file.`);
  return ids;
}
