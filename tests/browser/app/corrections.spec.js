// Corrections and settings must survive every later analysis, edit, tab and visit.
import { listBars } from '../../../dist/node.js';
import {
  createMelody,
  createScalePitches,
  expect,
  test,
  TINY_DUET,
  TINY_PIANO,
} from '../../support/app.js';

/** Returns a flute melody over a cello, for tests that need two sources and no audio. */
function createDuet() {
  const { notes, sources } = createMelody(createScalePitches(16));
  return {
    notes: notes.flatMap((note) => [note, { ...note, pitch: note.pitch - 24, source: 1 }]),
    sources: [...sources, { name: 'cello', program: 42 }],
  };
}

test('a new tempo retains the downbeat, a dragged bar line, a later metre and key, and swing', async ({
  app,
  page,
}) => {
  await app.openScore(createMelody(createScalePitches(48)));
  const roll = await app.measureRoll();
  await app.seek(0.5);
  await app.clickButtons('Bars', 'Start a bar at the cursor');
  await app.drag([roll.x(4.5) + 8, roll.y + 12], [roll.x(4.7) + 8, roll.y + 12]);
  await app.seek(10.6);
  await app.selectByLabel('Metre', '3/4');
  await app.seek(15.2);
  await app.selectByLabel('Key', 'E♭ major');
  await app.getField('Swing').check();
  const listBarFields = (result) =>
    listBars(result)
      .filter(({ start }) => start > 0 && start < 22)
      .map(({ start, timeSignature, key }) => ({ start, timeSignature, key }));
  const expectedBars = listBarFields(await app.exportResult());
  expect([expectedBars[0].start, expectedBars[2].start]).toEqual([0.5, expect.closeTo(4.7, 1)]);
  await app.waitUntilSaved();
  await page.reload();

  await app.setTempo(121);
  const result = await app.exportResult();
  expect(listBarFields(result)).toEqual(
    expectedBars.map((bar) => ({ ...bar, start: expect.closeTo(bar.start, 1) })),
  );
  expect(result.swing).toBe(true);
});

test('a source that is left out passes nothing to another, and returns with its edits', async ({
  app,
}) => {
  await app.openFile(TINY_DUET);
  await app.transcribeWithInstruments('Flute', 'Cello');
  await app.renameItem('Flute', 'Anna');
  await app.getField('Level of Anna').fill('0.5');
  await app.clickButtons('Mute Cello');
  await app.roll.press('Control+a');
  await app.pressKeys('Shift+ArrowUp');
  const listAnnasNotes = async () => (await app.exportNotes()).filter(({ source }) => source === 0);
  const expectedNotes = await listAnnasNotes();

  await app.openEnsembleForm();
  await app.selectByLabel('Instrument 1', 'Nobody');
  await app.transcribeWithInstruments('Cello');
  await expect(app.getButton('Mute Cello')).toHaveAttribute('aria-pressed', 'true');
  const { notes, sources } = await app.exportResult();
  expect(sources).toMatchObject([{ name: 'Cello' }]);
  const highestPitch = Math.max(...expectedNotes.map(({ pitch }) => pitch));
  expect(notes.map(({ pitch }) => pitch)).not.toContain(highestPitch);

  await app.openEnsembleForm();
  await app.selectByLabel('Instrument 1', 'Flute');
  await app.selectByLabel('Instrument 2', 'Cello');
  await app.clickButtons('Find players');
  await expect(app.getField('Level of Anna')).toHaveValue('0.5');
  expect(await listAnnasNotes()).toEqual(expectedNotes);
});

test('undo does not revert later changes to names or the mix from another tab', async ({ app }) => {
  await app.openScore(createDuet());
  await app.renameItem('Flute', 'Anna');
  await app.clickButtons('Mute Anna');
  await app.getField('Level of Anna').fill('0.5');
  await app.waitUntilSaved();
  const otherTab = await app.openTab();
  await otherTab.renameItem('Cello', 'Ben');
  await otherTab.getField('Level of Anna').fill('0.25');
  await otherTab.clickButtons('Solo Ben');
  await expect(app.getButton('Solo Ben')).toHaveAttribute('aria-pressed', 'true');

  await app.clickButtons('Undo', 'Undo');
  await expect(app.getButton('Undo')).toBeDisabled();
  for (const tab of [app, otherTab]) {
    await expect(tab.getButton('Mute Flute')).toHaveAttribute('aria-pressed', 'false');
    await expect(tab.getField('Level of Flute')).toHaveValue('0.25');
    await expect(tab.getButton('Solo Ben')).toHaveAttribute('aria-pressed', 'true');
  }
});

test('a second tab waits for a running transcription instead of starting another', async ({
  app,
  page,
}) => {
  const resumeWorkers = await app.pauseWorkers();
  await page.getByRole('button', { name: 'Piano example' }).click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await app.waitUntilSaved();
  const otherTab = await app.openTab();
  await expect(otherTab.summary).toHaveText('Being transcribed in another tab');
  await resumeWorkers();
  await otherTab.waitForTranscription();
  expect(otherTab.page.workers()).toEqual([]);
  await expect(otherTab.getButton('Undo')).toBeDisabled();
});

test('an interrupted separation resumes in another tab that has the project open', async ({
  app,
  page,
}) => {
  await app.openFile(TINY_PIANO);
  await app.waitUntilSaved();
  const otherTab = await app.openTab();
  await app.pauseWorkers();
  await app.clickButtons('Separate');
  await expect(otherTab.page.getByText('Another tab is working')).toBeVisible();
  await page.close();
  await expect(otherTab.getButton('WAV of Rest')).toBeVisible();
});

test('an interrupted separation resumes after a reload', async ({ app, page }) => {
  await app.openFile(TINY_PIANO);
  await app.pauseWorkers();
  await app.clickButtons('Separate');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await app.waitUntilSaved();
  await page.reload();
  await expect(app.getButton('WAV of Rest')).toBeVisible();
});

test('playback, score and ensemble settings are restored after a reload', async ({ app, page }) => {
  await app.openFile(TINY_PIANO);
  const selections = [
    ['Speed', '0.75×'],
    ['Instrument 1', 'Cello'],
    ['Part', 'Lead sheet'],
    ['Transpose', 'Up 2 semitones'],
    ['Paper', 'A4'],
  ];
  const revealControls = async () => {
    await app.clickButtons('Score');
    for (const text of ['Say who plays', 'Options']) await page.getByText(text).click();
  };
  await revealControls();
  for (const [field, label] of selections) await app.selectByLabel(field, label);
  await app.getField('Notes in the sound').fill('0.8');
  await app.clickButtons('Loop');
  await app.waitUntilSaved();
  await page.reload();
  await revealControls();
  for (const [field, label] of selections)
    await expect(app.getField(field).locator(':checked')).toHaveText(label);
  await expect(app.getField('Notes in the sound')).toHaveValue('0.8');
  await expect(app.getButton('Loop')).toHaveAttribute('aria-pressed', 'true');
});

test('a note moved onto others does not hide them, except at the same onset with a notice', async ({
  app,
}) => {
  const score = createMelody([62, 60, 60, 60, 64, 65, 67, 69]);
  score.notes[0].end = 2;
  score.notes.push({ ...score.notes[0], pitch: 59, end: 0.45 });
  await app.openScore(score);
  await app.roll.press('ArrowRight');
  await app.pressKeys('ArrowRight', 'ArrowDown', 'ArrowDown');
  await expect(app.selection).toHaveText('C4, 0.00–0.50 s');
  await expect(app.summary).toHaveText(/^9 notes/);
  await app.pressKeys('ArrowDown');
  await expect(app.notice).toContainText('This hides 1 note');
  await app.pressKeys('ArrowDown');
  await expect(app.selection).toHaveText('B♭3, 0.00–2.00 s');
  await expect(app.summary).toHaveText(/^9 notes/);
  await expect(app.notice).toBeEmpty();
});

test('a transposition past the pitch range is rejected and keeps all intervals', async ({
  app,
}) => {
  await app.openScore(createMelody([60, 100, 104, 107]));
  await app.pressKeys('Control+a', 'Shift+ArrowUp', 'Shift+ArrowUp');
  await expect(app.notice).toContainText('past the top of the range');
  await app.pressKeys('Shift+ArrowDown');
  expect((await app.exportNotes()).map(({ pitch }) => pitch)).toEqual([60, 100, 104, 107]);
});

test('pasting past the end extends a MIDI file, and reports notes that a recording cannot hold', async ({
  app,
}) => {
  await app.openScore(createMelody(createScalePitches(8)));
  await app.pressKeys('Control+a', 'Control+c');
  await app.seek(3.75);
  await app.pressKeys('Control+v');
  const { notes, duration, beats } = await app.exportResult();
  expect(notes).toHaveLength(16);
  expect(notes.at(-1)).toMatchObject({
    start: expect.closeTo(7.25, 2),
    end: expect.closeTo(7.7, 2),
  });
  expect(Math.min(duration, beats.at(-1))).toBeGreaterThan(7.69);

  await app.openFile(TINY_PIANO);
  await app.seek(1.2);
  await app.pressKeys('Control+v');
  await expect(app.notice).toContainText('4 notes did not fit');
});
