// Creates projects from the user's files and from the bundled examples.
import { analyseNotes, decodeAudio } from 'eigennote';
import { adoptTranscription } from '../document/adopt-transcription.js';
import type { Ensemble, Patch } from '../document/project.js';
import { isArchive } from '../storage/archive.js';
import { transcribeProject } from './analysis.js';
import { importArchive } from './backup.js';
import { stripMediaExtension } from './format.js';
import { createSession, loadSession } from './library.js';
import { clearErrors, runReportingErrors } from './messages.js';
import { getProjectHash, showSession } from './screen.js';

export interface Example {
  /** A fixed project id, so that the example is stored once. Other ids are timestamps. */
  id: number;
  name: string;
  kind: string;
  url: URL;
  ensemble?: Ensemble;
}

export const EXAMPLES: Example[] = [
  {
    id: 1,
    name: 'Prelude in C',
    kind: 'Piano example',
    url: new URL('../../examples/prelude.mp3', import.meta.url),
  },
  {
    id: 2,
    name: 'Minuet in G',
    kind: 'Duet example',
    url: new URL('../../examples/minuet.mp3', import.meta.url),
    ensemble: { instruments: ['flute', 'cello'] },
  },
  {
    id: 3,
    name: 'Eight bars in C',
    kind: 'Band example',
    url: new URL('../../examples/band.mp3', import.meta.url),
  },
];

/** A larger file is not copied when it is opened, because some browsers hold blobs in memory. */
const MAX_COPIED_BYTES = 256_000_000;

/**
 * Returns a copy of `file` that stays readable if the original is renamed. The session later reads
 * the stored copy, but in a private window that is only a reference to the original.
 */
async function copyFile(file: File): Promise<File> {
  if (file.size > MAX_COPIED_BYTES) return file;
  return new File([await file.arrayBuffer()], file.name, { type: file.type });
}

/** Whether `file` starts as MIDI, as a ZIP archive (.mxl), or as XML in UTF-8 or UTF-16. */
async function isNotesFile(file: Blob): Promise<boolean> {
  const header = new TextDecoder('latin1').decode(await file.slice(0, 64).arrayBuffer());
  return /^(MThd|RIFF.{4}RMID|PK|(ï»¿|ÿþ|þÿ)?[\s\0]*<)/s.test(header);
}

async function openArchive(file: File): Promise<void> {
  const [firstId, ...otherIds] = await importArchive(file);
  location.hash = firstId && otherIds.length === 0 ? getProjectHash(firstId) : '#library';
}

/** Rejects if `file` is unreadable, before a project is created for it. */
async function openMediaFile(file: File): Promise<void> {
  const name = stripMediaExtension(file.name);
  const content: Patch = (await isNotesFile(file))
    ? adoptTranscription({ name }, await analyseNotes(file))
    : { audio: file, audioDuration: (await decodeAudio(file)).duration };
  const session = createSession({ name, ...content });
  if (content.audio) void transcribeProject(session);
  else session.saver.save([]);
  showSession(session);
}

/** Adds each readable file to the library, and shows the last one. */
export async function openFiles(files: File[]): Promise<void> {
  clearErrors();
  for (const file of files)
    await runReportingErrors(file.name, async () => {
      const copy = await copyFile(file);
      await ((await isArchive(copy)) ? openArchive(copy) : openMediaFile(copy));
    });
}

export async function openExample({ id, name, url, ensemble }: Example): Promise<void> {
  clearErrors();
  await runReportingErrors(name, async () => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`The server answered with status ${response.status}.`);
    const audio = await response.blob();
    // An example must open even if storage is blocked.
    const session = (await loadSession(id).catch(() => undefined)) ?? createSession({ name }, id);
    if (!session.document.audio.value) session.document.set({ audio });
    const { transcription, pendingTask } = session.document.project;
    if (!transcription && !pendingTask) void transcribeProject(session, ensemble);
    showSession(session);
  });
}
