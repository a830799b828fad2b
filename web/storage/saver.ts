import { signal } from '@preact/signals';
import {
  listFields,
  pickFields,
  type Field,
  type Patch,
  type Project,
} from '../document/project.js';
import { createEntry, readFields, writeFields } from './projects.js';

/** `stems-unsaved`: only the stems exceed the quota. `removed`: another tab deleted the project. */
export type SaveState = 'saved' | 'saving' | 'stems-unsaved' | 'full' | 'unavailable' | 'removed';

/** Tracks the unsaved fields of one project, and writes them as soon as possible. */
export class Saver {
  readonly state = signal<SaveState>('saved');
  readonly #id: number;
  readonly #getProject: () => Project;
  readonly #onWritten: (fields: Field[]) => void;
  /** Maps each unsaved field to the value of `#changeCount` at its last change. */
  readonly #dirtyFields = new Map<Field, number>();
  #changeCount = 0;
  #isNew: boolean;
  #isWriting = false;
  #lastFlush = Promise.resolve();
  #skipsStems = false;

  /** `onWritten` is called with the fields of each successful write. */
  constructor(
    id: number,
    getProject: () => Project,
    isNew: boolean,
    onWritten: (fields: Field[]) => void,
  ) {
    [this.#id, this.#getProject, this.#isNew, this.#onWritten] = [id, getProject, isNew, onWritten];
  }

  get hasUnsavedFields(): boolean {
    return this.#dirtyFields.size > 0;
  }

  /**
   * Marks `fields` as changed and starts a write. The first write of a new project has all fields.
   */
  save(fields: Field[]): void {
    this.#changeCount++;
    for (const field of this.#isNew ? [...fields, ...listFields(this.#getProject())] : fields)
      this.#dirtyFields.set(field, this.#changeCount);
    if (fields.includes('stems')) this.#skipsStems = false;
    if (!this.#isWriting) this.#lastFlush = this.#flush();
  }

  /** Resolves when the writes of all changes so far have succeeded or failed. */
  waitForWrites(): Promise<void> {
    return this.#lastFlush;
  }

  retry(): void {
    this.#skipsStems = false;
    if (this.hasUnsavedFields) this.save([]);
  }

  /** Suspends writes until `restore()` is called. */
  markRemoved(): void {
    this.state.value = 'removed';
  }

  restore(): void {
    [this.#isNew, this.state.value] = [true, 'saving'];
    this.save([]);
  }

  /** Reads the stored values of `fields`, except those that have unsaved changes in this tab. */
  async read(fields: Field[]): Promise<Patch> {
    const patch = await readFields(this.#id, fields);
    if (!patch) return {};
    // The project exists again, so another tab has restored it.
    if (this.state.value === 'removed') {
      this.state.value = 'saved';
      this.retry();
    }
    return pickFields(
      patch,
      fields.filter((field) => !this.#dirtyFields.has(field)),
    );
  }

  #listWritableFields(): Field[] {
    return [...this.#dirtyFields.keys()].filter((field) => field !== 'stems' || !this.#skipsStems);
  }

  async #flush(): Promise<void> {
    if (this.state.peek() === 'removed') return;
    this.#isWriting = true;
    if (this.state.peek() === 'saved') this.state.value = 'saving';
    let failureState: SaveState | undefined;
    let attemptedChangeCount = -1;
    // After a failure, retry only if there has been a change since the attempt.
    while (
      this.#listWritableFields().length > 0 &&
      !(failureState && attemptedChangeCount === this.#changeCount)
    ) {
      attemptedChangeCount = this.#changeCount;
      failureState = await this.#write(this.#listWritableFields());
      if (failureState === 'removed' || this.state.peek() === 'removed') break;
    }
    this.#isWriting = false;
    if (this.state.peek() !== 'removed')
      this.state.value = failureState ?? (this.hasUnsavedFields ? 'stems-unsaved' : 'saved');
  }

  /** Writes `fields`. Returns the failure state, or undefined if writing can continue. */
  async #write(fields: Field[]): Promise<SaveState | undefined> {
    const [project, writtenChangeCount] = [this.#getProject(), this.#changeCount];
    const stored = this.#skipsStems ? { ...project, stems: undefined } : project;
    try {
      const entry = createEntry(this.#id, stored, Date.now());
      if (!(await writeFields(entry, pickFields(project, fields), this.#isNew))) return 'removed';
    } catch (error) {
      // Stems are the largest field and can be recomputed, so they must not block the others.
      if (fields.includes('stems') && project.stems) {
        this.#skipsStems = true;
        return undefined;
      }
      return (error as Error).name === 'QuotaExceededError' ? 'full' : 'unavailable';
    }

    this.#isNew = false;
    for (const field of fields)
      if ((this.#dirtyFields.get(field) ?? 0) <= writtenChangeCount)
        this.#dirtyFields.delete(field);
    this.#onWritten(fields);
    return undefined;
  }
}
