import { effect } from '@preact/signals';
import { toWav } from 'eigennote';
import type { Transport } from '../../js/elements/playback/transport.js';

/** Browsers send media keys only to a page that plays a media element of at least five seconds. */
const SILENCE = { samples: new Float32Array(6 * 8000), sampleRate: 8000 };

/** Synchronises the Media Session controls with `transport`. Returns a disposer. */
export function connectMediaKeys(transport: Transport, getTitle: () => string): () => void {
  const silence = new Audio(URL.createObjectURL(new Blob([toWav(SILENCE)], { type: 'audio/wav' })));
  silence.loop = true;
  // The system pauses the element when headphones are unplugged or a call arrives.
  silence.onpause = () => {
    if (silence.paused) transport.pause();
  };
  const handlers: [MediaSessionAction, MediaSessionActionHandler][] = [
    ['play', transport.play.bind(transport)],
    ['pause', transport.pause.bind(transport)],
    ['stop', transport.pause.bind(transport)],
    ['previoustrack', transport.seek.bind(transport, 0, false)],
  ];
  for (const [action, handler] of handlers)
    navigator.mediaSession.setActionHandler(action, handler);
  const disposeEffect = effect(() => {
    navigator.mediaSession.metadata = new MediaMetadata({ title: getTitle() });
    navigator.mediaSession.playbackState = transport.isPlaying.value ? 'playing' : 'paused';
    // `play()` rejects if `pause()` interrupts it, which is harmless.
    if (transport.isPlaying.value) silence.play().catch(() => undefined);
    else silence.pause();
  });
  return () => {
    disposeEffect();
    for (const [action] of handlers) navigator.mediaSession.setActionHandler(action, null);
    navigator.mediaSession.playbackState = 'none';
    silence.pause();
    URL.revokeObjectURL(silence.src);
  };
}
