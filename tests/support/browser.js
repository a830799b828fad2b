import { test as base, expect } from '@playwright/test';
import { serveDirectory } from '../../tools/setup/serve.ts';
import { convertAudio } from './audio.js';

export const STRICT_CSP_HEADERS = {
  'Content-Security-Policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
};

/** Options for `test.use` under which Chromium's microphone plays `clipPath` once, after 1.5 s. */
export function createFakeMicrophoneOptions(clipPath) {
  const wavPath = convertAudio(clipPath, 'microphone.wav', '-af', 'adelay=1500:all=1');
  const args = [
    '--use-fake-device-for-media-stream',
    '--use-fake-ui-for-media-stream',
    `--use-file-for-fake-audio-capture=${wavPath}%noloop`,
    '--autoplay-policy=no-user-gesture-required',
  ];
  return { launchOptions: { executablePath: process.env.CHROMIUM, args } };
}

/**
 * Adds the fixture `serve(directory, headers)`, which starts a static server for the test's duration.
 * Also fails any test whose page throws or logs an error.
 */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright requires this form.
  async serve({}, use) {
    const servers = [];
    await use(async (directory, headers = STRICT_CSP_HEADERS) => {
      const server = await serveDirectory(directory, headers);
      servers.push(server);
      return server;
    });
    for (const server of servers) server.close();
  },
  async page({ page }, use) {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error' && !message.location().url.endsWith('favicon.ico'))
        errors.push(message.text());
    });
    await use(page);
    expect(errors).toEqual([]);
  },
});
