import type { Palette } from '../../../js/elements/roll/paint.js';

export const LIGHT_PALETTE: Palette = {
  background: '#ffffff',
  laneBackground: '#f1f3f8',
  blackKeyRow: '#5a648010',
  beatLine: '#5a64801c',
  barLine: '#5a648060',
  foreground: '#191c25',
  mutedForeground: '#596075',
  accent: '#3554d1',
  cursor: '#e5484d',
};

export const DARK_PALETTE: Palette = {
  background: '#171a22',
  laneBackground: '#20242f',
  blackKeyRow: '#00000038',
  beatLine: '#a2a9bd1a',
  barLine: '#a2a9bd55',
  foreground: '#e9ebf2',
  mutedForeground: '#a2a9bd',
  accent: '#93a9ff',
  cursor: '#ff6b6f',
};
