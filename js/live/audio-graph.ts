import { hasTypeTag } from '../audio/samples.js';
import type { DomInstance } from '../platform/dom-types.js';
import { EigennoteError, wrapError, rethrowAs } from '../support/errors.js';
import { formatValue } from '../support/options.js';
import { PROCESSOR_NAME } from './messages.js';

/** Disables the browser's speech processing, which suppresses sustained notes. */
const RAW_AUDIO_CONSTRAINTS = {
  echoCancellation: false,
  noiseSuppression: false,
  autoGainControl: false,
};

export type LiveInput = DomInstance<'MediaStream'> | DomInstance<'AudioNode'>;

async function openMicrophone(): Promise<MediaStream> {
  try {
    return await navigator.mediaDevices.getUserMedia({ audio: RAW_AUDIO_CONSTRAINTS });
  } catch (error) {
    const { name } = error as Error;
    if (name === 'NotAllowedError' || name === 'SecurityError') {
      throw new EigennoteError('PERMISSION_DENIED', 'Permission to use the microphone was denied.');
    }
    if (name === 'NotFoundError') throw new EigennoteError('NO_DEVICE', 'There is no microphone.');
    throw wrapError(error, 'NO_DEVICE', 'The microphone cannot be opened');
  }
}

/** The Web Audio side of `listen()`. It releases only the resources that it created itself. */
export class AudioGraph {
  readonly #cleanups: (() => unknown)[] = [];

  /**
   * Connects `userInput` (default: the microphone) to a new capture worklet, and returns its node.
   * `onInputLost` is called when the track ends or the AudioContext is closed.
   */
  async open(userInput: LiveInput | undefined, onInputLost: () => void): Promise<AudioWorkletNode> {
    if (typeof AudioWorkletNode === 'undefined') {
      const message =
        'listen() needs Web Audio, in a page that is served by HTTPS or from localhost.';
      throw new EigennoteError('UNSUPPORTED_PLATFORM', message);
    }
    if (
      userInput !== undefined &&
      !(userInput instanceof AudioNode) &&
      !hasTypeTag('MediaStream', userInput)
    ) {
      throw new EigennoteError(
        'BAD_AUDIO',
        `The input must be a MediaStream or an AudioNode, not ${formatValue(userInput)}.`,
      );
    }
    const input = userInput ?? (await this.#acquireMicrophone());
    const source =
      input instanceof AudioNode ? input : this.#createStreamSource(input, onInputLost);
    const { context } = source;
    if (context.state === 'closed')
      throw new EigennoteError('CLOSED', 'The AudioContext is closed.');
    this.#addListener(context, 'statechange', () => {
      if (context.state === 'closed') onInputLost();
    });

    // The query stops Vite from inlining the file as a data URL, which a strict CSP would block.
    const url = new URL('./worklet.js?no-inline', import.meta.url).href;
    await context.audioWorklet.addModule(url).catch(rethrowAs('LOAD_FAILED', `Cannot load ${url}`));
    const captureNode = new AudioWorkletNode(context, PROCESSOR_NAME, {
      channelCount: 2,
      channelCountMode: 'clamped-max',
      outputChannelCount: [1],
    });
    // The node outputs silence. Some browsers process only nodes that are connected to the destination.
    source.connect(captureNode).connect(context.destination);
    this.#cleanups.push(
      () => {
        source.disconnect(captureNode);
      },
      () => {
        captureNode.port.postMessage(null);
        captureNode.disconnect();
      },
    );
    return captureNode;
  }

  /** Runs the cleanups in reverse order. Failures are ignored: the user may have disconnected a node. */
  async close(): Promise<void> {
    await Promise.allSettled(
      this.#cleanups
        .splice(0)
        .reverse()
        .map((cleanup) => Promise.resolve().then(cleanup)),
    );
  }

  async #acquireMicrophone(): Promise<MediaStream> {
    const stream = await openMicrophone();
    for (const track of stream.getTracks()) this.#cleanups.push(track.stop.bind(track));
    return stream;
  }

  #createStreamSource(stream: MediaStream, onInputLost: () => void): AudioNode {
    const [track] = stream.getAudioTracks();
    if (track?.readyState !== 'live')
      throw new EigennoteError('NO_DEVICE', 'The stream has no live audio track.');
    this.#addListener(track, 'ended', onInputLost);
    const context = new AudioContext({ latencyHint: 'interactive' });
    this.#cleanups.push(() => context.close());
    return context.createMediaStreamSource(stream);
  }

  /** Adds an event listener that `close()` removes. */
  #addListener(target: EventTarget, type: string, listener: () => void): void {
    target.addEventListener(type, listener);
    this.#cleanups.push(() => {
      target.removeEventListener(type, listener);
    });
  }
}
