// Sends live notes to a MIDI device, and guarantees a note-off for every note-on.
import { signal } from '@preact/signals';
import { createPreference } from '../storage/preferences.js';
import { NOTE_OFF, NOTE_ON, requestMidiAccess } from './midi-access.js';

/** The connected outputs. Undefined until MIDI access has been granted. */
export const midiOutputs = signal<MIDIOutput[] | undefined>(undefined);
export const selectedOutputId = createPreference('midiOutput', '');

/** Maps each output's id to the pitches that have had a note-on but no note-off. */
const activePitches = new Map<string, Set<number>>();

function findConnectedOutput(id: string): MIDIOutput | undefined {
  return midiOutputs.value?.find((output) => output.id === id && output.state === 'connected');
}

/** Sends note-offs. A disconnected output retains its pitches, and gets them when it reconnects. */
function stopNotes(id: string, pitches: Iterable<number>): void {
  const output = findConnectedOutput(id);
  if (!output) return;
  for (const pitch of [...pitches])
    if (activePitches.get(id)?.delete(pitch)) output.send([NOTE_OFF, pitch, 0]);
}

export function sendNoteOn(pitch: number, velocity: number): void {
  const output = findConnectedOutput(selectedOutputId.value);
  if (!output) return;
  activePitches.set(output.id, (activePitches.get(output.id) ?? new Set<number>()).add(pitch));
  output.send([NOTE_ON, pitch, velocity]);
}

export function sendNoteOff(pitch: number): void {
  for (const id of activePitches.keys()) stopNotes(id, [pitch]);
}

function stopAllNotes(): void {
  for (const [id, pitches] of activePitches) stopNotes(id, pitches);
}

export function selectOutput(id: string): void {
  stopAllNotes();
  selectedOutputId.value = id;
}

export async function findMidiOutputs(): Promise<void> {
  const access = await requestMidiAccess();
  if (!access) return;
  const updateOutputs = (): void => {
    const previousIds = new Set(midiOutputs.value?.map(({ id }) => id));
    midiOutputs.value = [...access.outputs.values()].filter(({ state }) => state === 'connected');
    for (const [id, pitches] of activePitches) if (!previousIds.has(id)) stopNotes(id, pitches);
  };
  access.onstatechange = updateOutputs;
  updateOutputs();
}

/** Requests MIDI access if an output was selected in an earlier visit. */
export function restoreMidiOutput(): void {
  if (selectedOutputId.value && !midiOutputs.value) void findMidiOutputs();
}

addEventListener('pagehide', stopAllNotes);
