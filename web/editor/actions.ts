// The studio's actions, shared by buttons, keyboard shortcuts and the shortcut list.
import { signal } from '@preact/signals';
import { spectrogram, type Note } from 'eigennote';
import { getReleaseTime } from '../../js/elements/notes.js';
import { findFirstIndexFrom } from '../../js/elements/numbers.js';
import { MIN_LOOP_SECONDS, skipBar, toggleLoop } from '../../js/elements/playback/playhead.js';
import { ZOOM_FACTOR } from '../../js/elements/roll/viewport.js';
import {
  deleteNotes,
  joinNotes,
  moveNotes,
  resizeNotes,
  splitNotes,
} from '../document/note-commands.js';
import { findPedalPress } from '../document/pedal.js';
import { runSessionTask } from '../session/tasks.js';
import type { Editor } from './editor.js';
import { registerTap } from './tap-tempo.js';

/** The step of a keyboard move when snapping is off: one analysis frame. */
const NUDGE_SECONDS = 0.02;

export interface Action {
  label: string;
  /** `KeyboardEvent.key` values, prefixed by `Ctrl+`, `Alt+` and `Shift+`. Ctrl is ⌘ on macOS. */
  keys: string[];
  isEnabled?: (editor: Editor) => boolean;
  run: (editor: Editor, event: Event) => unknown;
}

const clipboard = signal<Note[]>([]);

function hasSelection({ selected }: Editor): boolean {
  return selected.value.length > 0;
}

/** Returns the offset from `seconds` to the next snap position in `direction` (1 or -1). */
function getNudgeSeconds(editor: Editor, seconds: number, direction: number): number {
  const steps = editor.snap.value;
  if (steps === 0) return direction * NUDGE_SECONDS;
  return editor.snapTime(editor.addBeats(seconds, direction / steps)) - seconds;
}

/** Creates an action that requires selected notes. `run` receives the earliest of them. */
function createSelectionAction(
  label: string,
  key: string,
  run: (editor: Editor, first: Note) => void,
): Action {
  return {
    label,
    keys: [key],
    isEnabled: hasSelection,
    run(editor) {
      const [first] = editor.selected.value;
      if (first) run(editor, first);
    },
  };
}

function createTransposeAction(label: string, key: string, steps: number): Action {
  return createSelectionAction(label, key, (editor) => {
    const [layout, notes] = [editor.viewport.layout.value, editor.selected.value];
    // Drum hits change lane only if no pitched note is selected, so a full mix can be transposed.
    const isAllDrums = notes.every((note) => layout.isDrum(note));
    editor.moveSelection('Transpose', 0, steps, isAllDrums);
    editor.revealSelection();
  });
}

function createMoveAction(label: string, key: string, direction: number): Action {
  return createSelectionAction(label, key, (editor, { start }) => {
    const seconds = getNudgeSeconds(editor, start, direction);
    editor.edit('Move', moveNotes(editor.document.project, editor.selected.value, seconds));
    editor.revealSelection();
  });
}

function createResizeAction(label: string, key: string, direction: number): Action {
  return createSelectionAction(label, key, (editor, first) => {
    const seconds = getNudgeSeconds(editor, getReleaseTime(first), direction);
    editor.edit(
      'Change the length',
      resizeNotes(editor.document.project, editor.selected.value, seconds),
    );
  });
}

function createSelectAdjacentAction(label: string, key: string, direction: number): Action {
  return {
    label,
    keys: [key],
    run(editor) {
      const [notes, current] = [
        editor.notes.value,
        editor.selected.value.at(direction > 0 ? -1 : 0),
      ];
      const next =
        notes[
          current
            ? notes.indexOf(current) + direction
            : findFirstIndexFrom(notes, editor.viewport.view.from)
        ];
      if (next) editor.select([next]);
      editor.revealSelection();
    },
  };
}

function createSkipBarAction(label: string, key: string, direction: number): Action {
  return {
    label,
    keys: [key],
    run({ document, transport }) {
      skipBar(transport, document.content, direction);
    },
  };
}

function createZoomAction(label: string, keys: string[], factor: number): Action {
  return {
    label,
    keys,
    run({ roll }) {
      roll.zoomAtCursor(factor);
    },
  };
}

function deleteSelection(editor: Editor): void {
  const press = editor.selectedPress.value;
  if (press) editor.editPedal('Lift the pedal', press, undefined);
  else editor.edit('Delete', deleteNotes(editor.document.project, editor.selected.value));
}

/** Toggles the loop, which covers the selected notes if there are any. */
function toggleSelectionLoop({ transport, selected, document }: Editor): void {
  const [first] = selected.value;
  const span = first && {
    start: first.start,
    end: selected.value.reduce(
      (latest, note) => Math.max(latest, note.end),
      first.start + MIN_LOOP_SECONDS,
    ),
  };
  toggleLoop(transport, document.content, span);
}

/** Removes the pedal press that sustains `first`, or adds one that covers the selection. */
function togglePedal(editor: Editor, first: Note): void {
  const [ids, press] = [
    editor.selectedIds.value,
    findPedalPress(editor.document.pedal.value, getReleaseTime(first)),
  ];
  const lastRelease = editor.selected.value.reduce(
    (latest, note) => Math.max(latest, getReleaseTime(note)),
    0,
  );
  const end = Math.min(editor.transport.duration, editor.addBeats(lastRelease, 1));
  if (press) editor.editPedal('Lift the pedal', press, undefined);
  else editor.editPedal('Add the pedal', undefined, { start: first.start, end });
  [editor.selectedIds.value, editor.selectedPress.value] = [ids, undefined];
}

async function toggleSpectrogram(editor: Editor): Promise<void> {
  const audio = editor.document.audio.value;
  if (editor.spectrogram.value || !audio) editor.spectrogram.value = undefined;
  else
    await runSessionTask(editor.session, 'Drawing', async (taskOptions) => {
      editor.spectrogram.value = await spectrogram(audio, taskOptions);
    });
}

export const PLAYBACK_ACTIONS = {
  play: {
    label: 'Play or pause',
    keys: [' '],
    run: ({ transport }) => {
      transport.toggle();
    },
  },
  rewind: {
    label: 'To the start',
    keys: ['Home'],
    run: ({ transport }) => {
      transport.seek(transport.loop.value?.start ?? 0);
    },
  },
  barBack: createSkipBarAction('Back a bar', ',', -1),
  barForward: createSkipBarAction('On a bar', '.', 1),
  loop: { label: 'Loop', keys: ['l'], run: toggleSelectionLoop },
  metronome: {
    label: 'Metronome',
    keys: ['m'],
    run: ({ transport }) => (transport.hasMetronome.value = !transport.hasMetronome.value),
  },
  tap: {
    label: 'Tap the beat',
    keys: ['t'],
    run(editor, { timeStamp }) {
      editor.panel.value = 'Bars';
      registerTap(editor, timeStamp);
    },
  },
} satisfies Record<string, Action>;

export const EDIT_ACTIONS = {
  undo: {
    label: 'Undo',
    keys: ['Ctrl+z'],
    isEnabled: ({ document }) => !!document.undoLabel.value,
    run: ({ document }) => {
      document.undo();
    },
  },
  redo: {
    label: 'Redo',
    keys: ['Ctrl+Shift+z', 'Ctrl+y'],
    isEnabled: ({ document }) => !!document.redoLabel.value,
    run: ({ document }) => {
      document.redo();
    },
  },
  add: {
    label: 'Add note',
    keys: ['Enter'],
    run(editor) {
      const layout = editor.viewport.layout.value;
      const [template] = editor.selected.value;
      const isDrum = template ? layout.isDrum(template) : layout.rowHeight <= 0;
      const defaultPitch = isDrum
        ? (layout.lanes.drums.at(-1)?.midiNote ?? 0)
        : Math.round(layout.view.top - layout.view.rows / 2);
      editor.addNote(editor.cursor.value, template?.pitch ?? defaultPitch, isDrum);
      editor.revealSelection();
    },
  },
  remove: {
    label: 'Delete',
    keys: ['Delete', 'Backspace'],
    isEnabled: (editor) => hasSelection(editor) || !!editor.selectedPress.value,
    run: deleteSelection,
  },
  copy: createSelectionAction(
    'Copy',
    'Ctrl+c',
    ({ selected }) => (clipboard.value = selected.value),
  ),
  cut: createSelectionAction('Cut', 'Ctrl+x', (editor) => {
    clipboard.value = editor.selected.value;
    deleteSelection(editor);
  }),
  paste: {
    label: 'Paste',
    keys: ['Ctrl+v'],
    isEnabled: () => clipboard.value.length > 0,
    run(editor) {
      editor.paste(clipboard.value);
      editor.revealSelection();
    },
  },
  split: createSelectionAction('Split', 's', (editor) => {
    editor.edit(
      'Split',
      splitNotes(editor.document.project, editor.selected.value, editor.cursor.value),
    );
  }),
  join: {
    ...createSelectionAction('Join', 'j', (editor) => {
      editor.edit('Join', joinNotes(editor.document.project, editor.selected.value));
    }),
    isEnabled: ({ selected }) =>
      new Set(selected.value.map(({ source, pitch }) => 128 * source + pitch)).size <
      selected.value.length,
  },
  pedal: {
    ...createSelectionAction('Pedal', 'p', togglePedal),
    isEnabled: ({ selected }) => selected.value[0]?.release !== undefined,
  },
} satisfies Record<string, Action>;

export const SELECTION_ACTIONS = {
  next: createSelectAdjacentAction('Select the next note', 'ArrowRight', 1),
  previous: createSelectAdjacentAction('Select the note before', 'ArrowLeft', -1),
  all: {
    label: 'Select all',
    keys: ['Ctrl+a'],
    run(editor) {
      editor.select(editor.notes.value.filter(({ source }) => editor.document.gains.value[source]));
    },
  },
  none: {
    label: 'Select none',
    keys: ['Escape'],
    run: (editor) => {
      editor.select([]);
    },
  },
  up: createTransposeAction('Up a semitone', 'ArrowUp', 1),
  down: createTransposeAction('Down a semitone', 'ArrowDown', -1),
  octaveUp: createTransposeAction('Up an octave', 'Shift+ArrowUp', 12),
  octaveDown: createTransposeAction('Down an octave', 'Shift+ArrowDown', -12),
  later: createMoveAction('Later', 'Shift+ArrowRight', 1),
  earlier: createMoveAction('Earlier', 'Shift+ArrowLeft', -1),
  longer: createResizeAction('Longer', 'Alt+ArrowRight', 1),
  shorter: createResizeAction('Shorter', 'Alt+ArrowLeft', -1),
} satisfies Record<string, Action>;

export const VIEW_ACTIONS = {
  zoomIn: createZoomAction('Zoom in', ['+', '='], ZOOM_FACTOR),
  zoomOut: createZoomAction('Zoom out', ['-'], 1 / ZOOM_FACTOR),
  zoomInPitch: {
    label: 'Taller rows',
    keys: [']'],
    run: ({ viewport, selected }) => {
      viewport.zoomPitch(ZOOM_FACTOR, selected.value[0]?.pitch);
    },
  },
  zoomOutPitch: {
    label: 'Flatter rows',
    keys: ['['],
    run: ({ viewport }) => {
      viewport.zoomPitch(1 / ZOOM_FACTOR);
    },
  },
  showAll: {
    label: 'Show everything',
    keys: ['0'],
    run: ({ viewport }) => {
      viewport.showAll();
    },
  },
  spectrogram: {
    label: 'Spectrogram',
    keys: ['g'],
    isEnabled: ({ document }) => !!document.audio.value,
    run: toggleSpectrogram,
  },
  switchView: {
    label: 'Piano roll or score',
    keys: ['v'],
    run: ({ view }) => (view.value = view.value === 'Score' ? 'Piano roll' : 'Score'),
  },
  print: {
    label: 'Print or save as PDF',
    keys: ['Ctrl+p'],
    run(editor) {
      editor.print(editor.view.value === 'Chords' ? 'Chords' : 'Score');
    },
  },
} satisfies Record<string, Action>;

export const ACTION_GROUPS: Record<string, Action[]> = {
  Play: Object.values(PLAYBACK_ACTIONS),
  Edit: Object.values(EDIT_ACTIONS),
  'Select and move': Object.values(SELECTION_ACTIONS),
  View: Object.values(VIEW_ACTIONS),
};
