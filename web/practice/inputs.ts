// Captures a take from the microphone or from MIDI keyboards.
import {
  listen,
  toResult,
  type GivenNote,
  type NoteOn,
  type PitchEvent,
  type Transcription,
} from 'eigennote';
import { NOTE_OFF, NOTE_ON, requestMidiAccess } from '../recording/midi-access.js';
import { openMicrophone } from '../recording/microphone.js';
import { createRecorder, isMicrophoneInUse } from '../recording/recorder.js';
import { getSelectedDictionary } from '../session/dictionaries.js';
import { showError } from '../session/messages.js';

/** What was played: audio from the microphone, or notes from a keyboard. */
export type Performance = Blob | Transcription;

export interface InputHandlers {
  /** Called once, when the input has started to capture. */
  onReady: () => void;
  onNoteOn: (noteOn: NoteOn) => void;
  onPitch?: (event: PitchEvent) => void;
  /** Gets the peak amplitude, where full scale is 1. */
  onLevel: (level: number) => void;
}

/** Captures until `stopped` resolves or the device is lost. Without a device it shows an error. */
type Capture = (
  handlers: InputHandlers,
  stopped: Promise<void>,
) => Promise<Performance | undefined>;

async function recordMicrophone(
  stream: MediaStream,
  { onReady, onNoteOn, onPitch, onLevel }: InputHandlers,
  stopped: Promise<void>,
): Promise<Blob> {
  const recorder = createRecorder(stream);
  // Without a timeslice, a recorder delivers all of its audio in one event when it stops.
  const audio = new Promise<Blob>((resolve) => {
    recorder.ondataavailable = ({ data }) => {
      resolve(data);
    };
  });
  const listener = await listen(stream, {
    dictionary: await getSelectedDictionary(),
    onNoteOn,
    onPitch,
    onFrame({ level }) {
      onLevel(level);
    },
    onStateChange(_, error) {
      if (error?.code === 'NO_DEVICE') showError('The microphone was lost, so the take has ended.');
      else if (error) showError(`${error.message} The take goes on, but the score cannot follow.`);
    },
  });
  try {
    recorder.start();
    onReady();
    // A recorder stops by itself if its track ends.
    await Promise.race([stopped, audio]);
    if (recorder.state !== 'inactive') recorder.stop();
    return await audio;
  } finally {
    await listener.stop().catch(() => undefined);
  }
}

export const captureMicrophone: Capture = async (handlers, stopped) => {
  isMicrophoneInUse.value = true;
  const stream = await openMicrophone('Start');
  try {
    return stream && (await recordMicrophone(stream, handlers, stopped));
  } finally {
    for (const track of stream?.getTracks() ?? []) track.stop();
    isMicrophoneInUse.value = false;
  }
};

/** Takes the notes of all connected keyboards, on all channels. */
export const captureMidi: Capture = async ({ onReady, onNoteOn }, stopped) => {
  const access = await requestMidiAccess();
  if (!access) return undefined;
  const listKeyboards = (): MIDIInput[] =>
    [...access.inputs.values()].filter(({ state }) => state === 'connected');
  if (listKeyboards().length === 0) {
    showError('No MIDI keyboard was found. Plug one in, and press Start again.');
    return undefined;
  }

  const originMilliseconds = performance.now();
  const toSeconds = (milliseconds: number): number =>
    Math.max(0, milliseconds - originMilliseconds) / 1000;
  const notes: GivenNote[] = [];
  const activeNotes = new Map<number, GivenNote>();
  const endNote = (pitch: number, time: number): void => {
    const note = activeNotes.get(pitch);
    if (note) note.end = Math.max(note.start, time);
    activeNotes.delete(pitch);
  };
  const onMessage = ({ data, timeStamp }: MIDIMessageEvent): void => {
    const [status = 0, pitch = 0, velocity = 0] = data ?? [];
    const [command, time] = [status & 0xf0, toSeconds(timeStamp)];
    if (command !== NOTE_ON && command !== NOTE_OFF) return;
    endNote(pitch, time);
    if (command === NOTE_OFF || velocity === 0) return;
    const note = { start: time, end: time, pitch, velocity, source: 0 };
    notes.push(note);
    activeNotes.set(pitch, note);
    onNoteOn({ time, pitch });
  };

  const controller = new AbortController();
  const { signal } = controller;
  await new Promise<void>((resolve) => {
    const connectKeyboards = (): void => {
      // Only this attribute opens a port in every browser.
      for (const keyboard of listKeyboards()) keyboard.onmidimessage = onMessage;
      if (listKeyboards().length > 0) return;
      showError('The MIDI keyboard was lost, so the take has ended.');
      resolve();
    };
    access.addEventListener('statechange', connectKeyboards, { signal });
    connectKeyboards();
    onReady();
    void stopped.then(resolve);
  });
  controller.abort();
  for (const keyboard of access.inputs.values()) keyboard.onmidimessage = null;
  for (const pitch of [...activeNotes.keys()]) endNote(pitch, toSeconds(performance.now()));
  return toResult({ notes, sources: [{ name: 'piano', program: 0 }] });
};
