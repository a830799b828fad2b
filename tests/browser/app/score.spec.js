import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listBars } from '../../../dist/node.js';
import { createMelody, createScalePitches, expect, test } from '../../support/app.js';
import { ROOT } from '../../support/audio.js';

const waitForEngraving = ({ page }) =>
  expect(page.getByRole('region', { name: 'Score' })).toHaveAttribute('aria-busy', 'false');

/**
 * Returns each page's size in millimetres, its text, and the bounds of its content as fractions.
 */
async function readPdf({ page }, siteDirectory, bytes) {
  for (const name of ['pdf.mjs', 'pdf.worker.mjs'])
    copyFileSync(
      join(ROOT, 'node_modules/pdfjs-dist/legacy/build', name),
      join(siteDirectory, name),
    );
  writeFileSync(join(siteDirectory, 'printed.pdf'), bytes);
  writeFileSync(join(siteDirectory, 'reader.html'), '<!doctype html>');
  const reader = await page.context().newPage();
  await reader.goto(new URL('/reader.html', page.url()).href);
  return reader.evaluate(async () => {
    const { getDocument, GlobalWorkerOptions } = await import('/pdf.mjs');
    GlobalWorkerOptions.workerSrc = '/pdf.worker.mjs';
    const pdf = await getDocument({ url: '/printed.pdf' }).promise;
    const read = async (_, index) => {
      const sheet = await pdf.getPage(index + 1);
      const viewport = sheet.getViewport({ scale: 1 });
      const canvas = Object.assign(document.createElement('canvas'), {
        width: viewport.width,
        height: viewport.height,
      });
      await sheet.render({ canvas, viewport, intent: 'print' }).promise;
      const { data, width, height } = canvas
        .getContext('2d')
        .getImageData(0, 0, canvas.width, canvas.height);
      const bounds = { left: 1, right: 0, top: 1, bottom: 0, isColoured: false };
      for (let index = 0; index < width * height; index++) {
        if (data[4 * index] > 240) continue;
        const [x, y] = [(index % width) / width, Math.floor(index / width) / height];
        Object.assign(bounds, {
          left: Math.min(bounds.left, x),
          right: Math.max(bounds.right, x),
          top: Math.min(bounds.top, y),
          bottom: Math.max(bounds.bottom, y),
        });
        bounds.isColoured ||= Math.abs(data[4 * index] - data[4 * index + 2]) > 20;
      }
      const text = (await sheet.getTextContent()).items.map(({ str }) => str).join(' ');
      return {
        ...bounds,
        text,
        size: [viewport.width, viewport.height].map((points) => (points * 25.4) / 72),
      };
    };
    return Promise.all(Array.from({ length: pdf.numPages }, read));
  });
}

test('the score covers all bars, shows the cursor in the current bar, and seeks on click', async ({
  app,
  page,
}) => {
  await app.openScore(createMelody(createScalePitches(480)));
  const bars = listBars(await app.exportResult());
  await app.clickButtons('Score');
  await waitForEngraving(app);
  const cursor = page.getByRole('img', { name: 'Cursor' });
  const getBarNumber = (seconds) => bars.findLast(({ start }) => start <= seconds).number;
  await app.seek(238.7);
  await expect(cursor).toHaveAccessibleName(`Cursor, in bar ${getBarNumber(238.7)}`);
  await expect(cursor).toBeInViewport();
  const { x, y, height } = await cursor.boundingBox();
  await app.seek(237);
  await page.mouse.click(x, y + height / 2);
  expect(await app.getPosition()).toBeCloseTo(238.7, 1);

  const getPageUrl = () => page.getByRole('img', { name: 'Page 1 of' }).getAttribute('src');
  const initialUrl = await getPageUrl();
  await app.clickButtons('Bars', 'Half');
  await expect.poll(getPageUrl).not.toBe(initialUrl);
  await app.seek(200.3);
  const halved = listBars(await app.exportResult()).findLast(({ start }) => start <= 200.3);
  await expect(cursor).toHaveAccessibleName(`Cursor, in bar ${halved.number}`);
});

test('part, lead sheet, tablature and transposition options apply to the score and the export', async ({
  app,
  page,
}) => {
  const score = createMelody(createScalePitches(16).map((pitch) => pitch + 12));
  score.sources.push({ name: 'guitar', program: 25 });
  for (const start of [0, 2, 4, 6])
    score.notes.push(
      ...[48, 52, 55].map((pitch) => ({ start, end: start + 1.9, pitch, velocity: 80, source: 1 })),
    );
  await app.openScore(score);
  await app.clickButtons('Score');
  await page.getByText('Options').click();
  const inspectScore = async () => {
    await waitForEngraving(app);
    const reader = await page.context().newPage();
    await reader.goto(await page.getByRole('img', { name: 'Page 1' }).getAttribute('src'));
    const counts = await reader.evaluate(() =>
      ['tabGrp', 'harm', 'keyAccid'].map((name) => document.querySelectorAll(`.${name}`).length),
    );
    await reader.close();
    const xml = String(await app.exportFile('MusicXML'));
    const [hasTablature, hasChords, hasKeySignature] = counts.map(Boolean);
    expect([/<fret>/, /<harmony/, /<fifths>-?[1-7]/].map((mark) => mark.test(xml))).toEqual(
      counts.map(Boolean),
    );
    const parts = [...xml.matchAll(/<part-name[^>]*>(\w+)/g)].map(([, name]) => name);
    return { parts, hasTablature, hasChords, hasKeySignature };
  };
  await app.selectByLabel('Part', 'Guitar');
  expect(await inspectScore()).toMatchObject({ parts: ['Guitar'], hasTablature: true });
  await app.getField('Tablature').uncheck();
  expect(await inspectScore()).toMatchObject({ hasTablature: false, hasKeySignature: false });
  await app.selectByLabel('Part', 'Lead sheet');
  await app.selectByLabel('Transpose', 'Up 2 semitones');
  expect(await inspectScore()).toMatchObject({
    parts: ['Flute'],
    hasChords: true,
    hasKeySignature: true,
  });

  await app.clickButtons('Piano roll');
  await app.pressKeys('Control+a', 'ArrowUp', 'ArrowUp');
  await app.clickButtons('Bars', 'Find them again from my notes');
  await expect(app.getButton('Undo')).toHaveAttribute('title', /Find the chords/);
  expect((await app.exportResult()).chords[0].name).toMatch(/^D/);
});

test('the score prints within the margins of A4 and Letter pages from a phone viewport', async ({
  app,
  page,
  siteDirectory,
}) => {
  await page.setViewportSize({ width: 375, height: 720 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.openScore(createMelody(createScalePitches(480)), 'Study <b>.mid');
  await app.clickButtons('Score');
  await page.getByText('Options').click();
  await page.evaluate(() => (window.print = () => (window.isPrinting = true)));
  for (const [paper, size] of [
    ['A4', [210, 297]],
    ['Letter', [215.9, 279.4]],
  ]) {
    await app.selectByLabel('Paper', paper);
    await page.evaluate(() => (window.isPrinting = false));
    await app.clickButtons('Print');
    await page.waitForFunction(() => window.isPrinting);
    const count = await page.getByRole('img', { name: /^Page/ }).count();
    const pages = await readPdf(app, siteDirectory, await page.pdf({ preferCSSPageSize: true }));
    expect([pages.length, count > 1]).toEqual([count, true]);
    expect(pages[0].text).toContain('Study <b>');
    expect(pages[0].right).toBeGreaterThan(0.9);
    for (const { left, right, top, bottom, ...printedPage } of pages) {
      expect(printedPage).toMatchObject({
        isColoured: false,
        size: size.map((side) => expect.closeTo(side, 0)),
      });
      expect(printedPage.text).not.toMatch(/Library|Players|Print/);
      expect(left).toBeLessThan(right);
      expect(Math.min(left, top, 1 - right, 1 - bottom)).toBeGreaterThan(0.025);
    }
  }
});

test('the score draws every pedal press, wraps a long title and separates chord symbols', async ({
  app,
  page,
}) => {
  const barCount = 6;
  const chords = [
    [58, 62, 65, 69],
    [54, 57, 60, 64],
    [56, 60, 63, 67],
    [51, 55, 58, 62],
  ];
  const notes = Array.from({ length: 4 * barCount }, (_, beat) =>
    chords[beat % 4].map((pitch) => ({
      start: beat,
      release: beat + 0.9,
      end: beat + 0.9,
      pitch: pitch - 12,
      velocity: 80,
      source: 0,
    })),
  ).flat();
  const pedal = Array.from({ length: 4 * barCount }, (_, beat) => ({
    start: beat + 0.1,
    end: beat + 1.02,
  }));
  const title = `A <long> & winding title, ${'with many more words '.repeat(6)}to the end`;
  const sources = [{ name: 'piano', program: 0, instrument: 'piano' }];
  await app.openScore({ notes, pedal, sources, tempo: 60 }, `${title}.mid`);
  await app.clickButtons('Score');
  await page.getByText('Options').click();
  await app.selectByLabel('Chord symbols', 'Always');
  await waitForEngraving(app);
  const musicXml = String(await app.exportFile('MusicXML'));
  expect(musicXml).toContain('<pedal type="change"');

  const viewer = await page.context().newPage();
  await viewer.goto(await page.getByRole('img', { name: 'Page 1 of 1' }).getAttribute('src'));
  const { pedalCount, titleText, pageBox, titleBox, chordBoxes } = await viewer.evaluate(
    async () => {
      await document.fonts.ready;
      const listBoxes = (selector) =>
        [...document.querySelectorAll(selector)].map((element) =>
          element.getBoundingClientRect().toJSON(),
        );
      const { a: scale, e: left } = document.querySelector('svg').getScreenCTM();
      return {
        pedalCount: document.querySelectorAll('.pedal:not(.spanning):has(rect)').length,
        titleText: [...document.querySelectorAll('.pgHead .text')]
          .map(({ textContent }) => textContent)
          .join(' '),
        pageBox: {
          left,
          right: left + scale * document.querySelector('svg').viewBox.baseVal.width,
        },
        titleBox: listBoxes('.pgHead')[0],
        chordBoxes: listBoxes('.harm'),
      };
    },
  );
  expect(pedalCount).toBe(musicXml.match(/<pedal type="(start|change)"/g).length);
  expect(titleText).toBe(title);
  expect(Math.min(titleBox.left - pageBox.left, pageBox.right - titleBox.right)).toBeGreaterThan(0);
  expect(chordBoxes.length).toBeGreaterThan(2 * barCount);
  for (const [index, box] of chordBoxes.slice(1).entries()) {
    const previous = chordBoxes[index];
    if (box.top < previous.bottom) expect(box.left).toBeGreaterThan(previous.right);
  }
});
