import { checkSampleRate, toChannels } from '../audio/samples.js';
import { loadCallerCore } from '../runtime/load-caller-core.js';
import { NoteStream } from './note-stream.js';
import { toPublicNotes, type DetectedNote } from '../model/detected-notes.js';
import { roundSeconds } from '../model/notes.js';
import { EigennoteError } from '../support/errors.js';
import { FUNCTION_VALIDATOR, checkOptions } from '../support/options.js';
import type { Note, Samples } from '../model/types.js';
import { toNoteEvent, type NoteEvent } from './note-event.js';
import { HEARING_SCHEMA, type HearingOptions } from './pick-notes.js';
import { loadStreamSettings } from './stream-settings.js';
import { SOLVER_SCHEMA, type SolverOptions } from './transcribe-options.js';

export interface TranscriberOptions extends SolverOptions, HearingOptions {
  sampleRate: number;
  /** Called from `push()` and `flush()` for each note whose start they detected. */
  onNoteOn?: (event: NoteEvent) => void;
}

export interface Transcriber {
  /** Takes the next samples, and returns the notes that have finished. */
  push(samples: Samples['samples']): Note[];
  /** Returns the remaining notes, and frees the transcriber. */
  flush(): Note[];
}

/** Deletes the stream of a transcriber that is garbage-collected without a flush. */
const unflushedStreams = /* @__PURE__ */ new FinalizationRegistry<NoteStream>((stream) => {
  stream.delete();
});

/** The streaming form of `transcribe()`. It runs on the caller's thread. */
export async function createTranscriber(options: TranscriberOptions): Promise<Transcriber> {
  checkOptions(options, {
    ...SOLVER_SCHEMA,
    ...HEARING_SCHEMA,
    onNoteOn: FUNCTION_VALIDATOR,
    sampleRate: ['a number', (value) => typeof value === 'number'],
  });
  const { sampleRate, onNoteOn, sensitivity, lowestPitch, highestPitch } = options;
  checkSampleRate(sampleRate);
  const [core, settings] = await Promise.all([loadCallerCore(), loadStreamSettings(options)]);
  const startedNotes: DetectedNote[] = [];
  const createStream = (channelCount: number): NoteStream => {
    const streamSettings = { ...settings, sensitivity, lowestPitch, highestPitch };
    const stream = new NoteStream(core, { sampleRate, channelCount }, streamSettings);
    if (onNoteOn) stream.onNoteOn = (note) => startedNotes.push(note);
    return stream;
  };
  // The callback runs after the core has returned, and if it throws, the notes stay queued.
  const undeliveredNotes: Note[] = [];
  const deliverEvents = (endedNotes: DetectedNote[], duration?: number): Note[] => {
    const finalNotes = endedNotes.map((note) => state.stream.finalizeNote(note));
    for (const note of toPublicNotes(finalNotes, { duration })) undeliveredNotes.push(note);
    for (let note; (note = startedNotes.shift());)
      onNoteOn?.(toNoteEvent(note, roundSeconds(note.start)));
    return undeliveredNotes.splice(0);
  };

  // The first push sets the number of channels. Until then, a mono stream validates the settings.
  const state = { stream: createStream(1), channelCount: 0, isFlushed: false };
  unflushedStreams.register(state, state.stream, state);
  const deleteStream = (): void => {
    unflushedStreams.unregister(state);
    state.stream.delete();
  };
  const requireOpen = (): void => {
    if (state.isFlushed) throw new EigennoteError('CLOSED', 'The transcriber has been flushed.');
  };

  return {
    push(samples) {
      requireOpen();
      const channels = toChannels(samples);
      if (state.channelCount === 0 && channels.length > 1) {
        const stream = createStream(channels.length);
        deleteStream();
        unflushedStreams.register(state, (state.stream = stream), state);
      }
      state.channelCount ||= channels.length;
      if (channels.length !== state.channelCount) {
        const change = `from ${state.channelCount} to ${channels.length}`;
        throw new EigennoteError('BAD_AUDIO', `The number of channels changed ${change}.`);
      }
      return deliverEvents(state.stream.push(channels));
    },
    flush() {
      requireOpen();
      state.isFlushed = true;
      try {
        return deliverEvents(state.stream.flush(), state.stream.durationSeconds);
      } finally {
        deleteStream();
      }
    },
  };
}
