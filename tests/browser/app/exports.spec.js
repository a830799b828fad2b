import { readFileSync } from 'node:fs';
import { encodeAudio, toChordChart, toMidi, toMusicXml } from '../../../dist/node.js';
import { expect, SHORT_DUET, test } from '../../support/app.js';

test('the chord chart of a MusicXML file is shown, printed and exported with its options', async ({
  app,
  page,
}) => {
  const triads = [
    [51, 55, 58],
    [56, 60, 63],
    [46, 50, 53],
    [51, 55, 58],
  ];
  const notes = triads.flatMap((pitches, bar) =>
    pitches.map((pitch) => ({ start: 2 * bar, end: 2 * bar + 2, pitch, velocity: 80, source: 0 })),
  );
  const musicXml = toMusicXml({
    notes,
    sources: [{ name: 'organ', program: 19 }],
    key: 'Eb major',
  });
  await app.openFile('', 'Hymn <b>.musicxml', musicXml);
  await page.setViewportSize({ width: 375, height: 720 });
  await app.clickButtons('Chords');
  const chart = page.getByRole('region', { name: 'Chord chart' });
  await expect(chart.getByRole('heading')).toHaveText('Hymn <b>');
  await expect(chart).toContainText('| Eb | Ab | Bb | Eb |');
  await app.selectByLabel('Capo', 'Capo 3');
  await expect(chart).toContainText('| C | F | G | C |');
  expect(await chart.evaluate((pane) => pane.scrollWidth - pane.clientWidth)).toBe(0);
  await app.expectAccessible();

  const [result, options] = [await app.exportResult(), { title: 'Hymn <b>', capo: 3 }];
  expect(String(await app.exportFile('ChordPro'))).toBe(toChordChart(result, options));
  expect(String(await app.exportFile('Text'))).toBe(
    toChordChart(result, { ...options, format: 'text' }),
  );

  await page.evaluate(() => (window.print = () => (window.printedText = document.body.innerText)));
  await app.clickButtons('Piano roll', 'Print the chord chart');
  await expect.poll(() => page.evaluate(() => window.printedText)).toContain('Capo 3');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('body')).toHaveText(await chart.innerText(), { useInnerText: true });
});

test('a recording is analysed once, and its MIDI and stems are exported from bar 1 as FLAC', async ({
  app,
  page,
}) => {
  await page.evaluate(() => {
    window.jobNames = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...args) {
      if (message.m === 'runJob') window.jobNames.push(message.a[0].name);
      postMessage.call(this, message, ...args);
    };
  });
  await app.openFile(SHORT_DUET);
  const stems = [];
  for (const button of await page.getByRole('button', { name: /^WAV of/ }).all())
    stems.push(readFileSync(await app.clickDownload(await button.getAttribute('aria-label'))));
  expect(stems.length).toBeGreaterThan(2);
  const jobNames = await page.evaluate(() => window.jobNames);
  expect(jobNames.filter((name) => name === 'detectSegmentNotes')).toHaveLength(1);

  const result = await app.exportResult();
  await expect(page.getByText('out of date')).toBeHidden();
  await app.getField('Start MIDI and stems at bar 1').check();
  await app.selectByLabel('Audio format', 'FLAC, 16-bit');
  const expectBytes = (actual, expected) => expect(actual.equals(expected)).toBe(true);
  expectBytes(await app.exportFile('MIDI'), toMidi(result, { alignToBar: true }));
  expect((await app.exportFile('Mix')).toString('latin1', 0, 4)).toBe('fLaC');

  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await app.clickButtons('Stems');
  await expect.poll(() => downloads.length).toBe(stems.length);
  const expectedFiles = await encodeAudio(stems, {
    format: 'flac',
    bitDepth: 16,
    alignToBar: result,
  });
  const { name } = result.sources[1];
  const download = downloads.find((file) => file.suggestedFilename() === `duet.${name}.flac`);
  expectBytes(readFileSync(await download.path()), expectedFiles[1]);

  await app.clickButtons('Players');
  expectBytes(readFileSync(await app.clickDownload(`FLAC of ${name}`)), expectedFiles[1]);
  expectBytes(
    readFileSync(await app.clickDownload(`MIDI of ${name}`)),
    toMidi(result, { alignToBar: true, parts: [1] }),
  );
});
