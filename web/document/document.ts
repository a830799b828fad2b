import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Transcription } from 'eigennote';
import type { Content, Setting } from '../../js/elements/content.js';
import { computeGains } from '../../js/elements/mixer.js';
import { applySourceNames } from '../../js/elements/source-names.js';
import { BeatTimeline } from '../../js/elements/timeline.js';
import { extendGrid, extractGrid } from './grid.js';
import {
  computeFingerprint,
  computeVisibleNotes,
  pickDetectedNotes,
  toLibraryNote,
} from './notes.js';
import {
  applyPatch,
  assembleTake,
  DEFAULT_SETTINGS,
  getDuration,
  listCorrections,
  listFields,
  pickFields,
  toPatch,
  type Field,
  type GridState,
  type Patch,
  type Project,
  type Settings,
} from './project.js';
import { listChannels, listCustomNames } from './sources.js';

/** Changes of one gesture merge into one undo step until it pauses for this long. */
const GESTURE_TIMEOUT_MILLISECONDS = 1000;

interface HistoryStep {
  label: string;
  /** The field values on the other side of this step. */
  patch: Patch;
}

/** Like `computed`, but keeps the previous array while `isEqual` holds for all of its items. */
function computeStableArray<Item>(
  compute: () => Item[],
  isEqual: (a: Item, b?: Item) => boolean = Object.is,
): ReadonlySignal<Item[]> {
  let previous: Item[] = [];
  return computed(() => {
    const current = compute();
    const isSame =
      current.length === previous.length &&
      current.every((item, index) => isEqual(item, previous[index]));
    return isSame ? previous : (previous = current);
  });
}

/** A project, its undo history and its derived state, as signals shared by views and exports. */
export class ProjectDocument {
  readonly #project = signal<Project>({ name: '' });
  readonly #undoStack = signal<HistoryStep[]>([]);
  readonly #redoStack = signal<HistoryStep[]>([]);
  readonly #onChange: (patch: Patch) => void;
  #gesture?: { name: string; time: number };

  readonly name = this.selectField('name');
  readonly audio = this.selectField('audio');
  readonly transcription = this.selectField('transcription');
  readonly sensitivity = this.selectField('sensitivity');
  readonly shortestNote = this.selectField('shortestNote');
  readonly #grid = this.selectField('grid');
  readonly #pedal = this.selectField('pedal');
  readonly #gridConstraints = this.selectField('gridConstraints');
  readonly #extendedDuration = this.selectField('extendedDuration');
  readonly #stems = this.selectField('stems');

  readonly pendingTask = this.selectField('pendingTask');
  readonly duration = computed(() => getDuration(this.#project.value));

  readonly #takeSize = computed(() => assembleTake(this.#project.value)?.size);
  /** The audio, or else the pending take. It keeps its identity until a chunk is added. */
  readonly playableAudio = computed(
    () =>
      this.audio.value ?? (this.#takeSize.value ? assembleTake(this.#project.peek()) : undefined),
  );

  readonly undoLabel = computed(() => this.#undoStack.value.at(-1)?.label);
  readonly redoLabel = computed(() => this.#redoStack.value.at(-1)?.label);

  /** Keeps its identity until a correction changes, so a fader move does not recompute `notes`. */
  readonly #corrections = computeStableArray(
    () => listCorrections(this.#project.value),
    (a, b) => a[1] === b?.[1],
  );
  readonly #customNames = computeStableArray(() => listCustomNames(this.#project.value));

  readonly #detectedNotes = computed(() => {
    const pickOptions = {
      sensitivity: this.sensitivity.value,
      shortestNote: this.shortestNote.value,
    };
    return this.transcription.value ? pickDetectedNotes(this.transcription.value, pickOptions) : [];
  });

  readonly notes = computed(() =>
    this.transcription.value
      ? computeVisibleNotes(
          this.transcription.value,
          this.#detectedNotes.value,
          this.#corrections.value,
          this.#pedal.value,
        )
      : [],
  );

  readonly pedal = computed(
    () => this.#pedal.value ?? this.transcription.value?.result.pedal ?? [],
  );
  readonly grid = computed(() => {
    const result = this.transcription.value?.result;
    const grid = this.#grid.value ?? (result && extractGrid(result));
    const duration = this.#extendedDuration.value;
    return grid && duration ? extendGrid(grid, duration) : grid;
  });
  readonly gridState = computed(
    (): GridState | undefined =>
      this.grid.value && {
        grid: this.grid.value,
        gridConstraints: this.#gridConstraints.value ?? {},
      },
  );
  readonly sources = computed(() =>
    applySourceNames(this.transcription.value?.result.sources ?? [], this.#customNames.value),
  );
  readonly channels = computeStableArray(
    () => listChannels(this.#project.value),
    (a, b) => a.level === b?.level && a.isMuted === b.isMuted && a.isSolo === b.isSolo,
  );
  readonly gains = computed(() => computeGains(this.channels.value));

  /** Bar numbers depend only on the first onset, so other edits do not recompute `timeline`. */
  readonly #firstOnset = computed(() => this.notes.value[0]?.start);

  readonly timeline = computed(() => {
    const [grid, transcription, start] = [
      this.grid.value,
      this.transcription.value,
      this.#firstOnset.value,
    ];
    if (!grid || !transcription) return undefined;
    const [{ sources }, duration] = [transcription.result, this.duration.value];
    const notes =
      start === undefined ? [] : [{ start, end: start, pitch: 0, velocity: 1, source: 0 }];
    return new BeatTimeline({ ...grid, sources, duration, notes });
  });

  /** The corrected transcription, which is the input of every export. */
  readonly score = computed(
    (): Transcription | undefined =>
      this.transcription.value && {
        ...this.transcription.value.result,
        ...this.grid.value,
        pedal: this.pedal.value,
        duration: this.duration.value,
        sources: this.sources.value,
        notes: this.notes.value.map(toLibraryNote),
        analysis: undefined,
      },
  );

  readonly stems = computed(() =>
    this.#stems.value?.transcriptionId === this.transcription.value?.id
      ? this.#stems.value
      : undefined,
  );
  readonly areStemsOutdated = computed(
    () =>
      !!this.stems.value && this.stems.value.fingerprint !== computeFingerprint(this.notes.value),
  );

  readonly content: Content = {
    transcriptionId: computed(() => this.transcription.value?.id),
    duration: this.duration,
    recording: this.playableAudio,
    stems: computed(() => this.stems.value?.files),
    notes: this.notes,
    sources: this.sources,
    gains: this.gains,
    tuningCents: computed(() => this.transcription.value?.result.tuningCents ?? 0),
    grid: this.grid,
    timeline: this.timeline,
    pedal: this.pedal,
  };

  /** `onChange` is called with every local change, so that it can be saved. */
  constructor(project: Project, onChange: (patch: Patch) => void = () => undefined) {
    this.#project.value = project;
    this.#onChange = onChange;
  }

  get project(): Project {
    return this.#project.value;
  }

  selectField<Name extends Field>(name: Name): ReadonlySignal<Project[Name]> {
    return computed(() => this.#project.value[name]);
  }

  /** Returns a setting that is saved when it is assigned. */
  bindSetting<Name extends keyof Settings>(name: Name): Setting<Settings[Name]> {
    const stored = this.selectField(name) as ReadonlySignal<Settings[Name] | undefined>;
    const save = (value: Settings[Name]): void => {
      if (value !== stored.peek()) this.set(toPatch([[name, value]]));
    };
    return {
      get value() {
        return stored.value ?? DEFAULT_SETTINGS[name];
      },
      set value(value) {
        save(value);
      },
    };
  }

  /** Applies `patch` as an undo step. Rapid changes with the same `gesture` merge into one step. */
  run(label: string, patch: Patch, gesture?: string): void {
    if (listFields(patch).length === 0) return;
    const time = performance.now();
    const continuesGesture =
      !!this.#gesture &&
      this.#gesture.name === gesture &&
      time - this.#gesture.time < GESTURE_TIMEOUT_MILLISECONDS;
    this.#gesture = gesture === undefined ? undefined : { name: gesture, time };
    const undoStack = [...this.#undoStack.value];
    const inversePatch = {
      ...pickFields(this.project, listFields(patch)),
      ...(continuesGesture && undoStack.pop()?.patch),
    };
    batch(() => {
      this.#undoStack.value = [...undoStack, { label, patch: inversePatch }];
      this.#redoStack.value = [];
      this.set(patch);
    });
  }

  /** Applies and saves `patch` without an undo step. */
  set(patch: Patch): void {
    this.#apply(patch);
    this.#onChange(patch);
  }

  /**
   * Applies values that are already stored. Their fields are removed from the history, so that undo
   * and redo never overwrite a later change from another tab.
   */
  receive(patch: Patch): void {
    const omitReceivedFields = (step: HistoryStep): HistoryStep[] => {
      const fields = listFields(step.patch).filter((field) => !(field in patch));
      return fields.length > 0 ? [{ ...step, patch: pickFields(step.patch, fields) }] : [];
    };
    batch(() => {
      for (const stack of [this.#undoStack, this.#redoStack])
        stack.value = stack.peek().flatMap(omitReceivedFields);
      this.#apply(patch);
    });
  }

  undo(): void {
    this.#applyHistoryStep('back');
  }

  redo(): void {
    this.#applyHistoryStep('forward');
  }

  #apply(patch: Patch): void {
    this.#project.value = applyPatch(this.#project.peek(), patch);
  }

  #applyHistoryStep(direction: 'back' | 'forward'): void {
    const [from, to] =
      direction === 'back'
        ? [this.#undoStack, this.#redoStack]
        : [this.#redoStack, this.#undoStack];
    const step = from.value.at(-1);
    if (!step) return;
    this.#gesture = undefined;
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [
        ...to.value,
        { ...step, patch: pickFields(this.project, listFields(step.patch)) },
      ];
      this.set(step.patch);
    });
  }
}
