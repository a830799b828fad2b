// The built site distributes third-party code to each visitor, so it includes the licence notices.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { ROOT } from './setup/shell.ts';

const FILE_NAME = 'notices.txt';

/** The app's dependencies that come with a licence file. web/NOTICE credits the others. */
const PACKAGES = ['preact', '@preact/signals', '@preact/signals-core', 'idb', 'workbox-core'];

function formatNotices(): string {
  const formatSection = (title: string, path: string): string =>
    `${title}\n${'='.repeat(title.length)}\n\n${readFileSync(join(ROOT, path), 'utf8').trim()}\n`;
  const licencePaths = readdirSync(join(ROOT, 'licenses')).map((name) => `licenses/${name}`);
  return [
    formatSection('The eigennote library', 'NOTICE'),
    formatSection('The app', 'web/NOTICE'),
    ...PACKAGES.map((name) => formatSection(name, `node_modules/${name}/LICENSE`)),
    ...['LICENSE', ...licencePaths].map((path) => formatSection(path, path)),
  ].join('\n\n');
}

/** A Vite plugin that serves and emits `FILE_NAME`. */
export function siteNotices(): Plugin {
  return {
    name: 'site-notices',
    configureServer({ middlewares }) {
      middlewares.use(`/${FILE_NAME}`, (_, response) => {
        response.setHeader('Content-Type', 'text/plain; charset=utf-8').end(formatNotices());
      });
    },
    generateBundle() {
      // The byte order mark marks the file as UTF-8 where the server declares no charset.
      this.emitFile({ type: 'asset', fileName: FILE_NAME, source: `\uFEFF${formatNotices()}` });
    },
  };
}
