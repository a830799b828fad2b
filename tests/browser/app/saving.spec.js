import { readFileSync, renameSync } from 'node:fs';
import {
  createMelody,
  createScalePitches,
  expect,
  hasUnloadWarning,
  SHORT_DUET,
  SHORT_PIANO,
  test,
} from '../../support/app.js';
import { convertAudio, PRELUDE } from '../../support/audio.js';

/** Sets the origin's storage quota to its current usage plus `spareBytes`. */
async function limitQuota({ page, url }, spareBytes) {
  const [cdpSession, { origin }] = [await page.context().newCDPSession(page), new URL(url)];
  const { usage } = await cdpSession.send('Storage.getUsageAndQuota', { origin });
  await cdpSession.send('Storage.overrideQuotaForOrigin', {
    origin,
    quotaSize: usage + spareBytes,
  });
}

test('two tabs on one project merge their changes', async ({ app }) => {
  await app.openFile(SHORT_PIANO);
  const initialNotes = await app.exportNotes();
  await app.waitUntilSaved();
  const otherTab = await app.openTab();
  await otherTab.waitForTranscription();
  for (let iteration = 0; iteration < 5; iteration++) await app.pressKeys('ArrowRight', 'Delete');
  await otherTab.clickButtons('Notes');
  await otherTab.getField('Shortest note').fill('0.01');
  await otherTab.renameItem('piano', 'Prelude');

  await expect(app.page).toHaveTitle(/^Prelude/);
  await expect(otherTab.summary).toHaveText(await app.summary.textContent());
  for (const tab of [app, otherTab]) await tab.waitUntilSaved();
  await app.page.reload();
  expect(await app.exportNotes()).toEqual(initialNotes.slice(5));
  await app.clickButtons('Notes');
  await expect(app.getField('Shortest note')).toHaveValue('0.01');
});

test('a project deleted in another tab stays open and can be restored', async ({ app }) => {
  await app.openFile(SHORT_PIANO);
  await app.waitUntilSaved();
  const otherTab = await app.openTab(`${app.url}#library`);
  await otherTab.clickButtons('Remove piano');
  await otherTab.confirmDialog('Remove');
  await expect(app.alert).toContainText('removed in another tab');
  await app.pressKeys('ArrowRight', 'Delete');
  const notes = await app.exportNotes();
  await otherTab.page.reload();
  await expect(otherTab.page.getByText('Nothing here yet')).toBeVisible();

  await app.clickButtons('Put it back');
  await otherTab.openProject('piano');
  expect(await otherTab.exportNotes()).toEqual(notes);
  expect((await otherTab.exportFile('Recording')).equals(readFileSync(SHORT_PIANO))).toBe(true);
});

test('a project that exceeds the quota stays open, and is saved after another is deleted', async ({
  app,
}) => {
  // Chromium caches the available space, so the quota is set before the first write.
  await limitQuota(app, 1_600_000);
  const wav = convertAudio(SHORT_PIANO, 'large.wav');
  await app.openFile(wav, 'older.wav');
  await app.waitUntilSaved();
  await app.openFile(wav, 'newer.wav');
  await expect(app.alert).toContainText('storage is full');
  await app.pressKeys('ArrowRight', 'Delete');
  const notes = await app.exportNotes();
  expect(await hasUnloadWarning(app.page)).toBe(true);
  expect((await app.exportFile('Recording')).equals(readFileSync(wav))).toBe(true);

  await app.showLibrary();
  await expect(app.projectRows).toHaveText([/newer.*Not saved/, /older/]);
  await app.clickButtons('Remove older');
  await app.confirmDialog('Remove');
  await expect(app.projectRows).toHaveText([/^newer(?!.*Not saved)/]);
  expect(await hasUnloadWarning(app.page)).toBe(false);
  await app.page.reload();
  await app.openProject('newer');
  expect(await app.exportNotes()).toEqual(notes);
});

test('edits are saved when the stems exceed the quota', async ({ app }) => {
  await limitQuota(app, 1_500_000);
  await app.openFile(SHORT_DUET);
  await app.transcribeWithInstruments('Flute', 'Cello');
  await expect(app.alert).toContainText('The stems do not fit');
  await app.roll.press('ArrowRight');
  await app.pressKeys('Delete');
  const notes = await app.exportNotes();
  expect(await hasUnloadWarning(app.page)).toBe(true);
  const otherTab = await app.openTab();
  await expect(otherTab.summary).toHaveText(await app.summary.textContent());
  expect(await otherTab.exportNotes()).toEqual(notes);
});

test('closing a tab during a write shows a warning, and the write is atomic', async ({ app }) => {
  await app.openScore(createMelody(createScalePitches(16)));
  await app.waitUntilSaved();
  const initialNotes = await app.exportNotes();
  // A transaction in another tab blocks the store, to simulate a slow write.
  const otherTab = await app.openTab(app.url);
  await otherTab.page.evaluate(async () => {
    const request = indexedDB.open('eigennote');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const store = request.result.transaction('fields', 'readwrite').objectStore('fields');
    const keepTransactionAlive = () =>
      window.isReleased || (store.count().onsuccess = keepTransactionAlive);
    keepTransactionAlive();
  });
  await app.pressKeys('Control+a', 'ArrowUp');
  await expect(app.page.getByText('Saving…')).toBeVisible();
  const dialog = app.page.waitForEvent('dialog');
  await app.page.close({ runBeforeUnload: true });
  expect((await dialog).type()).toBe('beforeunload');
  await Promise.all([app.page.waitForEvent('close'), (await dialog).accept()]);

  await otherTab.page.evaluate(() => (window.isReleased = true));
  await otherTab.openProject('tune');
  const pitches = (await otherTab.exportNotes()).map(({ pitch }) => pitch);
  expect(
    [0, 1].map((semitones) => initialNotes.map(({ pitch }) => pitch + semitones)),
  ).toContainEqual(pitches);
});

test('transcription and export work when IndexedDB is blocked', async ({ app, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied.', 'SecurityError');
    };
    for (const method of ['query', 'request'])
      navigator.locks[method] = () => Promise.reject(new DOMException('Denied.', 'SecurityError'));
  });
  await page.reload();
  await expect(app.alert).toContainText('does not let eigennote save');
  await page.getByRole('button', { name: 'Piano example' }).click();
  await app.waitForTranscription();
  await expect(page.getByText('Not saved', { exact: true })).toBeVisible();
  expect((await app.exportNotes()).length).toBeGreaterThan(50);
});

test('tasks run concurrently, and an unreadable file does not interrupt them', async ({
  app,
  page,
}) => {
  await app.openFile(SHORT_PIANO);
  await page.evaluate(() => {
    const button = (name) =>
      [...document.querySelectorAll('button')].find(
        (element) => (element.ariaLabel ?? element.textContent) === name,
      );
    for (const name of ['Separate', 'Spectrogram']) button(name).click();
  });
  await app.chooseFile('<b>words.mp3', 'words');
  await expect(app.alert).toContainText('<b>words.mp3: This is not a recording');
  await expect(app.getButton('Spectrogram')).toHaveAttribute('aria-pressed', 'true');
  await expect(app.getButton('Mute Rest')).toBeVisible();
  await app.showLibrary();
  await expect(app.projectRows).toHaveCount(1);
});

test('the library lists, renames and deletes projects and dictionaries, and stores an example once', async ({
  app,
  page,
}) => {
  await page.addInitScript(
    () => (navigator.storage.persist = async () => (window.isPersisted = true)),
  );
  await page.reload();
  for (let iteration = 0; iteration < 2; iteration++) {
    await page.getByRole('button', { name: 'Piano example' }).click();
    await app.waitForTranscription();
    if (iteration === 0) await app.clickButtons('Notes');
    if (iteration === 0) await page.getByText('Advanced').click();
    if (iteration === 0) await app.clickButtons('Learn a dictionary');
    if (iteration === 0) await expect(app.notice).toContainText('“Prelude in C” is learnt');
    await app.showLibrary();
  }
  expect(await page.evaluate(() => window.isPersisted)).toBe(true);
  await expect(app.projectRows).toHaveText([/^Prelude in C.*\d{4}.* · 0:15 · \d+\skB$/]);
  await app.renameItem('Prelude in C', '<img src=x>');
  await expect(app.projectRows).toHaveText([/^<img src=x>/]);

  await page.getByText('Advanced: dictionaries').click();
  await app.renameItem('Prelude in C', 'Upright');
  await expect(app.getField('Dictionary in use').locator(':checked')).toHaveText('Upright');
  expect(readFileSync(await app.clickDownload('Download Upright'), 'latin1')).toMatch(/^ENDI/);
  await app.expectAccessible();
  await app.clickButtons('Remove Upright');
  await app.confirmDialog('Remove');
  await expect(app.getField('Dictionary in use')).toHaveText('Built-in');
  await app.clickButtons('Remove <img src=x>', 'Cancel', 'Remove <img src=x>');
  await app.confirmDialog('Remove');
  await expect(app.projectRows).toHaveCount(0);
});

test('a cancelled transcription keeps its audio, and restarts after a reload', async ({
  app,
  page,
}) => {
  const longPath = convertAudio(
    PRELUDE,
    'long.wav',
    '-af',
    'aloop=39:661500',
    '-ar',
    '8000',
    '-ac',
    '1',
  );
  await app.chooseFile('long.wav', readFileSync(longPath));
  await app.clickButtons('Cancel Transcribing long');
  await expect(app.getButton('Transcribe')).toBeVisible();
  await app.waitUntilSaved();
  await page.reload();
  await expect(app.summary).toHaveText(/^[1-9][\d,]* notes? so far/);
});

test('separation and export work after the source file is renamed on disk', async ({
  app,
  page,
}) => {
  const path = convertAudio(SHORT_PIANO, 'moved.wav', '-t', '2');
  await page.locator('nav input[type=file]').setInputFiles(path);
  await app.waitForTranscription();
  await app.waitUntilSaved();
  renameSync(path, `${path}.renamed`);
  await app.clickButtons('Separate');
  await expect(app.getButton('WAV of Rest')).toBeVisible();
  expect((await app.exportFile('Recording')).equals(readFileSync(`${path}.renamed`))).toBe(true);
});
