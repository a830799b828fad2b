// Minimal projects that install the packed package, with no bundler configuration.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import * as vite from 'vite';
import webpack from 'webpack';
import { transcribe } from '../../dist/node.js';
import { PRELUDE } from '../support/audio.js';
import { test } from '../support/browser.js';
import { packTarball, createProject } from '../support/install.js';

const createHtml = (script) =>
  `<!doctype html><body><script type="module" src="${script}"></script>`;
const createAppScript = (specifier) => `import { listen, transcribe } from '${specifier}';
listen(new GainNode(new AudioContext())).then((listener) => listener.stop()).then(() => transcribe('/clip.mp3')).then(({ notes }) => notes.length, String).then((text) => {
  document.body.textContent = text;
});`;

let tarball, expectedCount;
test.beforeAll(async () => {
  tarball = packTarball();
  expectedCount = String((await transcribe(PRELUDE)).notes.length);
});

async function expectNoteCount(page, url) {
  expect(Number(expectedCount)).toBeGreaterThan(50);
  await page.goto(url);
  await expect(page.locator('body')).toHaveText(expectedCount, { timeout: 15_000 });
}

const clip = readFileSync(PRELUDE);
const viteFiles = {
  'index.html': createHtml('/app.js'),
  'app.js': createAppScript('eigennote'),
  'public/clip.mp3': clip,
};

test('Vite, built', async ({ page, serve }) => {
  const root = createProject(tarball, viteFiles);
  await vite.build({ root, logLevel: 'warn' });
  await expectNoteCount(page, (await serve(join(root, 'dist'))).url);
});

test('Vite, in development', async ({ page }) => {
  const server = await vite.createServer({
    root: createProject(tarball, viteFiles),
    logLevel: 'warn',
  });
  try {
    await expectNoteCount(page, (await server.listen()).resolvedUrls.local[0]);
    await page.goto('about:blank');
  } finally {
    await server.close();
  }
});

test('webpack', async ({ page, serve }) => {
  const files = {
    'src/index.js': createAppScript('eigennote'),
    'dist/index.html': createHtml('main.js'),
    'dist/clip.mp3': clip,
  };
  const context = createProject(tarball, files);
  const output = { path: join(context, 'dist') };
  const stats = await promisify(webpack)({
    context,
    output,
    mode: 'production',
    performance: false,
  });
  expect(stats.toJson('errors-warnings')).toMatchObject({ errors: [], warnings: [] });
  await expectNoteCount(page, (await serve(output.path)).url);
});

test('a plain page with a strict content security policy', async ({ page, serve }) => {
  const script = createAppScript('./node_modules/eigennote/dist/index.js');
  const directory = createProject(tarball, {
    'index.html': createHtml('app.js'),
    'app.js': script,
    'clip.mp3': clip,
  });
  await expectNoteCount(page, (await serve(directory)).url);
});

test('a plain page with the package on a CDN', async ({ page, serve }) => {
  const cdn = await serve(createProject(tarball), { 'Access-Control-Allow-Origin': '*' });
  const script = createAppScript(`${cdn.url}node_modules/eigennote/dist/index.js`);
  const directory = createProject(tarball, {
    'index.html': createHtml('app.js'),
    'app.js': script,
    'clip.mp3': clip,
  });
  await expectNoteCount(page, (await serve(directory, {})).url);
});

test.describe('score.wasm', () => {
  const SCORE_URL = './node_modules/eigennote/dist/score.wasm';
  const files = {
    'index.html': createHtml('app.js'),
    'app.js': `import * as eigennote from './node_modules/eigennote/dist/index.js';
      self.eigennote = eigennote;`,
    'service-worker.js': `
      oninstall = (event) => event.waitUntil(caches.open('app').then((cache) => cache.add('${SCORE_URL}')));
      onactivate = (event) => event.waitUntil(clients.claim());
      onfetch = (event) => event.respondWith(caches.match(event.request).then((hit) => hit ?? fetch(event.request)));`,
  };
  const countRequests = (page) =>
    page.evaluate(
      () =>
        performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('score.wasm'))
          .length,
    );
  const writeScore = (page) =>
    page.evaluate(() =>
      self.eigennote.toMusicXml({
        notes: [{ start: 0, end: 1, pitch: 60, velocity: 80, source: 0 }],
        sources: [{ name: 'piano', program: 0 }],
      }),
    );

  test('is preloaded from a service worker, so that toMusicXml works offline', async ({
    page,
    serve,
  }) => {
    const site = await serve(createProject(tarball, files));
    await page.goto(site.url);
    await page.evaluate(() => navigator.serviceWorker.register('service-worker.js'));
    await expect.poll(() => countRequests(page)).toBe(1);
    site.close();
    await expect(async () => expect(await writeScore(page)).toContain('<step>C</step>')).toPass();
  });

  test('is not downloaded without a service worker until preloadEngraver is called', async ({
    page,
    serve,
  }) => {
    const site = await serve(createProject(tarball, files));
    await page.goto(site.url, { waitUntil: 'networkidle' });
    expect(await countRequests(page)).toBe(0);
    await page.evaluate(() => self.eigennote.preloadEngraver());
    site.close();
    expect(await writeScore(page)).toContain('<step>C</step>');
  });
});

test("a user's own worker", async ({ page, serve }) => {
  const root = createProject(tarball, {
    ...viteFiles,
    'app.js': `new Worker(new URL('./own.js', import.meta.url), { type: 'module' }).onmessage =
      ({ data }) => (document.body.textContent = data);`,
    'own.js': `import { transcribe } from 'eigennote';
      transcribe('/clip.mp3').then(({ notes }) => notes.length, String).then((text) => postMessage(text));`,
  });
  await vite.build({ root, logLevel: 'warn' });
  await expectNoteCount(page, (await serve(join(root, 'dist'))).url);
});

test('a bundle that imports only transcribe omits the other features', async () => {
  const markers = ['score-partwise', 'MTrk', 'MThd', 'viewBox', 'RF64', 'getUserMedia', 'onStems'];
  const findBundledMarkers = async (script) => {
    const root = createProject(tarball, { ...viteFiles, 'app.js': script });
    const { output } = await vite.build({ root, logLevel: 'warn' });
    return markers.filter((marker) => output.some(({ code }) => code?.includes(marker)));
  };
  expect(await findBundledMarkers(`import * as all from 'eigennote'; self.all = all;`)).toEqual(
    markers,
  );
  expect(
    await findBundledMarkers(`import { transcribe } from 'eigennote'; transcribe('/');`),
  ).toEqual([]);
});
