import { batch, computed, effect, signal } from '@preact/signals';
import type { Note, SheetOptions, Span, Spectrogram } from 'eigennote';
import type { Setting } from '../../js/elements/content.js';
import { formatCount } from '../../js/elements/format.js';
import type { Transport } from '../../js/elements/playback/transport.js';
import { RollModel } from '../../js/elements/roll/roll-model.js';
import type { Viewport } from '../../js/elements/roll/viewport.js';
import type { ProjectDocument } from '../document/document.js';
import type { EditorNote } from '../document/notes.js';
import {
  addNotes,
  findCoincidentNote,
  listPatchedNoteIds,
  moveNotes,
  pasteNotes,
  preserveOverlappedNotes,
} from '../document/note-commands.js';
import { replacePress } from '../document/pedal.js';
import type { GridState, Patch, Settings } from '../document/project.js';
import { transposeGrid } from '../document/transposition.js';
import { createTransport } from '../playback/create-transport.js';
import { connectMediaKeys } from '../playback/media-keys.js';
import { dismissNotice, showNotice } from '../session/messages.js';
import type { Session } from '../session/session.js';

const DEFAULT_VELOCITY = 80;

/** While notes are being detected, the cursor stays at this fraction of the view's width. */
const PREVIEW_CURSOR_FRACTION = 0.85;

export type ViewName = 'Piano roll' | 'Score' | 'Chords' | 'Practice' | 'Method';
export type Panel = 'Players' | 'Notes' | 'Bars' | 'Export';

/** A drag in progress, which the roll draws. The project changes only on drop. */
export type DragPreview =
  | { kind: 'move'; seconds: number; steps: number; isDrum: boolean }
  | { kind: 'resize'; seconds: number }
  | { kind: 'box'; left: number; top: number; right: number; bottom: number }
  | { kind: 'pedal'; pedal: Span[] }
  | { kind: 'bar line'; seconds: number };

/** The studio's transient UI state for one project: view, selection, zoom and transport. */
export class Editor {
  readonly document: ProjectDocument;
  readonly transport: Transport;
  readonly roll: RollModel<EditorNote>;
  readonly viewport: Viewport;

  readonly view = signal<ViewName>('Piano roll');
  readonly panel = signal<Panel>('Players');
  readonly selectedIds = signal<ReadonlySet<string>>(new Set());
  readonly selectedPress = signal<Span | undefined>(undefined);
  readonly dragPreview = signal<DragPreview | undefined>(undefined);
  readonly snap: Setting<number>;
  /** Makes touch input draw a selection box and extend the selection, like a mouse with Shift. */
  readonly isMultiSelectMode = signal(false);
  readonly spectrogram = signal<Spectrogram | undefined>(undefined);
  readonly isPrintRequested = signal(false);
  readonly selectedSheetOptions: Setting<SheetOptions>;
  readonly chartOptions: Setting<Settings['chartOptions']>;

  /** Omits `parts` if it refers to a source that a new transcription no longer has. */
  readonly sheetOptions = computed((): SheetOptions => {
    const options = this.selectedSheetOptions.value;
    const hasMissingPart = options.parts?.some((part) => !this.document.sources.value[part]);
    return hasMissingPart ? { ...options, parts: undefined } : options;
  });

  readonly notes = computed(() =>
    this.document.transcription.value
      ? this.document.notes.value
      : this.session.preview.value.notes,
  );
  readonly cursor = computed(() =>
    this.document.transcription.value ||
    !(this.session.isRecording.value || this.document.pendingTask.value)
      ? this.transport.position.value
      : this.session.preview.value.processedSeconds,
  );
  readonly selected = computed(() => {
    const ids = this.selectedIds.value;
    return ids.size > 0 ? this.notes.value.filter(({ id }) => ids.has(id)) : [];
  });

  readonly #disposers: (() => void)[];

  constructor(readonly session: Session) {
    const { document, preview } = session;
    this.document = document;
    this.snap = document.bindSetting('snap');
    this.selectedSheetOptions = document.bindSetting('sheetOptions');
    this.chartOptions = document.bindSetting('chartOptions');
    this.transport = createTransport(document.content, (name) => document.bindSetting(name));
    this.roll = new RollModel(document.content, this.transport, this.notes, this.cursor);
    this.viewport = this.roll.viewport;
    this.#disposers = [
      this.transport.dispose.bind(this.transport),
      connectMediaKeys(this.transport, () => document.name.value),
      this.roll.followCursor(),
      effect(() => {
        const from =
          preview.value.processedSeconds - PREVIEW_CURSOR_FRACTION * this.viewport.view.span;
        if (!document.transcription.peek()) this.viewport.scrollTo(from);
      }),
    ];
  }

  dispose(): void {
    for (const dispose of this.#disposers) dispose();
  }

  select(notes: EditorNote[]): void {
    this.selectedIds.value = new Set(notes.map(({ id }) => id));
    this.selectedPress.value = undefined;
  }

  /**
   * Applies a note command's `patch` as an undo step, and selects the notes that it adds or
   * changes.
   */
  edit(label: string, patch: Patch, gesture?: string): void {
    if (Object.keys(patch).length === 0) return;
    const previousNotes = this.notes.value;
    const patchedIds = listPatchedNoteIds(patch);
    batch(() => {
      this.document.run(label, preserveOverlappedNotes(patch, previousNotes), gesture);
      this.selectedIds.value = new Set(patchedIds);
      this.selectedPress.value = undefined;
    });
    const untouchedIds = previousNotes.map(({ id }) => id).filter((id) => !(`note:${id}` in patch));
    this.#reportHiddenNotes([...untouchedIds, ...patchedIds]);
  }

  /**
   * Moves the selection by `seconds` and `steps`, as `RollLayout.getShiftedPitch()` defines them.
   * Transposing every pitched note also transposes the keys and chords.
   */
  moveSelection(label: string, seconds: number, steps: number, shiftsDrums: boolean): void {
    const [layout, selected, state] = [
      this.viewport.layout.value,
      this.selected.value,
      this.document.gridState.value,
    ];
    if (layout.clampSteps(selected, steps, shiftsDrums) !== steps) {
      showNotice(
        `Nothing was moved: a note would go past the ${steps > 0 ? 'top' : 'bottom'} of the range.`,
      );
      return;
    }
    const patch = moveNotes(this.document.project, selected, seconds, (note) =>
      layout.getShiftedPitch(note, steps, shiftsDrums),
    );
    const changesKey =
      !shiftsDrums &&
      steps % 12 !== 0 &&
      this.notes.value.every((note) => layout.isDrum(note) || this.selectedIds.value.has(note.id));
    this.edit(
      label,
      state && changesKey ? { ...patch, ...state, grid: transposeGrid(state.grid, steps) } : patch,
    );
  }

  /** Pastes `notes` at the cursor. */
  paste(notes: Note[]): void {
    const patch = pasteNotes(this.document.project, notes, this.snapTime(this.cursor.value));
    this.edit('Paste', patch);
    const omittedCount = notes.length - listPatchedNoteIds(patch).length;
    if (omittedCount > 0)
      showNotice(
        `${formatCount(omittedCount, 'note')} did not fit before the end of the recording.`,
      );
  }

  editGrid(label: string, change: (state: GridState) => GridState): void {
    const state = this.document.gridState.value;
    if (state) this.document.run(label, { ...change(state) });
  }

  editPedal(label: string, oldPress: Span | undefined, newPress: Span | undefined): void {
    const pedal = replacePress(this.document.pedal.value, oldPress, newPress);
    this.document.run(label, { pedal });
    this.select([]);
    this.selectedPress.value = newPress && pedal.find(({ end }) => end >= newPress.end);
  }

  /** Returns the time that is `beats` beats after `seconds`. */
  addBeats(seconds: number, beats: number): number {
    const timeline = this.document.timeline.value;
    return timeline?.toSeconds(timeline.toPosition(seconds) + beats) ?? seconds;
  }

  /** Rounds `seconds` to the nearest of `steps` subdivisions of a beat. */
  snapTime(seconds: number, steps = this.snap.value): number {
    return this.document.timeline.value?.snap(seconds, steps) ?? seconds;
  }

  /**
   * Adds a note one beat or one snap step long. If a coincident note exists, selects it instead.
   */
  addNote(seconds: number, pitch: number, isDrum: boolean): void {
    const { sources, gains, project } = this.document;
    const eligibleSources = [...sources.value.keys()].filter(
      (source) => (sources.value[source]?.role === 'drums') === isDrum,
    );
    const candidates = [
      this.selected.value[0]?.source ?? -1,
      ...eligibleSources.filter((index) => gains.value[index]),
      ...eligibleSources,
    ];
    const source = candidates.find((index) => eligibleSources.includes(index));
    if (source === undefined) return;
    const start = Math.max(0, this.snapTime(seconds));
    const end = this.addBeats(start, 1 / (this.snap.value || (isDrum ? 4 : 1)));
    const note: Note = {
      start,
      end,
      pitch,
      velocity: DEFAULT_VELOCITY,
      confidence: 1,
      cents: 0,
      isLengthExact: !isDrum,
      source,
    };
    const existing = findCoincidentNote(this.notes.value, note);
    if (existing) this.select([existing]);
    else this.edit('Add a note', addNotes(project, [note]));
  }

  /** Shows `view`, which then opens the print dialog. */
  print(view: 'Score' | 'Chords'): void {
    batch(() => {
      [this.view.value, this.isPrintRequested.value] = [view, true];
    });
  }

  revealSelection(): void {
    const [first] = this.selected.value;
    if (first) this.viewport.revealNote(first);
  }

  /** Only one of two coincident notes can be visible, so an edit can hide some of `expectedIds`. */
  #reportHiddenNotes(expectedIds: string[]): void {
    const visibleIds = new Set(this.notes.value.map(({ id }) => id));
    const hiddenCount = expectedIds.filter((id) => !visibleIds.has(id)).length;
    if (hiddenCount === 0) dismissNotice();
    else
      showNotice(
        `This hides ${formatCount(hiddenCount, 'note')} with the same start and pitch. Move away or undo to see ${hiddenCount > 1 ? 'them' : 'it'} again.`,
      );
  }
}
