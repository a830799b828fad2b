// `eigennote/elements`, installed from the packed package in an empty directory.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import { build } from 'esbuild';
import * as vite from 'vite';
import { toMidi, toResult, toWav } from '../../dist/node.js';
import { createMelody, createScalePitches, expect, TINY_DUET } from '../support/app.js';
import { SAMPLE_RATE, synthesizeTones } from '../support/audio.js';
import { captureAudioOutput, computePowerFraction } from '../support/audio-output.js';
import { STRICT_CSP_HEADERS, test } from '../support/browser.js';
import { installVerovio, readGuideBlock } from '../support/elements.js';
import { createProject, packTarball } from '../support/install.js';

const CSP = `${STRICT_CSP_HEADERS['Content-Security-Policy']}; img-src blob:`;
const SCRIPT = 'node_modules/eigennote/dist/elements.js';

const MELODY = toResult(createMelody(createScalePitches(64)));

/** Two sustained tones, at 440 and 131 Hz. */
const DUET = toResult({
  notes: [69, 48].map((pitch, source) => ({ start: 0, end: 6, pitch, velocity: 90, source })),
  sources: [
    { name: 'flute', program: 73 },
    { name: 'cello', program: 42 },
  ],
});

const createTags = (attributes) => `<eigennote-player id="take" ${attributes}></eigennote-player>
  <eigennote-roll for="take"></eigennote-roll><eigennote-score for="take"></eigennote-score>`;

let tarball, directory;
test.beforeAll(() => {
  tarball = packTarball();
  directory = createProject(tarball, {
    'index.html': readGuideBlock('html'),
    'empty.html': `<!doctype html><html lang="en"><title>Test</title><main></main>`,
    'melody.json': JSON.stringify(MELODY),
    'melody.mid': toMidi(MELODY),
    'duet.json': JSON.stringify(DUET),
    'duet.wav': toWav({
      samples: synthesizeTones(DUET.notes, 6, SAMPLE_RATE, { decay: 0 }),
      sampleRate: SAMPLE_RATE,
    }),
    'minuet.wav': readFileSync(TINY_DUET),
    'words.txt': 'words',
  });
  installVerovio(directory);
});

/** Opens a page with `html`, whose elements are `player`, `roll` and `score`, and logs `events`. */
async function openElements(page, serve, html, prepare = () => undefined) {
  const { url } = await serve(directory, { 'Content-Security-Policy': CSP });
  await page.goto(`${url}empty.html`);
  await page.evaluate((markup) => {
    document.querySelector('main').innerHTML = markup;
    window.events = [];
    for (const name of ['player', 'roll', 'score']) {
      window[name] = document.querySelector(`eigennote-${name}`);
      for (const type of [
        'load',
        'error',
        'play',
        'pause',
        'ended',
        'seeked',
        'change',
        'progress',
      ])
        window[name]?.addEventListener(type, () => window.events.push(`${name} ${type}`));
    }
  }, html);
  await page.evaluate(prepare);
  await page.evaluate((script) => import(script).then(() => undefined), url + SCRIPT);
}

const getButton = (page, name) => page.getByRole('button', { name, exact: true });
const getRoll = (page) => page.getByRole('slider', { name: 'Piano roll' });
const getTime = (page) => page.evaluate(() => window.player.currentTime);
const waitForEvent = (page, name) =>
  page.waitForFunction((event) => window.events.includes(event), name);

/** Returns how many pixels of `selector`'s screenshot are close to each of `colours`. */
async function countPixels(page, selector, colours) {
  const png = await page.locator(selector).screenshot({ caret: 'initial' });
  return page.evaluate(
    async ([base64, targets]) => {
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      return targets.map((target) => {
        let count = 0;
        for (let index = 0; index < data.length; index += 4)
          count += target.every((value, channel) => Math.abs(data[index + channel] - value) < 30);
        return count;
      });
    },
    [png.toString('base64'), colours],
  );
}

async function expectColours(page, selector, colours, expectedPresence) {
  const listPresence = async () =>
    (await countPixels(page, selector, colours)).map((count) => count > 20);
  await expect.poll(listPresence, { timeout: 10_000 }).toEqual(expectedPresence);
}

test("the guide's page transcribes, plays and fits, and is accessible in both colour schemes", async ({
  page,
  serve,
}) => {
  await page.goto((await serve(directory, {})).url);
  await expect(getButton(page, 'Mute Cello')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Cursor, in bar 1' })).toBeVisible();
  await getButton(page, 'Play').click();
  await expect(page.getByRole('img', { name: 'Cursor, in bar 2' })).toBeVisible();
  await getButton(page, 'Pause').click();
  await expect(getRoll(page)).not.toHaveAttribute('aria-valuenow', '0');
  await getButton(page, 'Loop').click();
  for (const [width, scheme, background] of [
    [320, 'dark', [18, 18, 18]],
    [1280, 'light', [255, 255, 255]],
  ]) {
    await page.setViewportSize({ width, height: 900 });
    await page.evaluate((value) => (document.documentElement.style.colorScheme = value), scheme);
    await expect
      .poll(async () => (await countPixels(page, 'eigennote-roll', [background]))[0])
      .toBeGreaterThan(width * 150);
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
    const rightEdges = await page
      .locator('button, input, select, canvas, img')
      .evaluateAll((elements) => elements.map((element) => element.getBoundingClientRect().right));
    expect(Math.max(...rightEdges)).toBeLessThan(width);
  }
});

test('the pointer, the keyboard and the properties control one cursor, and dispatch events', async ({
  page,
  serve,
}) => {
  // The property is set before the element is defined.
  await openElements(page, serve, createTags('result="melody.mid"'), () => {
    window.roll.range = { start: 0, end: 8 };
  });
  await waitForEvent(page, 'score load');
  expect(await page.evaluate(() => [window.roll.result.notes.length, window.roll.range])).toEqual([
    64,
    { start: 0, end: 8 },
  ]);

  const box = await getRoll(page).boundingBox();
  const toX = (seconds) => box.x + 44 + (seconds * (box.width - 44)) / 8;
  await page.mouse.click(toX(3), box.y + 10);
  expect(await getTime(page)).toBeCloseTo(3, 1);
  await page.mouse.move(toX(2.1), box.y + 10);
  await page.mouse.down();
  await page.mouse.move(toX(3.9), box.y + 10, { steps: 2 });
  await page.mouse.up();
  expect(await page.evaluate(() => window.player.loop)).toEqual({ start: 2, end: 4 });
  await expect(getButton(page, 'Loop')).toHaveAttribute('aria-pressed', 'true');

  await page.evaluate(() =>
    window.roll.addEventListener('noteclick', (event) => {
      window.clickedIndex = event.detail.index;
      event.preventDefault();
    }),
  );
  // The third note is an E, in the middle of the pitch range.
  const { top, bottom } = await page.evaluate(() => window.roll.getBoundingClientRect().toJSON());
  for (let y = top + 60; y < bottom && !(await page.evaluate(() => window.clickedIndex)); y += 8) {
    await page.evaluate(() => (window.player.currentTime = 3));
    await page.mouse.click(toX(1.2), y);
  }
  expect([await page.evaluate(() => window.clickedIndex), await getTime(page)]).toEqual([2, 3]);

  const targets = [
    getRoll(page),
    page.getByRole('group', { name: 'Score' }),
    page.getByRole('slider', { name: 'Position' }),
  ];
  for (const target of targets) {
    const times = [];
    for (const key of ['Home', 'ArrowRight', 'ArrowRight', '.', 'ArrowLeft', ',']) {
      await target.press(key);
      times.push(await getTime(page));
    }
    expect(times).toEqual([0, 2, 4, 6, 4, 2]);
  }
  for (const key of ['<', 'm', 'l', '+']) await getRoll(page).press(key);
  expect(
    await page.evaluate(() => {
      const { speed, metronome, loop } = window.player;
      return { speed, metronome, loop, span: window.roll.range.end - window.roll.range.start };
    }),
  ).toEqual({
    speed: 0.9,
    metronome: true,
    loop: { start: 2, end: 6 },
    span: expect.closeTo(8 / 1.5),
  });

  await page.evaluate(() => (window.player.currentTime = 28.7));
  const cursor = page.getByRole('img', { name: 'Cursor, in bar 15' });
  await cursor.scrollIntoViewIfNeeded();
  const { x, y, height } = await cursor.boundingBox();
  expect(await page.evaluate(() => window.roll.range.start)).toBeGreaterThan(24);
  await page.evaluate(() => (window.player.currentTime = 28));
  await page.mouse.click(x + 1, y + height / 2);
  expect(await getTime(page)).toBeCloseTo(28.7, 1);

  await page.evaluate(() => (window.player.currentTime = 31.5));
  await getRoll(page).press(' ');
  await waitForEvent(page, 'player ended');
  expect(new Set(await page.evaluate(() => window.events))).toEqual(
    new Set([
      ...['load', 'seeked', 'change', 'play', 'pause', 'ended'].map((type) => `player ${type}`),
      ...['roll load', 'roll seeked', 'score load', 'score seeked'],
    ]),
  );
});

test(
  'mute and solo separate the recording, and another speed keeps its pitch',
  { tag: '@timed' },
  async ({ page, serve }) => {
    await openElements(
      page,
      serve,
      '<eigennote-player src="duet.wav" result="duet.json" loop="1,5"></eigennote-player>',
    );
    const recordOutput = await captureAudioOutput(page, directory);
    const listAudibleTones = async () => {
      const output = await recordOutput(() => getButton(page, 'Play').click(), 0.6);
      await getButton(page, 'Pause').click();
      return [440, 130.81].filter((hertz) => computePowerFraction(output, hertz) > 0.05);
    };
    expect(await listAudibleTones()).toEqual([440, 130.81]);
    expect(await page.evaluate(() => window.events)).not.toContain('player progress');

    await getButton(page, 'Mute Flute').click();
    await waitForEvent(page, 'player progress');
    await expect(page.getByRole('progressbar')).toBeHidden();
    await expect(page.getByRole('slider', { name: 'Notes in the sound' })).toHaveValue('0');
    expect(await page.evaluate(() => window.player.muted)).toEqual([0]);
    expect(await listAudibleTones()).toEqual([130.81]);

    await page.evaluate(() => Object.assign(window.player, { soloed: ['flute'], speed: 0.75 }));
    await expect(getButton(page, 'Solo Flute')).toHaveAttribute('aria-pressed', 'true');
    expect(await listAudibleTones()).toEqual([440]);
  },
);

test('notes take the colours of `colours` and of a comparison, whose alignment moves the cursor', async ({
  page,
  serve,
}) => {
  const [GREEN, RED, PURPLE, CYAN] = [
    [21, 128, 61],
    [220, 38, 38],
    [147, 51, 234],
    [0, 255, 255],
  ];
  const colours = [GREEN, RED, PURPLE, CYAN];
  await openElements(page, serve, createTags('result="melody.json"'));
  await waitForEvent(page, 'score load');
  await page.evaluate(() => {
    const reference = window.player.result;
    const halveTempo = (note) => ({
      ...note,
      start: 2 * note.start,
      end: 2 * note.end,
      velocity: 127,
    });
    const notes = reference.notes.map(halveTempo);
    const extraNotes = [{ ...notes[3], pitch: 72 }];
    window.comparison = {
      version: 1,
      matches: notes.map((note, index) => ({ status: index === 4 ? 'wrong' : 'correct', note })),
      extraNotes,
      alignment: [0, 32].map((referenceTime) => ({ time: 2 * referenceTime, referenceTime })),
    };
    window.player.result = { notes: [...notes, ...extraNotes], sources: reference.sources };
    for (const view of [window.roll, window.score])
      Object.assign(view, { result: reference, comparison: window.comparison });
    window.player.currentTime = 5;
  });
  await expect(page.getByRole('img', { name: 'Cursor, in bar 2' })).toBeAttached();
  expect(
    await page.evaluate(() => ((window.roll.currentTime = 1), window.player.currentTime)),
  ).toBe(2);
  await expectColours(page, 'eigennote-roll', colours, [true, true, true, false]);
  await expectColours(page, 'eigennote-score', colours, [true, true, false, false]);

  await page.evaluate(() => {
    window.score.colours = (_, index) =>
      index === 4 ? 'cyan' : index === 5 ? 'red}</style>' : undefined;
    window.roll.result = undefined;
    window.roll.style.setProperty('--eigennote-wrong', 'cyan');
  });
  await expectColours(page, 'eigennote-roll', colours, [true, false, true, true]);
  await expectColours(page, 'eigennote-score', colours, [true, false, false, true]);
});

test('removed elements release the audio device, the engraver and their images, and can return', async ({
  page,
  serve,
}) => {
  await openElements(page, serve, createTags('src="minuet.wav"'), () => {
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        window.contexts.push(super(options));
      }
    };
    window.objectUrls = new Set();
    const { createObjectURL, revokeObjectURL } = URL;
    URL.createObjectURL = (blob) => [...window.objectUrls.add(createObjectURL(blob))].at(-1);
    URL.revokeObjectURL = (url) => (window.objectUrls.delete(url), revokeObjectURL(url));
    window.main = document.querySelector('main');
    // The first transcription is interrupted.
    window.player.addEventListener('progress', () => window.main.remove(), { once: true });
  });
  await expect(page.locator('main')).toHaveCount(0);
  await page.evaluate(() => document.body.append(window.main));
  await waitForEvent(page, 'score load');
  await page.evaluate(() => (window.player.loop = { start: 0, end: 2 }));
  const getState = () =>
    page.evaluate(() => [
      window.contexts.map(({ state }) => state),
      window.objectUrls.size,
      window.player.paused,
    ]);
  const countEngravers = () =>
    page.workers().filter((worker) => worker.url().includes('engraver')).length;
  await getButton(page, 'Play').click();
  await expect.poll(getState).toEqual([['running'], 1, false]);
  expect(countEngravers()).toBe(1);

  await page.evaluate(() => window.main.remove());
  await expect.poll(getState).toEqual([['closed'], 0, true]);
  await expect.poll(countEngravers).toBe(0);

  await page.evaluate(() => ((window.events = []), document.body.append(window.main)));
  await getButton(page, 'Play').click();
  await expect.poll(getState).toEqual([['closed', 'running'], 1, false]);
  expect(await page.evaluate(() => window.events)).not.toContain('player progress');
});

test('invalid properties throw, and unreadable files show an error until they are replaced', async ({
  page,
  serve,
}) => {
  await openElements(page, serve, createTags('src="words.txt"'));
  await waitForEvent(page, 'player error');
  const getCode = (name) => page.evaluate((element) => window[element].error?.code, name);
  expect(await getCode('player')).toBe('UNSUPPORTED_FORMAT');
  await expect(getButton(page, 'Play')).toBeDisabled();

  const messages = await page.evaluate(() =>
    [
      { speed: 0 },
      { loop: '4,2' },
      { muted: 1 },
      { currentTime: NaN },
      { result: { notes: [] } },
    ].map((change) => {
      try {
        return Object.assign(window.player, change) && 'accepted';
      } catch ({ code, message }) {
        return `${code} ${/"\w+"/.exec(message)}`;
      }
    }),
  );
  expect(messages).toEqual([
    ...['speed', 'loop', 'muted', 'currentTime'].map((name) => `BAD_OPTION "${name}"`),
    'BAD_NOTES "sources"',
  ]);

  await page.evaluate(() => Object.assign(window.player, { src: null, result: 'words.txt' }));
  await expect.poll(() => getCode('player')).toBe('BAD_NOTES');
  await page.evaluate((melody) => {
    window.player.result = {
      ...melody,
      sources: ['<b>one</b>', 'two'].map((name) => ({ name, program: 0 })),
    };
    window.score.options = { parts: [7] };
  }, MELODY);
  await expect(getButton(page, 'Mute <b>one</b>')).toBeVisible();
  await expect(page.locator('eigennote-score').getByRole('alert')).toContainText('parts');
  expect([await getCode('player'), await getCode('score')]).toEqual([undefined, 'BAD_OPTION']);
});

test('the elements work from a CDN', async ({ page, serve }) => {
  const cdn = await serve(directory, { 'Access-Control-Allow-Origin': '*' });
  await page.goto(`${(await serve(directory, {})).url}empty.html`);
  await page.setContent(
    `<script type="module" src="${cdn.url}${SCRIPT}"></script>${createTags('result="melody.json"')}`,
  );
  await expect(page.getByRole('img', { name: 'Cursor, in bar 1' })).toBeVisible();
});

test('Vite builds the elements with Verovio and without it', async ({ context, serve }) => {
  const root = createProject(tarball, {
    'index.html': `<script type="module">import 'eigennote/elements';</script>${createTags('result="melody.json"')}`,
    'public/melody.json': JSON.stringify(MELODY),
  });
  // This page may log the failed requests for Verovio.
  const page = await context.newPage();
  const openBuild = async () => {
    await vite.build({ root, logLevel: 'error', build: { reportCompressedSize: false } });
    await page.goto((await serve(join(root, 'dist'), {})).url);
    await expect(getButton(page, 'Play')).toBeEnabled();
  };
  await openBuild();
  await expect(page.locator('eigennote-score').getByRole('alert')).toContainText(
    'package "verovio"',
  );
  installVerovio(root);
  await openBuild();
  await expect(page.getByRole('img', { name: 'Cursor, in bar 1' })).toBeVisible();
});

test('the elements add under 40 kB to a bundle, and nothing unless they are imported', async () => {
  const bundle = async (contents) => {
    const stdin = { contents, resolveDir: directory };
    const { outputFiles } = await build({
      stdin,
      bundle: true,
      minify: true,
      format: 'esm',
      splitting: true,
      outdir: 'bundle',
      write: false,
    });
    const lazyPattern = /elements-analysis-\w+\.js$/;
    return outputFiles.flatMap(({ path, text }) => (lazyPattern.test(path) ? [] : text)).join('');
  };
  const library = `import { transcribe } from 'eigennote'; transcribe('/');`;
  const [without, withElements] = [
    await bundle(library),
    await bundle(`${library} import 'eigennote/elements';`),
  ];
  expect(withElements).toContain('customElements');
  expect(gzipSync(withElements).length - gzipSync(without).length).toBeLessThan(40_000);
  expect(await bundle(`export * from 'eigennote';`)).not.toContain('customElements');
});

test('the elements can be imported on a server', async () => {
  expect(Object.keys(await import(join(directory, SCRIPT)))).toEqual([]);
});
