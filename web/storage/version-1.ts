// Migrates a project from schema version 1 on every read. Later changes are stored as fields that
// override it, so its audio is never copied and its records are never rewritten.
import { toResult, type Note, type Score } from 'eigennote';
import { computeFingerprint, getRegion, pickDetectedNotes } from '../document/notes.js';
import type { Project } from '../document/project.js';

export interface SettingsV1 {
  name: string;
  sensitivity: number;
  shortestNote: number;
  /** Each item of `removed` is a note's start and pitch, separated by a space. */
  edits: { removed: string[]; added: Omit<Note, 'cents'>[] };
}

export interface MaterialV1 {
  audio: Blob;
  result: Score;
  stems: Blob[];
}

export function migrateVersion1(
  settings: SettingsV1,
  { audio, result, stems }: MaterialV1,
): Project {
  const { name, sensitivity, shortestNote, edits } = settings;
  const transcription = { id: 'v1', result: toResult(result) };
  const sourceIds = [...transcription.result.sources.keys()].map(String);
  const project: Project = {
    name,
    audio,
    transcription: { ...transcription, sourceIds },
    sensitivity,
    shortestNote,
  };
  // Version 1 did not store the notes that guided separation, so any correction outdates the stems.
  if (stems.length > 0)
    project.stems = {
      files: stems,
      transcriptionId: transcription.id,
      fingerprint: computeFingerprint(transcription.result.notes),
    };

  const removed = new Set(edits.removed);
  // Sensitivity 1 finds every removed note. The stored sensitivity then overrides its length.
  for (const note of [1, sensitivity].flatMap((level) =>
    pickDetectedNotes(transcription, { sensitivity: level }),
  )) {
    if (removed.has(`${note.start} ${note.pitch}`))
      project[`note:${note.id}`] = { replaces: getRegion(note), order: 0 };
  }
  edits.added.forEach((note, index) => {
    project[`note:added.${index}`] = { note: { ...note, cents: 0 }, order: index + 1 };
  });
  return project;
}
