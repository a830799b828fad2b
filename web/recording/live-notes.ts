import type { Signal } from '@preact/signals';
import type { FrameEvent, ListenOptions, PitchEvent } from 'eigennote';
import type { EditorNote } from '../document/notes.js';
import { showError } from '../session/messages.js';
import type { Preview } from '../session/session.js';
import { sendNoteOff, sendNoteOn } from './midi-out.js';

const MIN_TUNER_CONFIDENCE = 0.5;

/** The tuner retains its last reading for this long. */
const TUNER_HOLD_SECONDS = 1;

/** Returns `listen()` callbacks that update the signals, and forward notes to MIDI output. */
export function createLiveCallbacks(
  preview: Signal<Preview>,
  frame: Signal<FrameEvent | undefined>,
  tunerReading: Signal<PitchEvent | undefined>,
  getElapsedSeconds: () => number,
): ListenOptions {
  const notes: EditorNote[] = [];
  const activeNotes = new Map<number, EditorNote>();
  // The listener starts after the recorder and has its own clock. This is the take's start on it.
  let originSeconds: number | undefined;
  const toTakeTime = (time: number): number =>
    Math.max(0, time - (originSeconds ??= time - getElapsedSeconds()));
  return {
    onNoteOn({ time, pitch, velocity, confidence }) {
      const [id, start] = [String(notes.length), toTakeTime(time)];
      const note = { id, start, end: start, pitch, velocity, confidence, cents: 0, source: 0 };
      activeNotes.set(pitch, note);
      notes.splice(notes.findLastIndex((other) => other.start <= start) + 1, 0, note);
      sendNoteOn(pitch, velocity);
    },
    onNoteOff({ time, pitch }) {
      const note = activeNotes.get(pitch);
      activeNotes.delete(pitch);
      if (note) note.end = toTakeTime(time);
      sendNoteOff(pitch);
    },
    onFrame(event) {
      const processedSeconds = toTakeTime(event.time);
      for (const note of activeNotes.values()) note.end = processedSeconds;
      preview.value = { notes: [...notes], processedSeconds };
      frame.value = event;
      if (event.time > (tunerReading.value?.time ?? 0) + TUNER_HOLD_SECONDS)
        tunerReading.value = undefined;
    },
    onPitch(event) {
      if (event.confidence >= MIN_TUNER_CONFIDENCE) tunerReading.value = event;
    },
    onDrop() {
      showError(
        'This device fell behind, and some live notes were missed. The take itself is whole.',
      );
    },
  };
}
