import { convertAudio, MINUET } from '../../support/audio.js';
import { createMelody, createScalePitches, expect, test } from '../../support/app.js';

const DUET = convertAudio(MINUET, 'duet.wav', '-t', '12', '-ar', '16000', '-ac', '1');

/** Returns the size of a plot's canvas, and the fraction of its pixels that are not dark. */
const measureCanvas = (plot) =>
  plot.locator('canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const reds = data.filter((_, index) => index % 4 === 0);
    return {
      size: [canvas.width, canvas.height],
      brightFraction: reds.filter((red) => red > 60).length / reds.length,
    };
  });

test('the Method view draws both posters, and switches their variants', async ({ app, page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await app.openFile(DUET);
  await app.transcribeWithInstruments('Flute', 'Cello');
  expect(requests.join()).not.toContain('method-view');
  await app.clickButtons('Method');

  const getPlot = (name) => page.getByRole('img', { name });
  for (const name of [/^X,/, /^DW,/, /^D,/, /^W,/]) {
    const { brightFraction } = await measureCanvas(getPlot(name));
    expect(brightFraction).toBeGreaterThan(0.02);
    expect(brightFraction).toBeLessThan(0.8);
  }
  expect((await measureCanvas(getPlot(/^X,/))).size).toEqual([500, 196]);

  const notes = getPlot(/^The notes: \d+ notes, frame F 0\.[3-9]/);
  await expect(notes).toBeVisible();
  await app.getField('Threshold').fill('0.01');
  await expect(getPlot(/^The notes: [\d,]{3,} notes, frame F 0\.[0-4]/)).toBeVisible();
  await app.clickButtons('Reset Threshold');

  const decompositions = page.getByRole('region', { name: 'Notes from a dictionary' });
  await decompositions.getByRole('radio', { name: 'Skeleton' }).check();
  await expect(getPlot(/^D, \d+ atoms in 98 bands/)).toBeVisible();
  await decompositions.getByRole('button', { name: 'Run all' }).click();
  await expect(decompositions.locator('tbody tr')).toHaveText(Array(5).fill(/ × .* = [\d,]+ ms$/));

  for (const name of ['Flute', 'Cello']) {
    await expect(getPlot(`P(k|s) of ${name}`)).toBeVisible();
    await expect(getPlot(`P(p,t|s) of ${name}`)).toBeVisible();
  }
  await app.expectAccessible();
  await page.getByRole('radio', { name: 'NMF', exact: true }).check();
  await expect(page.getByRole('row', { name: /^NMF/ })).toContainText('2 × 88 × 196');
  await expect(getPlot('P(p,t|s) of Source 2')).toBeVisible();
  await expect(getPlot('P(k|s)')).toHaveCount(0);

  await app.clickButtons('Later');
  await expect(page.getByRole('status', { name: 'Excerpt' })).toContainText('0:02 to 0:12');
  await expect(decompositions.locator('tbody tr').first()).toContainText('–');
  await expect(getPlot(/^X,/)).toContainText('0:10');

  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: 'dark' });
  const view = page.getByRole('region', { name: 'Method', exact: true });
  expect(await view.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  await app.expectAccessible();

  await app.openScore(createMelody(createScalePitches(8)));
  await app.clickButtons('Method');
  await expect(view).toHaveText(/only notes/);
});
