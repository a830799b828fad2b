import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { fromMidi } from '../../../dist/node.js';
import {
  createMelody,
  expect,
  SHORT_DUET,
  SHORT_PIANO,
  SUB_PATH,
  test,
} from '../../support/app.js';
import {
  computeNoteF1,
  convertAudio,
  PRELUDE,
  readReferenceNotes,
  ROOT,
} from '../../support/audio.js';

/** Returns the HTML of the elements that overflow the window or their own box. */
function findClippedElements(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('body :is(button, a, select, h2, h3, p, b, label, canvas, li)')]
      .filter(
        (element) => element.checkVisibility() && !element.closest('.visually-hidden, .selection'),
      )
      .filter(
        (element) =>
          element.getBoundingClientRect().right > innerWidth ||
          element.scrollWidth > element.clientWidth + 1,
      )
      .map((element) => element.outerHTML),
  );
}

test('the start screen loads under 600 kB, only from its origin, and is accessible', async ({
  app,
  page,
  siteDirectory,
}) => {
  await app.expectAccessible();
  const urls = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  expect(urls.filter((url) => !url.startsWith(app.url))).toEqual([]);
  const files = [`${SUB_PATH}index.html`, ...urls.map((url) => new URL(url).pathname)];
  const bytes = files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(join(siteDirectory, file))).length,
    0,
  );
  expect(bytes).toBeLessThan(600_000);
});

test('a dropped recording is transcribed and exports matching MIDI', async ({ app, page }) => {
  await page.evaluate(
    (base64) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(
        new File(
          [Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))],
          'Prelude in C.mp3',
        ),
      );
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    readFileSync(PRELUDE, 'base64'),
  );
  await app.waitForTranscription();
  expect(
    computeNoteF1(readReferenceNotes(PRELUDE), fromMidi(await app.exportFile('MIDI')).notes),
  ).toBeGreaterThan(0.95);
  expect(String(await app.exportFile('MusicXML'))).toContain('-title>Prelude in C<');
  expect(String(await app.exportFile('CSV'))).toMatch(/^start,end,pitch/);
});

test('a period in a file name is retained in the title', async ({ app }) => {
  await app.openScore(createMelody([60, 62, 64, 65]), 'Mr.Blue.mid');
  expect(String(await app.exportFile('MusicXML'))).toContain('-title>Mr.Blue<');
});

test('an example opens on retry after an HTTP 404', async ({ app, page }) => {
  await page.evaluate(() => {
    const originalFetch = fetch;
    globalThis.fetch = async () => {
      globalThis.fetch = originalFetch;
      return new Response('Not found', { status: 404 });
    };
  });
  const example = page.getByRole('button', { name: 'Piano example' });
  await example.click();
  await expect(app.alert).toContainText('404');
  await example.click();
  await app.waitForTranscription();
});

test('the band example detects its sources automatically, and one source can be isolated', async ({
  app,
  page,
}) => {
  await page.getByRole('button', { name: 'Band example' }).click();
  await expect(app.getButton('WAV of Drums')).toBeVisible({ timeout: 100_000 });
  const { sources, chords } = await app.exportResult();
  expect(sources.map(({ role }) => role)).toEqual(
    expect.arrayContaining(['melody', 'bass', 'drums']),
  );
  expect(chords.map(({ name }) => name).slice(0, 2)).toEqual(['C', expect.stringMatching(/^Am/)]);

  await app.openFile(convertAudio(join(ROOT, 'examples/band.mp3'), 'opening.mp3', '-t', '5'));
  await app.transcribeWithInstruments('Bass');
  await expect(page.getByRole('list', { name: 'Players' }).getByRole('listitem')).toHaveText([
    /^Bass/,
    /^Rest/,
  ]);
});

test('a truncated file shows an error without decoder details', async ({ app }) => {
  await app.chooseFile(
    'memo.m4a',
    readFileSync(convertAudio(SHORT_PIANO, 'memo.m4a')).subarray(0, 5000),
  );
  await expect(app.alert).toHaveText(/^memo\.m4a: [\w ]*(damaged|cut off)[\w ]*\.$/);
});

test('every panel fits and is accessible at phone and desktop widths, in both colour schemes', async ({
  app,
  page,
}) => {
  await app.openFile(SHORT_DUET, 'A rehearsal of the second movement with everyone, slowly.mp3');
  await app.transcribeWithInstruments('Flute', 'Cello');
  await app.roll.press('ArrowRight');
  for (const [width, colorScheme] of [
    [375, 'dark'],
    [1280, 'light'],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    for (const name of ['Players', 'Notes', 'Bars', 'Export', 'Score', 'Chords']) {
      await app.clickButtons(name);
      expect(await findClippedElements(page)).toEqual([]);
      await app.expectAccessible();
    }
    await app.clickButtons('Piano roll');
  }
  await page.setViewportSize({ width: 375, height: 800 });
  await app.showLibrary();
  expect(await findClippedElements(page)).toEqual([]);
});

test(
  'a ten-minute file shows provisional notes without blocking the main thread',
  { tag: '@timed' },
  async ({ app, page }) => {
    const longPath = convertAudio(
      PRELUDE,
      'long.wav',
      '-af',
      'aloop=39:661500',
      '-ar',
      '16000',
      '-ac',
      '1',
    );
    await page.evaluate(() => {
      window.longTasks = [0];
      new PerformanceObserver((list) =>
        window.longTasks.push(...list.getEntries().map((task) => task.duration)),
      ).observe({ type: 'longtask' });
    });
    await page.locator('nav input[type=file]').setInputFiles(longPath);
    await expect(app.summary).toHaveText(/^[1-9][\d,]* notes so far/);
    await expect(app.summary).toHaveText(/^2,\d{3} notes · /, { timeout: 100_000 });
    // The limit is far above the normal value, so only analysis on the main thread exceeds it.
    expect(await page.evaluate(() => Math.max(...window.longTasks))).toBeLessThan(500);
  },
);

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the app works offline after one visit', async ({ app, page, site }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    site.close();
    await page.reload();
    await app.openFile(convertAudio(SHORT_PIANO, 'clip.opus'));
    const signatures = {
      MusicXML: '<?xml',
      MIDI: 'MThd',
      CSV: 'start,',
      JSON: '{',
      Recording: 'OggS',
      'Whole work': 'eigennote',
    };
    const expectExport = async (name, signature) =>
      expect(readFileSync(await app.clickDownload(name), 'latin1').slice(0, signature.length)).toBe(
        signature,
      );
    await app.clickButtons('Export');
    for (const [name, signature] of Object.entries(signatures)) await expectExport(name, signature);
    await app.getField('Quantise MIDI to the beat').check();
    await expectExport('MIDI', 'MThd');
    await page.evaluate(() => (window.print = () => (window.isPrinting = true)));
    await app.clickButtons('PDF');
    await page.waitForFunction(() => window.isPrinting);
    await expect(page.getByRole('img', { name: 'Page 1 of 1' })).toBeVisible();
    await app.selectByLabel('Speed', '0.75×');
    await app.clickButtons('Play');
    await expect.poll(() => app.getPosition()).toBeGreaterThan(0.2);
    await app.showLibrary();
    await page.getByRole('button', { name: 'Duet example' }).click();
    await expectExport('WAV of Flute', 'RIFF');
    await expectExport('MIDI of Flute', 'MThd');
    await app.clickButtons('Export');
    await expectExport('Mix', 'RIFF');
    await expect(app.alert).toHaveCount(0);
    await page.getByRole('link', { name: 'eigennote' }).click();
    await page.getByRole('link', { name: 'Licences and credits' }).click();
    for (const credit of ['Verovio', 'ffmpeg.org'])
      await expect(page.locator('pre')).toContainText(credit);
  });
});
