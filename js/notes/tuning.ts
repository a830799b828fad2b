import type { DetectedNote } from '../model/detected-notes.js';
import type { Operation } from '../runtime/operation.js';

/** Returns the input of the job `estimateTuning`, which is far cheaper to send than `notes`. */
export function listNoteTunings(notes: DetectedNote[]): Float32Array {
  return Float32Array.from(notes, (note) => note.tuningCents);
}

/** Returns the offset from A = 440 Hz of the recording in which `notes` were detected. */
export function estimateTuningCents(operation: Operation, notes: DetectedNote[]): Promise<number> {
  return operation.runJob('estimateTuning', listNoteTunings(notes));
}
