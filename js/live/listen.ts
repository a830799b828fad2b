import type { ModelFile, Transcription } from '../model/types.js';
import type { NoteEvent } from '../notes/note-event.js';
import { HEARING_SCHEMA, type HearingOptions } from '../notes/pick-notes.js';
import { buildTranscription } from '../notes/transcription.js';
import type { PitchEvent } from '../pitch/types.js';
import { locateAssets } from '../platform/assets.js';
import type { DomInstance } from '../platform/dom-types.js';
import { JobWorker } from '../runtime/job-worker.js';
import { Operation } from '../runtime/operation.js';
import { readModelFile } from '../runtime/read-model-file.js';
import { EigennoteError, wrapError } from '../support/errors.js';
import {
  checkOptions,
  FILE_VALIDATOR,
  FUNCTION_VALIDATOR,
  type Schema,
} from '../support/options.js';
import { AudioGraph, type LiveInput } from './audio-graph.js';
import type { DropEvent, FrameEvent, LiveEvent } from './messages.js';

/** MIDI status bytes on channel 1. */
const [NOTE_OFF, NOTE_ON] = [0x80, 0x90];

/** `suspended` lasts until the AudioContext is resumed, which may need a user gesture. */
export type ListenerState = 'listening' | 'suspended' | 'stopped';

export interface ListenOptions extends HearingOptions {
  onNoteOn?: (event: NoteEvent) => void;
  /** Called exactly once per note-on, even if listening stops during the note. */
  onNoteOff?: (event: NoteEvent) => void;
  /** Called about 30 times per second with the input level and the active pitches. */
  onFrame?: (event: FrameEvent) => void;
  /** Called every 10 ms while one voice or instrument sounds. Of ringing notes it follows the newest. */
  onPitch?: (event: PitchEvent) => void;
  /** Called when audio was dropped because the analysis fell behind real time. */
  onDrop?: (event: DropEvent) => void;
  /** `error` is the cause, if listening stopped without a call of `stop()`. */
  onStateChange?: (state: ListenerState, error?: EigennoteError) => void;
  /** A Web MIDI output, which receives the notes on channel 1. */
  midiOutput?: { send(data: number[]): void };
  /** A dictionary from `trainDictionary()` or `calibrate()`. The default is the built-in one. */
  dictionary?: ModelFile;
}

export interface Listener {
  readonly state: ListenerState;
  /** The times of all events are on this context's clock. */
  readonly context: DomInstance<'BaseAudioContext'>;
  /** Releases what `listen()` opened. Resolves to the notes, in seconds from the start of listening. */
  stop(): Promise<Transcription>;
}

const LISTEN_SCHEMA: Schema<ListenOptions> = {
  ...HEARING_SCHEMA,
  onNoteOn: FUNCTION_VALIDATOR,
  onNoteOff: FUNCTION_VALIDATOR,
  onFrame: FUNCTION_VALIDATOR,
  onPitch: FUNCTION_VALIDATOR,
  onDrop: FUNCTION_VALIDATOR,
  onStateChange: FUNCTION_VALIDATOR,
  midiOutput: [
    'a MIDI output',
    (value) => typeof (value as { send?: unknown } | null)?.send === 'function',
  ],
  dictionary: FILE_VALIDATOR,
};

/** Passes an exception or rejection of `callback` to `reportError`, so that no note-off is skipped. */
function invokeAndReportErrors(callback: () => unknown): void {
  try {
    Promise.resolve(callback()).catch(reportError);
  } catch (error) {
    reportError(error);
  }
}

/** The page's side of one `listen()` call: it owns the worker, and dispatches its events. */
class ListeningSession implements Listener {
  readonly #graph: AudioGraph;
  readonly #options: ListenOptions;
  /** By pitch. */
  readonly #activeNotes = new Map<number, NoteEvent>();
  readonly context: BaseAudioContext;
  /** Replies to the worker's `ready` event, which ends its job. Undefined before that event. */
  #endJob?: () => void;
  #result?: Promise<Transcription>;
  #isStopped = false;
  /** Why listening stopped, unless `stop()` was called. */
  #stopError?: EigennoteError;

  constructor(graph: AudioGraph, context: BaseAudioContext, options: ListenOptions) {
    [this.#graph, this.context, this.#options] = [graph, context, options];
  }

  get state(): ListenerState {
    if (this.#isStopped) return 'stopped';
    return this.context.state === 'running' ? 'listening' : 'suspended';
  }

  /** Starts a dedicated worker, and resolves once it is connected to `captureNode`. */
  start(captureNode: AudioWorkletNode, dictionary?: Uint8Array): Promise<void> {
    const { port1: workletPort, port2: port } = new MessageChannel();
    const worker = new JobWorker();
    return new Promise((resolve, reject) => {
      const onMessage = async (event: LiveEvent): Promise<void> => {
        if (event.kind !== 'ready') {
          this.#dispatchEvent(event);
          return;
        }
        captureNode.port.postMessage(workletPort, [workletPort]);
        this.context.addEventListener('statechange', this.#dispatchStateChange);
        resolve();
        await new Promise<void>((endJob) => (this.#endJob = endJob));
      };
      const { sensitivity, lowestPitch, highestPitch, onPitch } = this.#options;
      const settings = { dictionary, sensitivity, lowestPitch, highestPitch };
      const request = {
        port,
        settings,
        sampleRate: this.context.sampleRate,
        tracksPitch: !!onPitch,
      };
      this.#result = worker
        .runJob(
          { name: 'analyseLiveAudio', request, inputMetadata: [], assets: locateAssets() },
          { onMessage },
          [port],
        )
        .then(
          (detected) => {
            const warnings = [
              ...detected.warnings,
              ...(this.#stopError ? [this.#stopError.message] : []),
            ];
            return Operation.execute({}, (operation) =>
              buildTranscription(operation, { ...detected, warnings }),
            );
          },
          (error: unknown) => {
            throw (this.#stopError = wrapError(error, 'WORKER_FAILED', 'The analysis failed'));
          },
        )
        .finally(() => this.#releaseResources(worker));
      this.#result.catch(reject);
    });
  }

  handleInputLost(): void {
    this.#stopError ??= new EigennoteError('NO_DEVICE', 'The audio input was lost.');
    this.#endJob?.();
  }

  // An arrow function, so that it can be destructured from the listener.
  stop = (): Promise<Transcription> => {
    this.#endJob?.();
    return (
      this.#result ?? Promise.reject(new EigennoteError('CLOSED', 'Listening has not started.'))
    );
  };

  async #releaseResources(worker: JobWorker): Promise<void> {
    worker.terminate();
    this.#isStopped = true;
    this.context.removeEventListener('statechange', this.#dispatchStateChange);
    for (const note of this.#activeNotes.values())
      this.#dispatchEvent({ ...note, kind: 'off', time: this.context.currentTime });
    await this.#graph.close();
    if (this.#endJob)
      invokeAndReportErrors(() => this.#options.onStateChange?.('stopped', this.#stopError));
  }

  readonly #dispatchStateChange = (): void => {
    if (this.context.state !== 'closed')
      invokeAndReportErrors(() => this.#options.onStateChange?.(this.state));
  };

  #dispatchEvent(event: Exclude<LiveEvent, { kind: 'ready' }>): void {
    const { onNoteOn, onNoteOff, onFrame, onPitch, onDrop, midiOutput } = this.#options;
    if (event.kind === 'frame') {
      const { time, level, pitches, cents } = event;
      invokeAndReportErrors(() => onFrame?.({ time, level, pitches, cents }));
    } else if (event.kind === 'pitch') {
      const { time, pitch, confidence } = event;
      invokeAndReportErrors(() => onPitch?.({ time, pitch, confidence }));
    } else if (event.kind === 'drop') {
      invokeAndReportErrors(() => onDrop?.({ time: event.time, seconds: event.seconds }));
    } else {
      const { kind, ...note } = event;
      if (kind === 'on') this.#activeNotes.set(note.pitch, note);
      else if (!this.#activeNotes.delete(note.pitch)) return;
      invokeAndReportErrors(() =>
        midiOutput?.send([kind === 'on' ? NOTE_ON : NOTE_OFF, note.pitch, note.velocity]),
      );
      invokeAndReportErrors(() => (kind === 'on' ? onNoteOn : onNoteOff)?.(note));
    }
  }
}

/** Detects notes in real time. With no input it opens the microphone. */
export function listen(options?: ListenOptions): Promise<Listener>;
export function listen(input: LiveInput | undefined, options?: ListenOptions): Promise<Listener>;
export async function listen(
  inputOrOptions?: LiveInput | ListenOptions,
  trailingOptions?: ListenOptions,
): Promise<Listener> {
  const hasOnlyOptions =
    trailingOptions === undefined &&
    Object.prototype.toString.call(inputOrOptions) === '[object Object]';
  const input = hasOnlyOptions ? undefined : (inputOrOptions as LiveInput | undefined);
  const options = (hasOnlyOptions ? (inputOrOptions as ListenOptions) : trailingOptions) ?? {};
  checkOptions(options, LISTEN_SCHEMA);
  const dictionary = await readModelFile(options.dictionary);

  const graph = new AudioGraph();
  try {
    let session: ListeningSession | undefined = undefined;
    const captureNode = await graph.open(input, () => session?.handleInputLost());
    session = new ListeningSession(graph, captureNode.context, options);
    await session.start(captureNode, dictionary);
    return session;
  } catch (error) {
    await graph.close();
    throw error;
  }
}
