/** SVG path data in a 24 × 24 view box. */
export const PLAYBACK_ICONS = {
  play: 'M8 5.5v13l10.5-6.5z',
  pause: 'M7.5 5.5h2v13h-2zM14.5 5.5h2v13h-2z',
  loop: 'M4 12v-1a4 4 0 0 1 4-4h11m-3-3 3 3-3 3M20 12v1a4 4 0 0 1-4 4H5m3 3-3-3 3-3',
  metronome: 'M9.5 4h5L19 20H5zM12 15.5 19 7M6.5 15.5h11',
};
