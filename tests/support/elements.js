import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './audio.js';

/** Returns the first code block in `language` of the elements' guide. */
export function readGuideBlock(language) {
  const guide = readFileSync(join(ROOT, 'docs/elements.md'), 'utf8');
  return new RegExp(`^\`{3}${language}\n(.*?)^\`{3}`, 'ms').exec(guide)[1];
}

/** Does what `npm install verovio` does in `directory`, without a registry. */
export function installVerovio(directory) {
  const path = 'node_modules/verovio';
  cpSync(join(ROOT, path), join(directory, path), { recursive: true, dereference: true });
}
