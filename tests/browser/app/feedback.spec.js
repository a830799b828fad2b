// What the screen shows must match what the app does.
import { toWav } from '../../../dist/node.js';
import { createMelody, createScalePitches, expect, test, TINY_PIANO } from '../../support/app.js';
import { SAMPLE_RATE, synthesizeTones } from '../../support/audio.js';

test('a tempo that matches no beat gives a steady grid and a notice', async ({ app }) => {
  await app.openScore(createMelody(createScalePitches(48)));
  await app.setTempo(103);
  await expect(app.notice).toContainText('a steady 103 BPM');
  await expect(app.getField('Steady tempo')).toBeChecked();
  const { beats } = await app.exportResult();
  for (const [index, time] of beats.slice(1).entries())
    expect(time - beats[index]).toBeCloseTo(60 / 103, 2);

  await app.clickButtons('Undo');
  await app.setTempo(122);
  await expect(app.notice).toContainText('at 120 BPM. For exactly 122 BPM');
  await app.getField('Steady tempo').click();
  await expect(app.summary).toContainText('122 BPM');
});

test('transposing all notes transposes the key and the chords, in one undo step', async ({
  app,
}) => {
  const notes = [
    [48, 52, 55],
    [53, 57, 60],
    [43, 47, 50],
    [48, 52, 55],
  ].flatMap((pitches, bar) =>
    pitches.map((pitch) => ({
      start: 2 * bar,
      end: 2 * bar + 1.9,
      pitch,
      velocity: 80,
      source: 0,
    })),
  );
  await app.openScore({ notes, sources: [{ name: 'organ', program: 19 }], key: 'C major' });
  const exportHarmony = async () => {
    const { key, chords } = await app.exportResult();
    return [key, ...chords.map(({ name }) => name)];
  };
  await app.pressKeys('Control+a', 'ArrowUp');
  expect(await exportHarmony()).toEqual(['Db major', 'Db', 'Gb', 'Ab', 'Db']);
  await app.pressKeys('Control+z', 'Escape', 'ArrowRight', 'ArrowUp');
  expect(await exportHarmony()).toEqual(['C major', 'C', 'F', 'G', 'C']);
});

test('seeking out of the loop clears it', async ({ app }) => {
  await app.openScore(createMelody(createScalePitches(32)));
  await app.clickButtons('Loop');
  await app.seek(3);
  await expect(app.getButton('Loop')).toHaveAttribute('aria-pressed', 'true');
  await app.seek(9);
  await expect(app.getButton('Loop')).toHaveAttribute('aria-pressed', 'false');
});

test('the Export panel warns of outdated stems, and updates them', async ({ app, page }) => {
  await app.openFile(TINY_PIANO);
  await app.clickButtons('Separate');
  await expect(app.getButton('WAV of Rest')).toBeVisible();
  await app.roll.press('ArrowRight');
  await app.pressKeys('Delete');
  await app.clickButtons('Export');
  await expect(page.getByText('out of date')).toBeVisible();
  await expect(app.getButton('Mix')).toContainText('From the old stems');
  await app.clickButtons('Update stems');
  await expect(page.getByText('out of date')).toBeHidden();
});

test('learning a dictionary from three seconds of tones is rejected', async ({ app, page }) => {
  const notes = [60, 64, 67].map((pitch, index) => ({ start: index, end: index + 0.8, pitch }));
  await app.openFile(
    '',
    'beeps.wav',
    toWav({ samples: synthesizeTones(notes, 3), sampleRate: SAMPLE_RATE }),
  );
  await app.clickButtons('Notes');
  await page.getByText('Advanced').click();
  await app.clickButtons('Learn a dictionary');
  await expect(app.alert).toContainText('too little to learn from');
  await app.showLibrary();
  await expect(app.getField('Dictionary in use')).toHaveText('Built-in');
});

test('the save mark warns if persistent storage is denied, and not if it is granted', async ({
  app,
  page,
}) => {
  await page.evaluate(() => (navigator.storage.persist = async () => false));
  await app.openScore(createMelody([60, 62, 64, 65]), 'first.mid');
  await app.clickButtons('Saved for now');
  await expect(page.getByRole('dialog')).toContainText('Safari deletes it after seven days');
  await app.pressKeys('Escape');
  await app.showLibrary();
  await expect(page.getByText('has not agreed to keep')).toBeVisible();

  await page.evaluate(() => (navigator.storage.persist = async () => true));
  await app.openScore(createMelody([60, 62, 64, 65]), 'second.mid');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
});

test.describe('at phone width', () => {
  test.use({ hasTouch: true, viewport: { width: 375, height: 667 } });

  test('tapping a tab scrolls its panel into view, and notices cover no tab', async ({
    app,
    page,
  }) => {
    await app.openScore(createMelody(createScalePitches(16)));
    await app.chooseFile('words.mp3', 'words');
    await expect(app.alert).toBeVisible();
    const tabs = page.getByRole('group', { name: 'Panel' });
    for (const name of ['Players', 'Notes', 'Bars', 'Export']) {
      await page.evaluate(() => scrollTo(0, 0));
      await expect(tabs).toBeInViewport({ ratio: 1 });
      await app.getButton(name).tap();
      await expect(page.locator('.panel')).toBeInViewport({ ratio: 0.7 });
      const notices = await page.getByRole('region', { name: 'Notices' }).boundingBox();
      expect((await tabs.boundingBox()).y).toBeGreaterThanOrEqual(notices.y + notices.height - 1);
    }
  });

  test('notices do not cover the tuner', async ({ app, page }) => {
    await app.clickButtons('Play live');
    await expect(app.getButton('Stop')).toBeVisible();
    await page.evaluate(() => (navigator.requestMIDIAccess = () => Promise.reject(new Error())));
    await app.clickButtons('MIDI out');
    const tuner = page.getByRole('group', { name: 'Tuner' });
    const notice = await app.alert.boundingBox();
    await expect(tuner).toBeInViewport({ ratio: 1 });
    expect((await tuner.boundingBox()).y).toBeGreaterThan(notice.y + notice.height);
  });
});

test('a take is recorded, stopped and kept from the keyboard without losing the focus', async ({
  app,
  page,
}) => {
  for (const stopKey of ['Escape', 'Space']) {
    await page.getByRole('link', { name: 'eigennote' }).click();
    await app.getButton('Play live').press('Enter');
    await expect(app.getButton('Stop')).toBeFocused();
    await expect(page.getByRole('timer')).not.toHaveText(/0:0[01]/);
    await app.roll.press(stopKey);
    await app.getButton('Keep take').waitFor();
  }
  await app.getButton('Record').press('Enter');
  await expect(page.getByRole('timer')).not.toHaveText(/0:0[01]/);
  await app.pressKeys('Enter');
  await expect(app.getButton('Keep take')).toBeFocused();
  await app.pressKeys('Enter');
  await expect(app.roll).toBeFocused();
});

test('Escape closes the Options menu and focuses its button', async ({ app, page }) => {
  await app.openScore(createMelody([60, 62, 64, 65]));
  await app.clickButtons('Score');
  await page.getByText('Options').click();
  await app.getField('Paper').press('Escape');
  await expect(app.getField('Paper')).toBeHidden();
  await expect(page.getByText('Options')).toBeFocused();
});
