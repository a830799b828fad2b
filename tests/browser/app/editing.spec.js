import { readFileSync } from 'node:fs';
import { fromMidi, listBars } from '../../../dist/node.js';
import { createMelody, createScalePitches, expect, SHORT_DUET, test } from '../../support/app.js';

const listPitches = (notes) => notes.map(({ pitch }) => pitch);

test('corrections follow their source through a new transcription, and outdate the stems', async ({
  app,
  page,
}) => {
  await app.openFile(SHORT_DUET);
  const lowestNote = (await app.exportNotes()).slice(0, 2).sort((a, b) => a.pitch - b.pitch)[0];
  await app.pressKeys('ArrowRight');
  if (!(await app.selection.textContent()).startsWith('G3')) await app.pressKeys('ArrowRight');
  await app.pressKeys('Shift+ArrowDown');
  for (const order of [
    ['Flute', 'Cello'],
    ['Cello', 'Flute'],
  ]) {
    await app.transcribeWithInstruments(...order);
    const { notes, sources } = await app.exportResult();
    expect(sources[notes.find(({ pitch }) => pitch === lowestNote.pitch - 12).source].name).toBe(
      'Cello',
    );
  }

  await app.clickButtons('Players');
  const initial = readFileSync(await app.clickDownload('WAV of Cello'));
  await expect(page.getByText('out of date')).toBeHidden();
  await app.clickButtons('Notes');
  await app.selectByLabel('Player', 'Flute');
  await app.clickButtons('Players', 'Update stems');
  await expect(page.getByText('out of date')).toBeHidden();
  expect(readFileSync(await app.clickDownload('WAV of Cello')).equals(initial)).toBe(false);

  await app.renameItem('Cello', 'Low');
  await app.getField('Level of Low').fill('0.5');
  await app.waitUntilSaved();
  await page.reload();
  await expect(app.getField('Level of Low')).toHaveAttribute('aria-valuetext', '50%');
  await app.clickButtons('Reset Level of Low');
  await expect(app.getField('Level of Low')).toHaveValue('1');
  expect(fromMidi(readFileSync(await app.clickDownload('MIDI of Low'))).sources).toMatchObject([
    { name: 'Low' },
  ]);
});

test('key release and pedal edits appear in the MIDI and MusicXML exports', async ({ app }) => {
  const score = createMelody(createScalePitches(16), {
    name: 'piano',
    program: 0,
    instrument: 'piano',
  });
  score.notes[0] = { start: 0, release: 1, end: 1.9, pitch: 48, velocity: 90, source: 0 };
  await app.openScore({ ...score, pedal: [{ start: 0.1, end: 1.9 }] });

  const exportFirstNote = async () => ({
    ...fromMidi(await app.exportFile('MIDI')).notes[0],
    written: Number(
      /<step>C<\/step>\s*<octave>3<[^]*?<duration>(\d+)/.exec(await app.exportFile('MusicXML'))[1],
    ),
  });
  const initial = await exportFirstNote();
  await app.selectByLabel('Snap', 'Beat');
  await app.roll.press('ArrowRight');
  await app.pressKeys('Alt+ArrowLeft');
  const [header, firstRow] = String(await app.exportFile('CSV')).split('\n');
  expect([header.split(',').at(-1), Number(firstRow.split(',').at(-1))]).toEqual([
    'release',
    expect.closeTo(0.5, 1),
  ]);
  const shortened = await exportFirstNote();
  expect(shortened).toMatchObject({ release: expect.closeTo(0.5, 1), end: expect.closeTo(1.9, 1) });
  expect(shortened.written).toBeLessThan(initial.written);

  await app.selectByLabel('Snap', 'No snap');
  const roll = await app.measureRoll();
  const lane = roll.y + roll.height - 10;
  await app.drag([roll.x(1.9) - 3, lane], [roll.x(1.2) - 3, lane]);
  expect((await exportFirstNote()).end).toBeCloseTo(1.2, 1);
  await app.pressKeys('Delete');
  expect((await exportFirstNote()).end).toBeCloseTo(0.5, 1);
});

test('a multi-note selection can be moved, transposed, pasted and deleted, and undone', async ({
  app,
  page,
}) => {
  await app.openScore(createMelody(createScalePitches(16)));

  const initial = await app.exportNotes();
  const roll = await app.measureRoll();
  await app.drag([roll.x(1.9), roll.y + roll.height - 5], [roll.x(0.1), roll.y + 60]);
  await expect(app.selection).toHaveText('4 notes selected');
  await app.pressKeys('Shift+ArrowUp', 'Control+c');
  await app.clickButtons('Notes');
  await app.getField('Velocity').fill('33');
  await app.seek(4);
  await app.clickButtons('Paste', '+1: Up a semitone');
  await app.selectByLabel('Snap', '½ beat');
  await app.roll.press('Shift+ArrowRight');
  const highNotes = (await app.exportNotes()).filter(({ pitch }) => pitch > 70);
  expect(listPitches(highNotes)).toEqual([72, 74, 76, 77, 73, 75, 77, 78]);
  expect([highNotes[0].velocity, highNotes[4].start]).toEqual([33, expect.closeTo(4.25, 1)]);
  await app.pressKeys('s');
  await expect(app.selection).toHaveText('8 notes selected');
  await app.pressKeys('j');
  await expect(app.selection).toHaveText('4 notes selected');
  await app.pressKeys('Control+a', 'Delete');
  await app.roll.press('Enter');
  await expect(app.summary).toHaveText(/^1 note · /);
  for (let step = 0; step < 9; step++) await app.pressKeys('Control+z');
  expect(await app.exportNotes()).toEqual(initial);

  await app.pressKeys('?');
  await expect(page.getByRole('dialog')).toContainText('Up an octaveShift↑');
  await app.expectAccessible();
});

test('adding a note creates it once, at the pointer or cursor, and scrolls to it', async ({
  app,
  page,
}) => {
  await app.openScore(createMelody(createScalePitches(96)));
  const roll = await app.measureRoll();
  const [x, y] = [roll.left + roll.width - 8, roll.y + 70];
  await page.mouse.dblclick(x, y);
  const listAddedNotes = async () =>
    (await app.exportNotes()).filter(({ velocity }) => velocity === 80);
  const [first] = await listAddedNotes();
  expect(Math.abs(roll.x(first.start) - x)).toBeLessThan(2);
  await app.drag([x + 3, y], [x - 97, y + 40]);
  const [moved] = await listAddedNotes();
  expect(Math.abs(roll.x(moved.start) - (x - 100))).toBeLessThan(2);
  expect(moved.pitch).toBeLessThan(first.pitch);

  await app.seek(1.2);
  await page.mouse.move(x, y);
  await page.mouse.wheel(2000, 0);
  await app.clickButtons('Add note', 'Add note');
  expect(await listAddedNotes()).toHaveLength(2);
  expect((await app.measureRoll()).x(1.2)).toBeGreaterThan(roll.left);
});

test('drum hits are added and moved by lane', async ({ app, page }) => {
  const score = createMelody(createScalePitches(16));
  score.sources.push({ name: 'kit', program: 0, role: 'drums' });
  score.notes.push({ start: 0, end: 0.1, pitch: 38, velocity: 99, source: 1 });
  await app.openScore(score);
  const roll = await app.measureRoll();
  await page.mouse.dblclick(roll.x(2), roll.y + roll.height - 6);
  await expect(app.selection).toHaveText(/^Kick, /);
  await app.pressKeys('ArrowUp');
  await expect(app.selection).toHaveText(/^Snare, /);
  await app.pressKeys('Control+a', 'ArrowUp');
  expect(listPitches((await app.exportNotes()).filter(({ source }) => source === 1))).toEqual([
    38, 38,
  ]);
});

test('tempo, metre, key and bar line edits appear in the exports', async ({ app, page }) => {
  await app.openScore(createMelody(createScalePitches(32)));
  await app.clickButtons('Bars', 'Half');
  await expect(app.summary).toContainText('60 BPM');
  await app.clickButtons('Double');
  await app.seek(4.2);
  await expect(page.getByRole('heading', { name: 'From bar 3 on' })).toBeVisible();
  await app.selectByLabel('Metre', '3/4');
  await app.selectByLabel('Key', 'E♭ major');
  const thirdMeasure = /<measure[^>]* number="3"[^]*?<\/measure>/.exec(
    await app.exportFile('MusicXML'),
  )[0];
  expect(thirdMeasure).toMatch(/<fifths>-3<[^]*<beats>3</);
  expect(fromMidi(await app.exportFile('MIDI')).keys.at(-1).value).toBe('Eb major');
  expect(fromMidi(await app.exportFile('MIDI')).timeSignatures.at(-1)).toEqual({
    time: expect.closeTo(4, 1),
    value: '3/4',
  });

  const roll = await app.measureRoll();
  const getBarStart = async (number) =>
    listBars(await app.exportResult()).find((bar) => bar.number === number).start;
  for (const [number, from, to] of [
    [2, 2, 2.3],
    [1, 0, 0.55],
  ]) {
    await app.clickButtons('Bars');
    await app.drag([roll.x(from) + 8, roll.y + 12], [roll.x(to) + 8, roll.y + 12]);
    expect(Math.abs((await getBarStart(number)) - to)).toBeLessThan(0.08);
  }

  // The events have explicit timestamps, so that machine load cannot change the tempo.
  await page.evaluate(() => {
    for (let tap = 0; tap < 5; tap++)
      dispatchEvent(
        Object.defineProperty(new KeyboardEvent('keydown', { key: 't' }), 'timeStamp', {
          value: 1000 * tap,
        }),
      );
  });
  await expect(app.summary).toContainText('60 BPM');
  await app.getField('BPM').fill('118');
  await app.pressKeys('Enter');
  await expect(app.summary).toContainText(/1(18|19|20) BPM/);
  await app.seek(1);
  await app.clickButtons('Start a bar at the cursor');
  expect((await app.exportResult()).downbeats).toContainEqual(expect.closeTo(1, 1));
});

test('a quantised MIDI file keeps its bars, and an unquantised one is analysed', async ({
  app,
}) => {
  await app.openScore(
    { ...createMelody(createScalePitches(32)), metre: 5, key: 'F major' },
    'written.mid',
  );
  await expect(app.summary).toHaveText('32 notes · 120 BPM · 5/4 · F major');
  const { notes, sources } = createMelody(createScalePitches(48));
  const slower = notes.map((note) => ({ ...note, start: 1.31 * note.start, end: 1.31 * note.end }));
  await app.openScore({ notes: slower, sources }, 'played.mid');
  await expect(app.summary).toContainText(/ (46|92) BPM/);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, viewport: { width: 375, height: 720 } });

  test('touch scrolls and zooms, and drags only a selected note', async ({ app, page }) => {
    await app.openScore(createMelody(createScalePitches(64)));
    const cdpSession = await page.context().newCDPSession(page);
    const touch = async (...paths) => {
      const send = (type, touchPoints) =>
        cdpSession.send('Input.dispatchTouchEvent', { type, touchPoints });
      const getTouchPoints = (fraction) =>
        paths.map(([x, y, right], id) => ({ id, x: x + fraction * right, y }));
      await send('touchStart', getTouchPoints(0));
      for (const fraction of [0.3, 0.6, 1]) await send('touchMove', getTouchPoints(fraction));
      await send('touchEnd', []);
    };
    const roll = await app.measureRoll();
    const [x, y] = [roll.left + 200, roll.y + 70];
    await page.mouse.dblclick(x - 8, y);
    await app.pressKeys('Escape');
    const initial = await app.exportNotes();
    await page.evaluate(() => scrollTo(0, 0));

    await touch([x, y, -80]);
    expect((await app.measureRoll()).x(2)).toBeCloseTo(roll.x(2) - 80, -1);
    await page.touchscreen.tap(x - 80, y);
    await expect(app.selection).not.toBeEmpty();
    await touch([x - 80, y, 0], [x + 20, y, 100]);
    const zoomed = await app.measureRoll();
    expect((zoomed.x(1) - zoomed.x(0)) / (roll.x(1) - roll.x(0))).toBeCloseTo(2, 0);
    expect(await app.exportNotes()).toEqual(initial);

    await page.evaluate(() => scrollTo(0, 0));
    await touch([x - 80, y, 60]);
    expect(await app.exportNotes()).not.toEqual(initial);
  });
});
