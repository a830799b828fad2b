import { computed } from '@preact/signals';
import { createPreference } from '../../storage/preferences.js';

/** In tenths of a millimetre. */
export const PAPERS = { A4: { width: 2100, height: 2970 }, Letter: { width: 2159, height: 2794 } };

export type Paper = keyof typeof PAPERS;

export const paperPreference = createPreference(
  'paper',
  /-(US|CA|MX)$/.test(navigator.language) ? 'Letter' : 'A4',
);

export const paper = computed((): Paper => (paperPreference.value === 'Letter' ? 'Letter' : 'A4'));
