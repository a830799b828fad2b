// Records a take into the library chunk by chunk, and runs live transcription on the same stream.
import { signal, type Signal } from '@preact/signals';
import { decodeAudio, listen, type FrameEvent, type PitchEvent } from 'eigennote';
import { keepTake, toPatch } from '../document/project.js';
import { transcribeProject } from '../session/analysis.js';
import { getSelectedDictionary } from '../session/dictionaries.js';
import { formatDateTime } from '../session/format.js';
import { createSession, removeProject } from '../session/library.js';
import { withLock } from '../session/locks.js';
import {
  clearErrors,
  requestConfirmation,
  runReportingErrors,
  showError,
} from '../session/messages.js';
import { showSession, showStart } from '../session/screen.js';
import type { Session } from '../session/session.js';
import { trackLiveChords } from './live-chords.js';
import { createLiveCallbacks } from './live-notes.js';
import { openMicrophone, watchMicrophone } from './microphone.js';
import { restoreMidiOutput } from './midi-out.js';

/** The MediaRecorder timeslice, which is the most audio that a crash can lose. */
const CHUNK_MILLISECONDS = 1000;
const BITS_PER_SECOND = 192_000;
const CLOCK_INTERVAL_MILLISECONDS = 200;

/** `audio-only`: live transcription has failed. `muted`: the system has suspended the microphone. */
export type RecordingState = 'listening' | 'audio-only' | 'muted' | 'stopping';

export interface Recording {
  session: Session;
  state: Signal<RecordingState>;
  /** The latest frame of live transcription. */
  frame: Signal<FrameEvent | undefined>;
  tunerReading: Signal<PitchEvent | undefined>;
  chordName: Signal<string | undefined>;
  elapsedSeconds: Signal<number>;
  stop: () => void;
}

export const recording = signal<Recording | undefined>(undefined);

/** True from the request for the microphone until it has been released. */
export const isMicrophoneInUse = signal(false);

export function createRecorder(stream: MediaStream): MediaRecorder {
  return new MediaRecorder(stream, { audioBitsPerSecond: BITS_PER_SECOND });
}

/** Resolves when the recording has stopped and all of its chunks are in the project. */
async function recordStream(session: Session, stream: MediaStream): Promise<void> {
  const recorder = createRecorder(stream);
  const state = signal<RecordingState>('listening');
  const frame = signal<FrameEvent | undefined>(undefined);
  const tunerReading = signal<PitchEvent | undefined>(undefined);
  const [chordName, elapsedSeconds] = [signal<string | undefined>(undefined), signal(0)];
  const startedAt = performance.now();
  const getElapsedSeconds = (): number => (performance.now() - startedAt) / 1000;
  const updateClock = (): void => {
    if (state.value !== 'stopping') elapsedSeconds.value = getElapsedSeconds();
  };
  const stop = (): void => {
    updateClock();
    state.value = 'stopping';
    if (recorder.state !== 'inactive') recorder.stop();
  };
  const onLost = (): void => {
    if (state.value === 'stopping') return;
    showError('The microphone was lost, so the take has ended. What was recorded is safe.');
    stop();
  };
  let isTranscribing = true;
  const updateState = (): void => {
    const isMuted = stream.getAudioTracks().some(({ muted }) => muted);
    if (state.value !== 'stopping')
      state.value = isMuted ? 'muted' : isTranscribing ? 'listening' : 'audio-only';
  };
  const onTranscriptionEnded = (): void => {
    [isTranscribing, frame.value, tunerReading.value] = [false, undefined, undefined];
    updateState();
  };

  let chunkCount = 0;
  recorder.ondataavailable = ({ data }) => {
    updateClock();
    if (data.size === 0) return;
    session.document.set(
      toPatch([
        [`take:${chunkCount++}`, data],
        ['audioDuration', elapsedSeconds.value],
      ]),
    );
  };
  const stopped = new Promise((resolve) => (recorder.onstop = resolve));
  recorder.start(CHUNK_MILLISECONDS);
  const clock = setInterval(updateClock, CLOCK_INTERVAL_MILLISECONDS);
  const stopWatching = watchMicrophone(stream, onLost, updateState);
  const stopTrackingChords = trackLiveChords(session.preview, chordName);
  recording.value = { session, state, frame, tunerReading, chordName, elapsedSeconds, stop };
  showSession(session);

  // Recording continues if live transcription fails.
  const listener = runReportingErrors('The live notes', async () =>
    listen(stream, {
      ...createLiveCallbacks(session.preview, frame, tunerReading, getElapsedSeconds),
      dictionary: await getSelectedDictionary(),
      onStateChange(_, error) {
        if (error?.code === 'NO_DEVICE') onLost();
        else if (error) showError(`${error.message} The take goes on, without live notes.`);
        if (error) onTranscriptionEnded();
      },
    }),
  ).then((started) => {
    if (!started) onTranscriptionEnded();
    return started;
  });
  await stopped;
  // MediaRecorder stops by itself if its track ends.
  onLost();
  clearInterval(clock);
  stopWatching();
  stopTrackingChords();
  await (await listener)?.stop().catch(() => undefined);
}

export async function startRecording(): Promise<void> {
  if (isMicrophoneInUse.value) return;
  isMicrophoneInUse.value = true;
  clearErrors();
  const stream = await openMicrophone('Record');
  if (stream) {
    const session = createSession({ name: `Take, ${formatDateTime(Date.now())}` });
    session.isRecording.value = true;
    restoreMidiOutput();
    await runReportingErrors('Recording', () =>
      withLock('take', session.id, () => recordStream(session, stream)),
    );
    for (const track of stream.getTracks()) track.stop();
    [session.isRecording.value, recording.value] = [false, undefined];
    if (session.document.playableAudio.value) showSession(session);
    else showStart();
  }
  isMicrophoneInUse.value = false;
}

/** Sets `audioDuration` from the decoded audio, which is exact where the recorder's clock is not. */
export async function measureAudio({ document }: Session): Promise<void> {
  const audio = document.playableAudio.value;
  if (!audio) return;
  const decoded = await runReportingErrors(document.name.value, () => decodeAudio(audio));
  if (decoded && decoded.duration !== document.project.audioDuration)
    document.set({ audioDuration: decoded.duration });
}

/** Makes the pending take the project's audio, and transcribes it. */
export function acceptTake(session: Session): void {
  session.document.set(keepTake(session.document.project));
  void transcribeProject(session);
}

export async function discardTake(session: Session): Promise<void> {
  const text = 'Its audio will be removed from this device. This cannot be undone.';
  if (!(await requestConfirmation({ title: 'Discard this take?', text, action: 'Discard' })))
    return;
  showStart();
  await removeProject(session.id);
}
