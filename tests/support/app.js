// Builds and serves the app, and provides a page object for it.
import { createHash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { basename, join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect as baseExpect } from '@playwright/test';
import { toMidi } from '../../dist/node.js';
import { convertAudio, createTempDirectory, MINUET, PRELUDE, ROOT } from './audio.js';
import { createFakeMicrophoneOptions, test as base } from './browser.js';

export const SUB_PATH = 'some/where/';

/** The timeout is long, because a transcription takes many seconds on a loaded machine. */
export const expect = baseExpect.configure({ timeout: 45_000 });

export const SHORT_PIANO = convertAudio(PRELUDE, 'piano.mp3', '-t', '6');
export const SHORT_DUET = convertAudio(MINUET, 'duet.mp3', '-t', '6', '-q:a', '6');

export const TINY_PIANO = convertAudio(PRELUDE, 'piano.wav', '-t', '3', '-ar', '16000', '-ac', '1');
export const TINY_DUET = convertAudio(MINUET, 'duet.wav', '-t', '3', '-ar', '16000', '-ac', '1');

export class App {
  constructor(page, url) {
    Object.assign(this, { page, url });
    this.roll = page.getByRole('application');
    this.summary = page.getByRole('status', { name: 'Summary' });
    this.selection = page.getByRole('status', { name: 'Selection' });
    this.alert = page.getByRole('alert');
    this.notice = page.getByRole('status', { name: 'Notice' });
    this.projectRows = page.getByRole('list', { name: 'Your work' }).getByRole('listitem');
  }

  /**
   * An export button is matched by its title, because its accessible name includes a description.
   */
  getButton(name) {
    const title = this.page.getByText(name, { exact: true });
    const exportButton = this.page.locator('button.export-button', { has: title });
    return this.page.getByRole('button', { name, exact: true }).or(exportButton);
  }

  getField(name) {
    return this.page.getByLabel(name, { exact: true });
  }

  async clickButtons(...names) {
    for (const name of names) await this.getButton(name).click();
  }

  async pressKeys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  selectByLabel(fieldName, label) {
    return this.getField(fieldName).selectOption({ label });
  }

  /** Clicks the button named `action` in the open dialog. */
  confirmDialog(action) {
    return this.page.getByRole('dialog').getByRole('button', { name: action, exact: true }).click();
  }

  async renameItem(from, to) {
    await this.clickButtons(`Rename ${from}`);
    await this.getField('Name').fill(to);
    await this.pressKeys('Enter');
  }

  showLibrary() {
    return this.page.getByRole('link', { name: 'Library', exact: true }).click();
  }

  async openProject(name) {
    await this.page.getByRole('link', { name, exact: true }).click();
    await expect(this.page.getByRole('heading', { name, exact: true })).toBeVisible();
  }

  chooseFile(name, buffer) {
    const input = this.page.locator('nav input[type=file]');
    return input.setInputFiles({ name, buffer: Buffer.from(buffer), mimeType: '' });
  }

  /** Waits until the summary shows a transcription and no task is running. */
  async waitForTranscription() {
    await expect(this.summary).toHaveText(/^[\d,]+ notes? · \d+ BPM/);
    await expect(this.page.getByRole('progressbar')).toHaveCount(0);
  }

  waitUntilSaved() {
    return expect(this.page.getByText(/^Saved( for now)?$/)).toBeVisible();
  }

  async openFile(path, name = basename(path), bytes = readFileSync(path)) {
    await this.chooseFile(name, bytes);
    await expect(this.page).toHaveTitle(`${name.replace(/\.\w+$/, '')} · eigennote`);
    await this.waitForTranscription();
  }

  /** Opens `score` as a MIDI file, so that its notes do not depend on the models. */
  openScore(score, name = 'tune.mid') {
    return this.openFile(name, name, toMidi(score));
  }

  async openEnsembleForm() {
    await this.clickButtons('Players');
    if (!(await this.getField('Who plays').isVisible()))
      await this.page.getByText('Say who plays').click();
  }

  async transcribeWithInstruments(...instruments) {
    await this.openEnsembleForm();
    await this.selectByLabel('Who plays', 'These instruments');
    for (const [index, name] of instruments.entries())
      await this.selectByLabel(`Instrument ${index + 1}`, name);
    await this.clickButtons('Find players');
    await expect(this.getButton('Find players')).toBeEnabled();
    await expect(this.page.getByRole('progressbar')).toHaveCount(0);
    await expect(this.getButton(`WAV of ${instruments[0]}`)).toBeVisible();
  }

  /** Clicks the button named `name`, and returns the path of the downloaded file. */
  async clickDownload(name) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.clickButtons(name)]);
    return file.path();
  }

  async exportFile(format) {
    await this.clickButtons('Export');
    return readFileSync(await this.clickDownload(format));
  }

  async exportResult() {
    return JSON.parse(await this.exportFile('JSON'));
  }

  async exportNotes() {
    return (await this.exportResult()).notes;
  }

  getPosition() {
    return this.getField('Position').evaluate((slider) => slider.valueAsNumber);
  }

  seek(seconds) {
    return this.getField('Position').fill(String(seconds));
  }

  /** Returns the roll's bounding box and `x(seconds)`, calibrated by two clicks on the ruler. */
  async measureRoll() {
    const box = await this.roll.boundingBox();
    const getTimeAtX = async (x) => {
      await this.page.mouse.click(box.x + x, box.y + 20);
      return this.getPosition();
    };
    const [firstSeconds, secondSeconds] = [await getTimeAtX(100), await getTimeAtX(200)];
    return {
      ...box,
      left: box.x,
      x: (seconds) =>
        box.x + 100 + (100 * (seconds - firstSeconds)) / (secondSeconds - firstSeconds),
    };
  }

  async drag(from, to) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 3 });
    await this.page.mouse.up();
  }

  async openTab(url = this.page.url()) {
    const page = await this.page.context().newPage();
    await page.goto(url);
    return new App(page, this.url);
  }

  /** Withholds this page's messages to its workers. Returns a function that sends them. */
  async pauseWorkers() {
    await this.page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      let withheld = [];
      Worker.prototype.postMessage = function (...args) {
        if (withheld) withheld.push(() => postMessage.apply(this, args));
        else postMessage.apply(this, args);
      };
      window.resumeWorkers = () => {
        for (const send of withheld) send();
        withheld = undefined;
      };
    });
    return () => this.page.evaluate(() => window.resumeWorkers());
  }

  async setTempo(bpm) {
    await this.clickButtons('Bars');
    await this.getField('BPM').fill(String(bpm));
    await this.pressKeys('Enter');
    await expect(this.getButton('Undo')).toHaveAttribute('title', /Set the tempo/);
  }

  async expectAccessible() {
    const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().analyze();
    expect(violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))).toEqual([]);
  }
}

const SITE_INPUTS = [
  'web/**/*.*',
  'js/elements/**/*.*',
  'dist/**/*.*',
  'examples/*.mp3',
  'package-lock.json',
];

/** Returns the directory of the built site. All workers and runs share one build of the same inputs. */
async function buildSite() {
  const hash = createHash('sha256');
  for (const path of globSync(SITE_INPUTS, { cwd: ROOT, exclude: ['web/node_modules'] }).sort())
    hash.update(path).update(readFileSync(join(ROOT, path)));
  const directory = join(ROOT, 'build/test-sites', hash.digest('hex').slice(0, 16));
  if (existsSync(directory)) return directory;
  const { build } = await import('vite');
  const temporaryDirectory = createTempDirectory();
  await build({
    root: join(ROOT, 'web'),
    logLevel: 'error',
    build: { outDir: join(temporaryDirectory, SUB_PATH), reportCompressedSize: false },
  });
  mkdirSync(join(directory, '..'), { recursive: true });
  try {
    renameSync(temporaryDirectory, directory);
  } catch (error) {
    // Another worker finished the same build first.
    if (!existsSync(directory)) throw error;
  }
  return directory;
}

/** Adds the `app` fixture, at the start screen. The service worker is blocked by default. */
export const test = base.extend({
  ...createFakeMicrophoneOptions(PRELUDE),
  serviceWorkers: 'block',
  siteDirectory: [
    // eslint-disable-next-line no-empty-pattern -- Playwright requires this form.
    async ({}, use) => use(await buildSite()),
    { scope: 'worker' },
  ],
  // No headers are added, because the page has its own content security policy.
  site: async ({ siteDirectory, serve }, use) => use(await serve(siteDirectory, {})),
  async app({ page, site }, use) {
    await page.goto(site.url + SUB_PATH);
    await use(new App(page, site.url + SUB_PATH));
  },
});

/** Returns a score of quarter notes at 120 BPM in 4/4, played by `source`. */
export function createMelody(pitches, source = { name: 'flute', program: 73 }) {
  const melodyNotes = pitches.map((pitch, index) => ({
    ...{ start: index / 2, end: index / 2 + 0.45, pitch, source: 0 },
    velocity: index % 4 ? 70 : 100,
  }));
  return { notes: melodyNotes, sources: [source] };
}

export function createScalePitches(count) {
  return Array.from({ length: count }, (_, index) => [60, 62, 64, 65, 67, 65, 64, 62][index % 8]);
}

/** Returns whether the page cancels `beforeunload`. */
export function hasUnloadWarning(page) {
  return page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
}
