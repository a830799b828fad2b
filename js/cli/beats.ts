// The list of beats and the click track.
import { findBarOrigin } from '../formats/midi/bar-origin.js';
import { listBars } from '../model/bars.js';
import { roundSeconds } from '../model/notes.js';
import type { Transcription } from '../model/types.js';

export const CLICK_SAMPLE_RATE = 44100;

const CLICK_SECONDS = 0.04;
const CLICK_DECAY_PER_SECOND = 150;
const DOWNBEAT_CLICK = { frequencyHz: 1760, amplitude: 0.8 };
const BEAT_CLICK = { frequencyHz: 880, amplitude: 0.5 };

export interface Beat {
  /** Seconds. */
  time: number;
  barNumber: number;
  /** From 1. */
  beatInBar: number;
  timeSignature: string;
}

/** Returns the beats within the audio. With `alignToBar`, there are none before the aligned files. */
export function listBeats(result: Transcription, alignToBar = false): Beat[] {
  const originSeconds = alignToBar ? roundSeconds(findBarOrigin(result).seconds) : 0;
  const startSeconds = Math.max(originSeconds, result.range?.start ?? 0);
  return listBars(result)
    .flatMap(({ number: barNumber, beats, timeSignature }) =>
      beats.map((time, index) => ({ time, barNumber, beatInBar: index + 1, timeSignature })),
    )
    .filter(({ time }) => time >= startSeconds && time < result.duration);
}

/** Returns a CSV table with one row per beat. Its times are those of the MIDI file. */
export function formatBeats(result: Transcription, alignToBar = false): string {
  const originSeconds = alignToBar ? findBarOrigin(result).seconds : 0;
  const rows = listBeats(result, alignToBar).map(({ time, barNumber, beatInBar, timeSignature }) =>
    [roundSeconds(time - originSeconds), barNumber, beatInBar, timeSignature].join(),
  );
  return ['time,bar,beat,timeSignature', ...rows, ''].join('\n');
}

/** Returns an exponentially decaying sine. */
function synthesizeClick(
  { frequencyHz, amplitude }: typeof BEAT_CLICK,
  sampleRate: number,
): Float32Array {
  return Float32Array.from({ length: CLICK_SECONDS * sampleRate }, (_, index) => {
    const seconds = index / sampleRate;
    const envelope = amplitude * Math.exp(-CLICK_DECAY_PER_SECOND * seconds);
    return envelope * Math.sin(2 * Math.PI * frequencyHz * seconds);
  });
}

/**
 * Yields `frameCount` samples from the time `startSeconds`, with a click at each of `beats`.
 */
export function* generateClickTrack(
  beats: Beat[],
  startSeconds: number,
  { sampleRate, frameCount }: { sampleRate: number; frameCount: number },
): Generator<Float32Array> {
  const downbeatClick = synthesizeClick(DOWNBEAT_CLICK, sampleRate);
  const beatClick = synthesizeClick(BEAT_CLICK, sampleRate);
  const silence = new Float32Array(sampleRate);
  let position = 0;
  function* fillWithSilence(endFrame: number): Generator<Float32Array> {
    for (; position < endFrame; position = Math.min(endFrame, position + silence.length))
      yield silence.subarray(0, endFrame - position);
  }
  const toFrame = (seconds = Infinity): number =>
    Math.min(frameCount, Math.round((seconds - startSeconds) * sampleRate));
  for (const [index, { time, beatInBar }] of beats.entries()) {
    yield* fillWithSilence(toFrame(time));
    const click = beatInBar === 1 ? downbeatClick : beatClick;
    const samples = click.subarray(0, toFrame(beats[index + 1]?.time) - position);
    position += samples.length;
    yield samples;
  }
  yield* fillWithSilence(frameCount);
}
