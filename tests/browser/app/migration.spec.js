// Each fixture has every record that a release wrote in Chromium, and its JSON export of each project.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { App, createMelody, expect, SUB_PATH, test } from '../../support/app.js';
import { ROOT } from '../../support/audio.js';

/** Recreates the database of schema `version`, opens the library, and returns the fixture. */
async function installDatabase(page, site, version) {
  const path = join(ROOT, `tests/fixtures/version-${version}-database.json.gz`);
  const fixture = JSON.parse(gunzipSync(readFileSync(path)));
  await page.goto(`${site.url}${SUB_PATH}icon.svg`);
  await page.evaluate(
    async ([json, version]) => {
      const decode = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const revive = (_, value) => {
        if (value?.$undefined) return undefined;
        if (value?.$bytes) return decode(value.$bytes);
        if (!value?.$blob) return value;
        return value.name
          ? new File([decode(value.$blob)], value.name, value)
          : new Blob([decode(value.$blob)], value);
      };
      const request = indexedDB.open('eigennote', version);
      request.onupgradeneeded = () => {
        for (const [name, records] of Object.entries(JSON.parse(json, revive))) {
          const keyPath = name === 'entries' ? 'id' : undefined;
          const store = request.result.createObjectStore(name, { keyPath });
          for (const [key, value] of records) store.put(value, keyPath ? undefined : key);
        }
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
    },
    [JSON.stringify(fixture.stores), version],
  );
  const app = new App(page, site.url + SUB_PATH);
  await page.goto(`${app.url}#library`);
  await page.getByText('Advanced: dictionaries').click();
  return { app, ...fixture };
}

test('a database written by 0.2.0 opens completely and accepts new corrections', async ({
  page,
  site,
}) => {
  const { app, stores, exported } = await installDatabase(page, site, 2);
  const listStored = (pattern) =>
    stores.fields.filter(([[, name]]) => pattern.test(name)).map(([, value]) => value);
  const readDownload = async (name) => readFileSync(await app.clickDownload(name), 'base64');
  await expect(app.projectRows).toHaveText([/^Take.*Not yet kept/, /^duet/, /^piano/]);
  await expect(app.getField('Dictionary in use').locator(':checked')).toHaveText('piano');
  expect(await readDownload('Download piano')).toBe(stores.dictionaries[0][1].bytes.$bytes);

  await app.projectRows.first().getByRole('link').click();
  const chunks = listStored(/^take:/).map(({ $blob }) => Buffer.from($blob, 'base64'));
  expect(await readDownload('Audio')).toBe(Buffer.concat(chunks).toString('base64'));

  for (const [index, name] of ['piano', 'duet'].entries()) {
    await app.showLibrary();
    await app.openProject(name);
    expect(await app.exportResult()).toEqual(exported[name]);
    expect(await readDownload('Recording')).toBe(listStored(/^audio$/)[index].$blob);
  }
  await app.clickButtons('Players');
  await expect(page.getByText('out of date')).toHaveCount(0);
  await expect(app.getButton('Mute Flute')).toHaveAttribute('aria-pressed', 'true');
  await expect(app.getField('Level of Low')).toHaveValue('0.5');
  expect(await readDownload('WAV of Low')).toBe(listStored(/^stems$/)[0].files[1].$blob);

  await app.clickButtons('Mute Flute', 'Reset Level of Low');
  await app.roll.press('ArrowRight');
  await app.pressKeys('Delete');
  await app.waitUntilSaved();
  await page.reload();
  await expect(app.getButton('Mute Flute')).toHaveAttribute('aria-pressed', 'false');
  await expect(app.getField('Level of Low')).toHaveValue('1');
  await expect(app.getField('Level of Rest')).toHaveValue('0.25');
  expect(await app.exportNotes()).toEqual(exported.duet.notes.slice(1));
});

test('a database written by 0.1.0 opens completely and accepts new corrections', async ({
  page,
  site,
}) => {
  const { app, stores, exported } = await installDatabase(page, site, 1);
  await expect(app.getField('Dictionary in use').locator(':checked')).toHaveText('version-1');

  for (const name of ['piano.mp3', 'duet.mp3']) {
    await app.showLibrary();
    await app.openProject(name);
    const { notes, beats, downbeats, pedal, key } = exported[name];
    expect(await app.exportResult()).toMatchObject({ notes, beats, downbeats, pedal, key });
  }
  const { audio, stems } = stores.material[1][1];
  await app.roll.press('ArrowRight');
  await app.pressKeys('Delete');
  await app.waitUntilSaved();
  await page.reload();
  expect(await app.exportNotes()).toMatchObject(exported['duet.mp3'].notes.slice(1));
  expect((await app.exportFile('Recording')).toString('base64')).toBe(audio.$blob);
  await app.clickButtons('Players');
  expect(readFileSync(await app.clickDownload('WAV of Cello'), 'base64')).toBe(stems[1].$blob);
  await app.showLibrary();
  await app.clickButtons('Remove duet.mp3');
  await app.confirmDialog('Remove');
  await expect(app.projectRows).toHaveText([/^piano\.mp3/]);
});

test('a recovered take shows its length and plays', async ({ page, site }) => {
  const { app } = await installDatabase(page, site, 2);
  await app.projectRows.first().getByRole('link').click();
  await expect(app.summary).toHaveText(/^0:0[2-9] of audio/);
  await app.clickButtons('Play');
  await expect.poll(() => app.getPosition()).toBeGreaterThan(0);
  await app.showLibrary();
  await expect(app.projectRows.first()).toContainText(/ · 0:0[2-9] · /);
});

test('grid corrections saved by 0.2.0 survive a new tempo', async ({ page, site }) => {
  const { app, exported } = await installDatabase(page, site, 2);
  await app.openProject('piano');
  await app.setTempo(137);
  const { timeSignatures, keys, swing } = await app.exportResult();
  const listValues = (changes) => changes.map(({ value }) => value);
  expect([listValues(timeSignatures), listValues(keys), swing]).toEqual([
    listValues(exported.piano.timeSignatures),
    listValues(exported.piano.keys),
    true,
  ]);
});

test('a library saved to a file opens completely in an empty browser profile', async ({
  page,
  site,
  browser,
}) => {
  const { app, stores, exported } = await installDatabase(page, site, 2);
  const archive = readFileSync(await app.clickDownload('Save the library'));
  const target = new App(await browser.newPage(), app.url);
  await target.page.goto(app.url);
  await target.chooseFile('cut.eigennote', archive.subarray(0, -1));
  await expect(target.alert).toHaveText('cut.eigennote: This file is damaged or incomplete.');
  await expect(target.projectRows).toHaveCount(0);
  for (let importCount = 0; importCount < 2; importCount++) {
    await target.chooseFile('library.eigennote', archive);
    await expect(target.notice).toContainText('3 works');
    await target.clickButtons('Dismiss');
  }
  await target.page.reload();
  await expect(target.projectRows).toHaveText([/^Take.*Not yet kept/, /^duet/, /^piano/]);
  await expect(target.getField('Dictionary in use')).toHaveText('Built-inpiano');
  await target.openProject('duet');
  await expect(target.getField('Level of Low')).toHaveValue('0.5');
  const [, stems] = stores.fields.find(([[, name]]) => name === 'stems');
  expect(readFileSync(await target.clickDownload('WAV of Low'), 'base64')).toBe(
    stems.files[1].$blob,
  );
  expect(await target.exportResult()).toEqual(exported.duet);
  await target.page.close();
});

test('opening a saved project never overwrites later edits to it', async ({ app, page }) => {
  await app.openScore(createMelody([60, 62, 64, 65]));
  await app.waitUntilSaved();
  const archive = await app.exportFile('Whole work');
  await app.pressKeys('ArrowRight', 'Delete');
  await app.waitUntilSaved();
  await app.chooseFile('tune.eigennote', archive);
  await expect(page).toHaveTitle(/^tune \(from a file\)/);
  await expect(app.summary).toHaveText(/^4 notes/);
  await app.showLibrary();
  await app.openProject('tune');
  await expect(app.summary).toHaveText(/^3 notes/);
});
