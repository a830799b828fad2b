import { signal } from '@preact/signals';
import { clamp } from '../../js/elements/numbers.js';
import { MAX_TEMPO_BPM, MIN_TEMPO_BPM } from '../document/grid.js';
import { setTempo } from '../session/rhythm.js';
import type { Editor } from './editor.js';

const MIN_TAP_COUNT = 4;

/** The tempo is applied after this long without a tap. */
const TAP_TIMEOUT_MILLISECONDS = 2000;

/** The number of taps in the current sequence, and their tempo in BPM. */
export const tapState = signal<{ count: number; tempo?: number } | undefined>(undefined);

let tapTimes: number[] = [];
let downbeat: number | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/**
 * Records a tap at the event timestamp `time`, in milliseconds. During playback the first tap marks
 * a downbeat.
 */
export function registerTap({ transport, document }: Editor, time: number): void {
  const isPlaying = transport.isPlaying.value;
  if (tapTimes.length === 0) downbeat = isPlaying ? transport.exactPosition : undefined;
  tapTimes.push(time);
  const beatMilliseconds =
    ((time - (tapTimes[0] ?? 0)) / (tapTimes.length - 1)) * (isPlaying ? transport.speed.value : 1);
  const tempo =
    tapTimes.length >= MIN_TAP_COUNT
      ? clamp(60_000 / beatMilliseconds, MIN_TEMPO_BPM, MAX_TEMPO_BPM)
      : undefined;
  tapState.value = { count: tapTimes.length, tempo };
  clearTimeout(timer);
  timer = setTimeout(() => {
    [tapTimes, tapState.value] = [[], undefined];
    if (tempo) void setTempo(document, tempo, { downbeat });
  }, TAP_TIMEOUT_MILLISECONDS);
}
