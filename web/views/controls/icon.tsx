import type { VNode } from 'preact';
import { PLAYBACK_ICONS } from '../../../js/elements/playback/icons.js';

/** SVG path data in a 24 × 24 view box. */
const PATHS = {
  ...PLAYBACK_ICONS,
  stop: 'M7 7h10v10H7z',
  record: 'M12 6.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11',
  rewind: 'M6 6v12M18 6.5v11L9.5 12z',
  undo: 'M9 5 4.5 9.5 9 14M5 9.5h9.5a4.75 4.75 0 0 1 0 9.5H11',
  redo: 'm15 5 4.5 4.5L15 14M19 9.5H9.5a4.75 4.75 0 0 0 0 9.5H13',
  add: 'M12 5v14M5 12h14',
  remove: 'M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 12.5h9l1-12.5M10.5 11v5M13.5 11v5',
  rename: 'M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5',
  download: 'M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 19.5h14',
  open: 'M12 15V4M7.5 8.5 12 4l4.5 4.5M5 15v4.5h14V15',
  library: 'M5 4.5v15M10 4.5v15M14.5 5.5l5 13.5',
  select: 'M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M11.5 4h1M11.5 20h1M4 11.5v1M20 11.5v1',
  zoomIn: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 20 20M8 10.5h5M10.5 8v5',
  zoomOut: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 20 20M8 10.5h5',
  taller: 'M8 8l4-4 4 4M8 16l4 4 4-4M7 12h10',
  flatter: 'M8 4l4 4 4-4M8 20l4-4 4 4M7 12h10',
  fit: 'M4 6v12M20 6v12M7.5 12h9M10 9.5 7.5 12l2.5 2.5M14 9.5l2.5 2.5-2.5 2.5',
  spectrum: 'M4 10v4M8 6v12M12 9v6M16 4v16M20 10v4',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  keyboard: 'M3 6.5h18v11H3zM7 10.5h.01M10.3 10.5h.01M13.7 10.5h.01M17 10.5h.01M8.5 14h7',
  reset: 'M5 5v4.5h4.5M5.3 9.5A7.2 7.2 0 1 1 5 14',
  close: 'M6 6l12 12M18 6 6 18',
  saved: 'm5 12.5 4.5 4.5L19 7.5',
  options: 'M4 8h9M17 8h3M4 16h3M11 16h9M15 6v4M9 14v4',
  waiting: 'M6 12h.01M12 12h.01M18 12h.01',
  warning: 'M12 4 21 19.5H3zM12 10v4M12 16.8h.01',
  note: 'M10 17V6l9-2v11M10 17a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M19 15a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0',
};

export type IconName = keyof typeof PATHS;

const FILLED_ICONS: IconName[] = ['play', 'pause', 'stop', 'record'];

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} fill={FILLED_ICONS.includes(name) ? 'currentColor' : 'none'} />
    </svg>
  );
}
