import { getReleaseTime } from '../../../js/elements/notes.js';
import type { RollLayout } from '../../../js/elements/roll/layout.js';
import type { RollScene } from '../../../js/elements/roll/paint.js';
import type { EditorNote } from '../../document/notes.js';
import type { Editor } from '../../editor/editor.js';

/** Returns a selected `note` as it would be if the current drag were dropped. */
function applyDragPreview(note: EditorNote, editor: Editor, layout: RollLayout): EditorNote {
  const dragPreview = editor.dragPreview.value;
  if (dragPreview?.kind === 'resize')
    return {
      ...note,
      release: undefined,
      end: Math.max(note.start, getReleaseTime(note) + dragPreview.seconds),
    };
  if (dragPreview?.kind !== 'move') return note;
  const pitch = layout.getShiftedPitch(note, dragPreview.steps, dragPreview.isDrum);
  return {
    ...note,
    pitch,
    release: undefined,
    start: note.start + dragPreview.seconds,
    end: getReleaseTime(note) + dragPreview.seconds,
  };
}

/** Returns the roll's scene with the editor's selection, drag preview and spectrogram. */
export function createEditorScene(editor: Editor): RollScene {
  const scene = editor.roll.createScene();
  const { layout, notes } = scene;
  const [ids, dragPreview] = [editor.selectedIds.value, editor.dragPreview.value];
  const from = layout.view.from - (dragPreview?.kind === 'move' ? dragPreview.seconds : 0);
  const selectable =
    ids.size > 0 ? editor.roll.findNotesBetween(from, from + layout.view.span) : [];
  return {
    ...scene,
    notes: ids.size > 0 ? notes.filter(({ id }) => !ids.has(id)) : notes,
    selectedNotes: selectable
      .filter(({ id }) => ids.has(id))
      .map((note) => applyDragPreview(note, editor, layout)),
    pedal: dragPreview?.kind === 'pedal' ? dragPreview.pedal : scene.pedal,
    selectedPress: editor.selectedPress.value,
    selectionBox: dragPreview?.kind === 'box' ? dragPreview : undefined,
    hasBarHandles: editor.panel.value === 'Bars',
    draggedBarLine: dragPreview?.kind === 'bar line' ? dragPreview.seconds : undefined,
    spectrogram: editor.spectrogram.value,
  };
}
