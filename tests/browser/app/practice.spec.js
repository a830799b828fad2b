import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toMusicXml, toWav } from '../../../dist/node.js';
import { createMelody, expect, test } from '../../support/app.js';
import { createTempDirectory, SAMPLE_RATE, synthesizeTones } from '../../support/audio.js';
import { createFakeMicrophoneOptions } from '../../support/browser.js';

/** Four bars of quarter notes. */
const PITCHES = [60, 62, 64, 65, 67, 69, 67, 64, 65, 69, 72, 71, 67, 64, 62, 60];

/** The melody at 100 BPM, with an F sharp for the A of bar 2. */
function writeTake() {
  const notes = PITCHES.with(5, 66).map((pitch, index) => ({
    ...{ start: 3 + 0.6 * index, end: 3.55 + 0.6 * index, pitch },
  }));
  const path = join(createTempDirectory(), 'take.wav');
  writeFileSync(path, toWav({ samples: synthesizeTones(notes, 13), sampleRate: SAMPLE_RATE }));
  return path;
}

test.use(createFakeMicrophoneOptions(writeTake()));

function getStatus(page) {
  return page.getByRole('status', { name: 'Practice status' });
}

function getCursor(page, barNumber) {
  return page.getByRole('img', { name: `Cursor, in bar ${barNumber}`, exact: true });
}

function getListItems(page, name) {
  return page.getByRole('list', { name, exact: true }).getByRole('listitem');
}

/** Counts the pixels of the score's first page that have about the colour `[red, green, blue]`. */
function countScorePixels(page, colour) {
  return page.getByRole('img', { name: /^Page 1 of/ }).evaluate(async (image, expected) => {
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0, image.width, image.height);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    let count = 0;
    for (let offset = 0; offset < data.length; offset += 4)
      if (expected.every((value, channel) => Math.abs(data[offset + channel] - value) < 8)) count++;
    return count;
  }, colour);
}

/** Adds a MIDI keyboard, `window.keyboard`, and `window.unplugKeyboard()`. */
function mockKeyboard(page) {
  return page.evaluate(() => {
    const keyboard = (window.keyboard = { state: 'connected' });
    const access = Object.assign(new EventTarget(), { inputs: new Map([['keys', keyboard]]) });
    navigator.requestMIDIAccess = async () => access;
    window.unplugKeyboard = () => {
      keyboard.state = 'disconnected';
      access.dispatchEvent(new Event('statechange'));
    };
  });
}

/** Sends each of `chords`, `[seconds, ...pitches]`, at once, with timestamps that are `seconds` ahead. */
function playKeyboard(page, chords) {
  return page.evaluate((messages) => {
    const origin = performance.now();
    for (const [seconds, ...pitches] of messages) {
      for (const [delaySeconds, velocity] of [
        [0, 80],
        [0.4, 0],
      ]) {
        const timeStamp = origin + 1000 * (seconds + delaySeconds);
        for (const pitch of pitches)
          window.keyboard.onmidimessage({ data: Uint8Array.of(0x93, pitch, velocity), timeStamp });
      }
    }
  }, chords);
}

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test(
    'a take from the microphone is followed and reviewed',
    { tag: '@timed' },
    async ({ app, page, site }) => {
      await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
      site.close();
      await page.reload();
      await app.openFile('', 'tune.musicxml', toMusicXml(createMelody(PITCHES)));
      await app.clickButtons('Practice');
      await expect(getCursor(page, 1)).toBeVisible();
      await expect(getStatus(page)).toHaveText('16 notes to play');
      await app.expectAccessible();

      await app.clickButtons('Start');
      await expect(app.getField('Part')).toBeDisabled();
      await expect(app.getButton('Record')).toBeDisabled();
      for (const barNumber of [2, 3, 4]) await expect(getCursor(page, barNumber)).toBeVisible();
      // The take ends by itself after the last note.
      await expect(getStatus(page)).toHaveText('15 of 16 notes right');
      await expect(app.getButton('Record')).toBeEnabled();
      await expect(getListItems(page, 'Mistakes')).toHaveText([/^Bar 2 F♯4 instead of A4/]);
      await expect(getListItems(page, 'Tempo by bar')).toHaveText(
        [1, 2, 3, 4].map((barNumber) => new RegExp(`^Bar ${barNumber}(9[7-9]|10[0-3]) BPM`)),
      );
      await expect.poll(() => countScorePixels(page, [0xdc, 0x26, 0x26])).toBeGreaterThan(10);
      await app.expectAccessible();

      for (const source of ['Yours', 'Written']) {
        const button = page.getByRole('button', { name: `${source}, bar 2` });
        await button.click();
        await expect(button).toHaveAttribute('aria-pressed', 'true');
        await expect(getCursor(page, 1)).toBeVisible();
        await expect(getCursor(page, 2)).toBeVisible();
        await expect(button).toHaveAttribute('aria-pressed', 'false');
      }
      await expect(app.alert).toBeHidden();
    },
  );
});

test('a MIDI keyboard plays a part and some bars of a long piece', async ({ app, page }) => {
  // 48 bars that do not repeat, over a bass note in each bar.
  const pitches = Array.from(
    { length: 192 },
    (_, index) => PITCHES[(index * index + (index >> 3)) % 13] + 12,
  );
  const { notes } = createMelody(pitches);
  const bass = notes
    .filter((_, index) => index % 4 === 0)
    .map(({ start }) => ({ start, end: start + 1.9, velocity: 70, source: 0 }));
  await page.setViewportSize({ width: 390, height: 760 });
  await app.openScore({
    notes: [...notes, ...bass.flatMap((note) => [41, 48].map((pitch) => ({ ...note, pitch })))],
    sources: [{ name: 'piano', program: 0 }],
  });
  await mockKeyboard(page);
  await app.clickButtons('Practice');
  await app.selectByLabel('Input', 'MIDI keyboard');

  await test.step('the score waits for every note of a chord', async () => {
    await app.getField('Wait for the right note').check();
    await app.clickButtons('Start');
    await expect(getStatus(page)).toHaveText('Bar 1 · Play F2 C3 C5');
    await playKeyboard(page, [
      [0, 41, 48, 73],
      [0.5, 60],
    ]);
    await expect(getStatus(page)).toHaveText('Bar 1 · Play F2 C3 C5');
    await playKeyboard(page, [[1, 72]]);
    await expect(getStatus(page)).toHaveText('Bar 1 · Play D5');
    await app.pressKeys('ArrowRight');
    await expect(getStatus(page)).toHaveText('Bar 1 · Play G5');
    await app.pressKeys('Escape');
    await expect(getStatus(page)).toHaveText('288 notes to play');
    await app.getField('Wait for the right note').uncheck();
  });

  await test.step('the pages turn, and mistakes have the bar numbers of the full score', async () => {
    await app.selectByLabel('Part', 'Piano, right hand');
    await app.selectByLabel('From bar', '21');
    await app.selectByLabel('To bar', '44');
    await expect(getStatus(page)).toHaveText('96 notes to play');
    await expect(getCursor(page, 21)).toBeInViewport();
    await app.clickButtons('Start');
    await expect(getStatus(page)).toHaveText('Listening · Bar 21');
    const chords = pitches.slice(80, 170).map((pitch, index) => [0.75 * index, pitch]);
    chords[21][0] += 0.3;
    await playKeyboard(page, chords.toSpliced(10, 1));
    await expect(getCursor(page, 43)).toBeInViewport();
    await expect(page.getByRole('img', { name: /^Page 1 of/ })).not.toBeInViewport();
    await page.evaluate(() => window.unplugKeyboard());
    await expect(app.alert).toContainText('The MIDI keyboard was lost');
    await expect(getListItems(page, 'Mistakes')).toHaveText([
      /^Bar 23 \w+ was missed/,
      /^Bar 26 \w+ was 0\.3\ss late/,
    ]);
    await expect(page.getByTitle('Bar 22: 80 BPM, written 120')).toBeVisible();
    await app.expectAccessible();
  });

  await test.step('Start needs a keyboard, and an empty take is not reviewed', async () => {
    await app.clickButtons('Start');
    await expect(app.alert).toContainText('No MIDI keyboard was found');
    await mockKeyboard(page);
    await app.pressKeys(' ');
    await expect(getStatus(page)).toHaveText('Listening · Bar 21');
    await app.pressKeys(' ');
    await expect(app.alert).toContainText('These bars were not recognised');
  });
});

test(
  'the score waits for the right note from the microphone',
  { tag: '@timed' },
  async ({ app, page }) => {
    // The take starts with the first five notes an octave higher, and has no C sharp.
    await app.openScore(createMelody([48, 50, 52, 53, 55, 49, 55, 52]));
    await app.clickButtons('Practice');
    await app.getField('Wait for the right note').check();
    await expect(getCursor(page, 1)).toBeVisible();
    await app.clickButtons('Start');
    await expect(getStatus(page)).toHaveText(/^Bar 2 · Play (C♯|D♭)3$/);
    await page.waitForTimeout(1500);
    await expect(getStatus(page)).toHaveText(/^Bar 2 · Play (C♯|D♭)3$/);
    await app.clickButtons('Piano roll');
    await expect(app.getButton('Record')).toBeEnabled();
  },
);
