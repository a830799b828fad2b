// The keyboard shortcuts that all three elements share.
import type { Content } from '../content.js';
import { SEEK_STEP_SECONDS, skipBar, toggleLoop, type Playhead } from '../playback/playhead.js';
import { SPEEDS, type Transport } from '../playback/transport.js';

/** Handlers by `KeyboardEvent.key`. */
export type KeyMap = Partial<Record<string, () => unknown>>;

export function createPlayheadKeys(playhead: Playhead, content: Content): KeyMap {
  const seekBy = (seconds: number) => (): void => {
    playhead.seek(playhead.position.value + seconds);
  };
  return {
    ArrowLeft: seekBy(-SEEK_STEP_SECONDS),
    ArrowRight: seekBy(SEEK_STEP_SECONDS),
    Home: playhead.seek.bind(playhead, playhead.loop.value?.start ?? 0),
    End: playhead.seek.bind(playhead, content.duration.value),
    ',': skipBar.bind(null, playhead, content, -1),
    '.': skipBar.bind(null, playhead, content, 1),
    l: toggleLoop.bind(null, playhead, content),
  };
}

export function createTransportKeys(transport: Transport): KeyMap {
  const { speed, hasMetronome } = transport;
  return {
    ' ': transport.toggle.bind(transport),
    m: () => (hasMetronome.value = !hasMetronome.value),
    '<': () => (speed.value = SPEEDS.findLast((value) => value < speed.value) ?? speed.value),
    '>': () => (speed.value = SPEEDS.find((value) => value > speed.value) ?? speed.value),
  };
}

/** Runs the handler of a key press, unless the focused control has its own behaviour for it. */
export function handleKey(event: KeyboardEvent, keys: KeyMap): void {
  const { key, ctrlKey, metaKey, altKey } = event;
  const target = event.target as Element;
  const isNative =
    key === ' '
      ? target.matches('button, select')
      : key.length > 1 && target.matches('select, [part=blend]');
  const handler = isNative || ctrlKey || metaKey || altKey ? undefined : keys[key];
  if (!handler) return;
  event.preventDefault();
  handler();
}
