import type { PitchTracker } from '#extras';
import type { JobContext } from '../runtime/job-context.js';
import { instantiateExtras } from '../runtime/load-extras.js';
import { createVerifiedProxy, needsVerifiedExecution } from '../runtime/verified-execution.js';
import type { PitchEvent } from './types.js';

/** Turns live stereo audio into pitch events. The caller must call `delete()`. */
export class PitchStream {
  readonly #tracker: PitchTracker;
  readonly #startSeconds: number;
  #frameCount = 0;

  /** `startSeconds` is the time of the first sample. */
  constructor(tracker: PitchTracker, startSeconds: number) {
    [this.#tracker, this.#startSeconds] = [tracker, startSeconds];
  }

  /** Returns the voiced frames that `channels` completes. */
  push(channels: Float32Array[]): PitchEvent[] {
    this.#tracker.push(channels);
    const { hopSeconds, pitches, confidences } = this.#tracker.takeFrames();
    return Array.from(pitches, (pitch, index) => ({
      time: this.#startSeconds + (this.#frameCount++ + 0.5) * hopSeconds,
      pitch,
      confidence: confidences[index] ?? 0,
    })).filter(({ pitch }) => !Number.isNaN(pitch));
  }

  delete(): void {
    this.#tracker.delete();
  }
}

/** Loads extras.wasm. Where `needsVerifiedExecution()`, a replica checks each stream. */
export async function loadPitchStreamFactory(
  context: JobContext,
  sampleRate: number,
): Promise<(startSeconds: number) => PitchStream> {
  const extras = await instantiateExtras(context);
  const replica = needsVerifiedExecution() && (await instantiateExtras(context));
  const request = { sampleRate, channelCount: 2, isLive: true };
  return (startSeconds) => {
    const tracker = new extras.PitchTracker(request);
    return new PitchStream(
      replica ? createVerifiedProxy(tracker, new replica.PitchTracker(request)) : tracker,
      startSeconds,
    );
  };
}
