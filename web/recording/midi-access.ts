import { showError } from '../session/messages.js';

/** Status bytes on channel 1. */
export const [NOTE_OFF, NOTE_ON] = [0x80, 0x90];

/** Shows an error and returns undefined if the browser lacks Web MIDI or denies it. */
export async function requestMidiAccess(): Promise<MIDIAccess | undefined> {
  try {
    return await navigator.requestMIDIAccess();
  } catch {
    showError(
      "This browser did not allow MIDI. If it can, the site's settings will have a switch.",
    );
    return undefined;
  }
}
