import { showError } from '../session/messages.js';

/** Speech processing would suppress sustained notes. */
const RAW_AUDIO_CONSTRAINTS = {
  echoCancellation: false,
  noiseSuppression: false,
  autoGainControl: false,
};

/** Messages for the user, by the name of the `getUserMedia()` error. */
const MICROPHONE_HELP: Record<string, string> = {
  NotAllowedError:
    'The microphone is blocked. Allow it with the icon beside the address, or in the browser’s settings for this site',
  NotFoundError: 'No microphone was found. Plug one in',
  NotReadableError: 'The microphone is busy. Close the program that is using it',
};

/** Shows an error and returns undefined if the microphone is unavailable. `buttonName` retries. */
export async function openMicrophone(buttonName: string): Promise<MediaStream | undefined> {
  try {
    return await navigator.mediaDevices.getUserMedia({ audio: RAW_AUDIO_CONSTRAINTS });
  } catch (error) {
    const { name, message } = error as Error;
    const help = MICROPHONE_HELP[name];
    showError(
      isSecureContext
        ? help
          ? `${help}, and press ${buttonName} again.`
          : `The microphone cannot be used: ${message}`
        : 'Recording needs a page whose address starts with https.',
    );
    return undefined;
  }
}

/**
 * Calls `onLost` when the device is unplugged or its permission is revoked, and `onMuteChange` when
 * the system suspends or resumes it. Returns a disposer.
 */
export function watchMicrophone(
  stream: MediaStream,
  onLost: () => void,
  onMuteChange: () => void,
): () => void {
  const controller = new AbortController();
  const { signal } = controller;
  for (const track of stream.getAudioTracks()) {
    track.addEventListener('ended', onLost, { signal });
    for (const type of ['mute', 'unmute']) track.addEventListener(type, onMuteChange, { signal });
  }
  return () => {
    controller.abort();
  };
}
