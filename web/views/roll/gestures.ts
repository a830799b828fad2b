// Maps a pointer press on each zone of the piano roll to its click and drag behaviour.
import type { Bar, Note, Span } from 'eigennote';
import { getReleaseTime } from '../../../js/elements/notes.js';
import { clamp } from '../../../js/elements/numbers.js';
import {
  createLoopGesture,
  createScrollHandler,
  createSeekHandler,
  findNoteAt,
  getNoteRight,
  HIT_TOLERANCE_PIXELS,
  type Gesture,
  type PointerPress,
} from '../../../js/elements/roll/gestures.js';
import { moveBarLine, startBarAt } from '../../document/grid.js';
import type { EditorNote } from '../../document/notes.js';
import { clampTimeShift, resizeNotes } from '../../document/note-commands.js';
import { findPedalPress, replacePress } from '../../document/pedal.js';
import type { Editor } from '../../editor/editor.js';

/** The width of the resize handle at the end of a note or pedal press. */
const HANDLE_PIXELS = { mouse: 8, touch: 18 };

/** A bar line's handle extends to its right, over the bar number. */
const BAR_HANDLE_WIDTH = 24;

function createBoxGesture(editor: Editor, from: PointerPress): Gesture {
  const initialSelection = from.extendsSelection ? editor.selected.value : [];
  return {
    drag(to) {
      const layout = editor.viewport.layout.value;
      const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
      const [top, bottom] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
      const isInside = (note: Note): boolean =>
        getNoteRight(layout, note) >= left &&
        layout.getNoteTop(note) + layout.getNoteHeight(note) > top &&
        layout.getNoteTop(note) <
          (layout.isDrum(note) ? bottom : Math.min(bottom, layout.drumsTop)) &&
        editor.document.gains.value[note.source] !== 0;
      editor.dragPreview.value = { kind: 'box', left, top, right, bottom };
      editor.select([
        ...initialSelection,
        ...editor.roll
          .findNotesBetween(layout.xToSeconds(left), layout.xToSeconds(right))
          .filter(isInside),
      ]);
    },
  };
}

function createBackgroundGesture(editor: Editor, press: PointerPress): Gesture {
  const click = (): void => {
    if (!press.extendsSelection) editor.select([]);
    createSeekHandler(editor.roll, press)();
  };
  const drawsBox = press.device === 'mouse' || press.extendsSelection;
  return {
    click,
    ...(drawsBox
      ? createBoxGesture(editor, press)
      : { drag: createScrollHandler(editor.roll, press) }),
  };
}

function createNoteGesture(editor: Editor, press: PointerPress, note: EditorNote): Gesture {
  const { document, viewport, selected } = editor;
  const isSelected = editor.selectedIds.value.has(note.id);
  const click = (): void => {
    const others = press.extendsSelection ? selected.value.filter(({ id }) => id !== note.id) : [];
    editor.select(press.extendsSelection && isSelected ? others : [...others, note]);
  };
  // A touch on an unselected note usually starts a scroll.
  if (press.device === 'touch' && !isSelected)
    return { ...createBackgroundGesture(editor, press), click };

  const layout = viewport.layout.value;
  const [right, isDrum, pressedSeconds] = [
    getNoteRight(layout, note),
    layout.isDrum(note),
    layout.xToSeconds(press.x),
  ];
  const resizes =
    !isDrum &&
    right - press.x <
      Math.min(HANDLE_PIXELS[press.device], (right - layout.secondsToX(note.start)) / 3);
  return {
    cursor: resizes ? 'ew-resize' : 'grab',
    click,
    drag(to) {
      if (!editor.selectedIds.value.has(note.id)) click();
      const [anchorSeconds, dragSeconds] = [
        resizes ? getReleaseTime(note) : note.start,
        viewport.layout.value.xToSeconds(to.x) - pressedSeconds,
      ];
      // Ignore small horizontal movement, so that a vertical drag changes only the pitch.
      const isVertical =
        !resizes && Math.abs(to.x - press.x) < 2 * HIT_TOLERANCE_PIXELS[press.device];
      const seconds = isVertical ? 0 : editor.snapTime(anchorSeconds + dragSeconds) - anchorSeconds;
      const draggedSteps = Math.round((press.y - to.y) / layout.getNoteHeight(note));
      const steps = layout.clampSteps(selected.value, draggedSteps, isDrum);
      editor.dragPreview.value = resizes
        ? { kind: 'resize', seconds }
        : {
            kind: 'move',
            steps,
            isDrum,
            seconds: clampTimeShift(document.project, selected.value, seconds),
          };
    },
    drop() {
      const dragPreview = editor.dragPreview.value;
      if (dragPreview?.kind === 'resize')
        editor.edit(
          'Change the length',
          resizeNotes(document.project, selected.value, dragPreview.seconds),
        );
      if (dragPreview?.kind !== 'move' || (dragPreview.seconds === 0 && dragPreview.steps === 0))
        return;
      editor.moveSelection('Move', dragPreview.seconds, dragPreview.steps, isDrum);
    },
  };
}

function createPedalGesture(editor: Editor, press: PointerPress): Gesture {
  const [layout, pedal, handle] = [
    editor.viewport.layout.value,
    editor.document.pedal.value,
    HANDLE_PIXELS[press.device],
  ];
  const pressedSeconds = layout.xToSeconds(press.x);
  const oldPress = findPedalPress(pedal, pressedSeconds);
  const click = (): void => {
    editor.select([]);
    editor.selectedPress.value = oldPress;
  };
  if (press.device === 'touch' && (!oldPress || oldPress !== editor.selectedPress.value))
    return { click, drag: createScrollHandler(editor.roll, press) };

  const movesStart = !oldPress || layout.secondsToX(oldPress.end) - press.x > handle;
  const movesEnd = !oldPress || !movesStart || press.x - layout.secondsToX(oldPress.start) > handle;
  let newPress: Span | undefined;
  return {
    cursor: movesStart && movesEnd ? oldPress && 'grab' : 'ew-resize',
    click,
    drag({ x }) {
      const snapToGrid = (seconds: number): number =>
        clamp(editor.snapTime(seconds), 0, editor.transport.duration);
      const pointerSeconds = layout.xToSeconds(x);
      const [firstEdge, secondEdge] = oldPress
        ? [
            movesStart
              ? snapToGrid(oldPress.start + pointerSeconds - pressedSeconds)
              : oldPress.start,
            movesEnd ? snapToGrid(oldPress.end + pointerSeconds - pressedSeconds) : oldPress.end,
          ]
        : [snapToGrid(pressedSeconds), snapToGrid(pointerSeconds)];
      newPress = { start: Math.min(firstEdge, secondEdge), end: Math.max(firstEdge, secondEdge) };
      editor.dragPreview.value = { kind: 'pedal', pedal: replacePress(pedal, oldPress, newPress) };
    },
    drop() {
      editor.editPedal(oldPress ? 'Move the pedal' : 'Add the pedal', oldPress, newPress);
    },
  };
}

function createBarLineGesture(
  editor: Editor,
  press: PointerPress,
  { number, start: time }: Bar,
): Gesture {
  const shiftsAllBars = number <= 1;
  let seconds = time;
  return {
    cursor: 'col-resize',
    click() {
      editor.transport.seek(time, true);
    },
    drag({ x }) {
      seconds = clamp(
        time + (x - press.x) / editor.viewport.layout.value.pixelsPerSecond,
        0,
        editor.transport.duration,
      );
      editor.dragPreview.value = {
        kind: 'bar line',
        seconds: shiftsAllBars ? editor.snapTime(seconds, 2) : seconds,
      };
    },
    drop() {
      editor.editGrid('Move a bar line', (state) =>
        shiftsAllBars ? startBarAt(state, seconds) : moveBarLine(state, time, seconds),
      );
    },
  };
}

function createRulerGesture(editor: Editor, press: PointerPress): Gesture {
  const { document } = editor;
  const layout = editor.viewport.layout.value;
  const bars = editor.panel.value === 'Bars' ? (document.timeline.value?.bars ?? []) : [];
  const bar = bars.findLast(
    ({ start }) => layout.secondsToX(start) <= press.x + HIT_TOLERANCE_PIXELS[press.device],
  );
  if (bar && bar.number > 0 && press.x < layout.secondsToX(bar.start) + BAR_HANDLE_WIDTH)
    return createBarLineGesture(editor, press, bar);
  return createLoopGesture(editor.roll, press, editor.snap.value || 1);
}

/** Returns the gesture for `press`. It has no side effects until one of its handlers is called. */
export function createGesture(editor: Editor, pointer: PointerPress): Gesture {
  const extendsSelection = pointer.extendsSelection || editor.isMultiSelectMode.value;
  const press = { ...pointer, extendsSelection };
  const layout = editor.viewport.layout.value;
  if (!editor.document.transcription.value || press.x < layout.left)
    return { drag: createScrollHandler(editor.roll, press) };
  const zone = layout.getZone(press.y);
  if (zone === 'ruler' || zone === 'chords') return createRulerGesture(editor, press);
  if (zone === 'pedal') return createPedalGesture(editor, press);
  const note = findNoteAt(editor.roll, press);
  return note ? createNoteGesture(editor, press, note) : createBackgroundGesture(editor, press);
}

/** Adds a note, a drum hit or a pedal press at the position of a double click. */
export function addAtPointer(editor: Editor, press: PointerPress): void {
  const layout = editor.viewport.layout.value;
  const [seconds, zone, drum] = [
    layout.xToSeconds(press.x),
    layout.getZone(press.y),
    layout.findDrum(press.y),
  ];
  if (
    !editor.document.transcription.value ||
    press.x < layout.left ||
    seconds >= editor.transport.duration
  )
    return;
  if (zone === 'pedal' && !findPedalPress(editor.document.pedal.value, seconds)) {
    const end = Math.min(editor.transport.duration, editor.addBeats(seconds, 1));
    editor.editPedal('Add the pedal', undefined, { start: seconds, end });
  }
  if (findNoteAt(editor.roll, press)) return;
  if (zone === 'notes')
    editor.addNote(seconds, clamp(Math.ceil(layout.yToPitch(press.y)), 0, 127), false);
  if (zone === 'drums' && drum) editor.addNote(seconds, drum.midiNote, true);
}
