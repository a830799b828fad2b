// Runs on the audio thread, and sends each render quantum directly to the listening worker.
import { PROCESSOR_NAME, type AudioQuantum } from './messages.js';

declare const currentFrame: number;
declare const sampleRate: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new () => object): void;

/** Audio is dropped when more than this is queued for the worker. */
const MAX_BACKLOG_SECONDS = 0.5;

function allocateQuantum(frameCount: number): AudioQuantum {
  const channelBytes = frameCount * Float32Array.BYTES_PER_ELEMENT;
  const buffer = new ArrayBuffer(2 * channelBytes);
  const channels = [0, 1].map(
    (channel) => new Float32Array(buffer, channel * channelBytes, frameCount),
  );
  return { startFrame: 0, buffer, channels };
}

/** The page posts it the worker's port to start capturing, and null to stop. */
class CaptureProcessor extends AudioWorkletProcessor {
  #workerPort?: MessagePort;
  #freeQuanta: AudioQuantum[] = [];
  /** Counted here, because Chromium's `currentFrame` can repeat while a page changes its graph. */
  #nextFrame = 0;
  /** The quanta that the worker has not returned yet. */
  #inFlightCount = 0;
  #isDropping = false;
  #isStopped = false;

  constructor() {
    super();
    this.port.onmessage = ({ data: workerPort }: MessageEvent<MessagePort | null>) => {
      this.#isStopped = !workerPort;
      if (!workerPort) return;
      this.#workerPort = workerPort;
      workerPort.onmessage = ({ data: quantum }: MessageEvent<AudioQuantum>) => {
        this.#freeQuanta.push(quantum);
        this.#inFlightCount--;
      };
    };
  }

  process([input = []]: Float32Array[][], [output = []]: Float32Array[][]): boolean {
    const frameCount = output[0]?.length ?? 0;
    const startFrame = Math.max(this.#nextFrame, currentFrame);
    this.#nextFrame = startFrame + frameCount;
    // Dropping continues until the backlog is empty, or the added latency would persist.
    this.#isDropping = this.#isDropping
      ? this.#inFlightCount > 0
      : this.#inFlightCount * frameCount > MAX_BACKLOG_SECONDS * sampleRate;
    if (this.#workerPort && !this.#isDropping && !this.#isStopped) {
      const quantum = this.#freeQuanta.pop() ?? allocateQuantum(frameCount);
      quantum.startFrame = startFrame;
      quantum.channels.forEach((samples, channel) => {
        const inputSamples = input[channel] ?? input[0];
        if (inputSamples) samples.set(inputSamples);
        else samples.fill(0);
      });
      this.#workerPort.postMessage(quantum, [quantum.buffer]);
      this.#inFlightCount++;
    }
    return !this.#isStopped;
  }
}

registerProcessor(PROCESSOR_NAME, CaptureProcessor);
