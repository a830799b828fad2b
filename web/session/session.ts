import { signal } from '@preact/signals';
import { ProjectDocument } from '../document/document.js';
import type { EditorNote } from '../document/notes.js';
import { listFields, type Field, type Project } from '../document/project.js';
import { Saver } from '../storage/saver.js';

/** Provisional notes, shown while recording or transcribing. */
export interface Preview {
  notes: EditorNote[];
  /** The position in the audio up to which notes have been detected. */
  processedSeconds: number;
}

/** A project that is loaded in this tab, with its saver. */
export class Session {
  readonly document: ProjectDocument;
  readonly saver: Saver;
  readonly preview = signal<Preview>({ notes: [], processedSeconds: 0 });
  readonly openedAt = Date.now();
  /** Whether another tab holds the lock for the project's `pendingTask`. */
  readonly isAnalysedElsewhere = signal(false);
  /** Whether this tab is running the project's `pendingTask`, or waiting for its lock. */
  isAnalysing = false;
  readonly isRecording = signal(false);

  /** A `File` becomes unreadable if it is renamed on disk, so the stored copy replaces it. */
  readonly #onWritten = (fields: Field[]): void => {
    // If the read fails, the original remains in use.
    if (fields.includes('audio')) this.reloadFields(['audio']).catch(() => undefined);
  };

  constructor(
    readonly id: number,
    project: Project,
    isNew: boolean,
  ) {
    this.saver = new Saver(id, () => this.document.project, isNew, this.#onWritten);
    this.document = new ProjectDocument(project, (patch) => {
      this.saver.save(listFields(patch));
    });
  }

  /** Replaces `fields` with their stored values, except where this tab has unsaved changes. */
  async reloadFields(fields: Field[]): Promise<void> {
    this.document.receive(await this.saver.read(fields));
  }
}
