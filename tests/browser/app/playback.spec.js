import { toWav } from '../../../dist/node.js';
import {
  createMelody,
  createScalePitches,
  expect,
  SHORT_DUET,
  SHORT_PIANO,
  test,
} from '../../support/app.js';
import { convertAudio, decodeToMono, SAMPLE_RATE, synthesizeTones } from '../../support/audio.js';
import {
  captureAudioOutput,
  computeCorrelation,
  computePowerFraction,
} from '../../support/audio-output.js';

/**
 * Returns a function that plays `seconds` from the time `from`, and returns the captured output.
 */
function createSegmentRecorder(app, recordOutput) {
  return async (from, seconds) => {
    await app.seek(from);
    const sound = await recordOutput(() => app.clickButtons('Play'), seconds);
    if (await app.getButton('Pause').isVisible()) await app.pressKeys('Space');
    return sound;
  };
}

test(
  'a VBR MP3 and its stems play sample-aligned after each seek',
  { tag: '@timed' },
  async ({ app, page, siteDirectory }) => {
    const recordFrom = createSegmentRecorder(app, await captureAudioOutput(page, siteDirectory));
    const mix = decodeToMono(SHORT_DUET);
    await app.openFile(SHORT_DUET);
    await app.getField('Notes in the sound').fill('0');
    expect(computeCorrelation(await recordFrom(3.3, 0.5), mix, 3.3 * SAMPLE_RATE)).toBeGreaterThan(
      0.999,
    );

    // The stems sum to the recording only if they are sample-aligned.
    await app.transcribeWithInstruments('Flute', 'Cello');
    for (const [from, seconds] of [
      [4.1, 0.5],
      [0.7, 3.3],
    ])
      expect(
        computeCorrelation(await recordFrom(from, seconds), mix, from * SAMPLE_RATE),
      ).toBeGreaterThan(0.999);

    const flute = decodeToMono(await app.clickDownload('WAV of Flute'));
    const backing = mix.map((value, index) => value - flute[index]);
    await app.clickButtons('All but Flute');
    expect(
      computeCorrelation(await recordFrom(2.5, 0.5), backing, 2.5 * SAMPLE_RATE),
    ).toBeGreaterThan(0.999);
    await app.clickButtons('Export');
    const exportedMix = decodeToMono(await app.clickDownload('Mix'));
    expect(exportedMix).toHaveLength(flute.length);
    expect(
      computeCorrelation(
        { samples: exportedMix.slice(SAMPLE_RATE, 5 * SAMPLE_RATE) },
        backing,
        SAMPLE_RATE,
      ),
    ).toBeGreaterThan(0.999);
  },
);

test(
  'a loop dragged on the ruler repeats an AIFF file without gaps',
  { tag: '@timed' },
  async ({ app, page, siteDirectory }) => {
    const recordOutput = await captureAudioOutput(page, siteDirectory);
    const aiff = convertAudio(SHORT_DUET, 'duet.aiff');
    await app.openFile(aiff);
    await app.getField('Notes in the sound').fill('0');
    const { beats } = await app.exportResult();
    const [start, end] = beats.filter((time) => time > 1);
    const roll = await app.measureRoll();
    await app.drag([roll.x(start) + 2, roll.y + 10], [roll.x(end) - 2, roll.y + 10]);
    await expect(app.getButton('Loop')).toHaveAttribute('aria-pressed', 'true');

    expect(await app.getPosition()).toBeCloseTo(start, 4);

    const [mix, loopSeconds] = [decodeToMono(aiff), end - start];
    const { samples } = await recordOutput(() => app.clickButtons('Play'), 3 * loopSeconds);
    for (const iteration of [0, 1, 2]) {
      const iterationSamples = samples.slice(
        Math.round(iteration * loopSeconds * SAMPLE_RATE),
        Math.round((iteration + 1) * loopSeconds * SAMPLE_RATE),
      );
      expect(
        computeCorrelation({ samples: iterationSamples }, mix, start * SAMPLE_RATE),
      ).toBeGreaterThan(0.99);
    }
    expect(await app.getPosition()).toBeLessThanOrEqual(end);
  },
);

test(
  'playback at half speed preserves the pitch',
  { tag: '@timed' },
  async ({ app, page, siteDirectory }) => {
    const recordFrom = createSegmentRecorder(app, await captureAudioOutput(page, siteDirectory));
    const notes = [
      { start: 0, end: 1, pitch: 69 },
      { start: 1, end: 3, pitch: 76 },
    ];
    await app.openFile(
      '',
      'tones.wav',
      toWav({
        samples: synthesizeTones(notes, 3, SAMPLE_RATE, { decay: 0, harmonics: 4 }),
        sampleRate: SAMPLE_RATE,
      }),
    );
    await app.getField('Notes in the sound').fill('0');
    await app.selectByLabel('Speed', '0.5×');
    const { samples } = await recordFrom(0, 2.7);
    const sliceAt = (seconds) => ({
      samples: samples.slice(seconds * SAMPLE_RATE, (seconds + 0.05) * SAMPLE_RATE),
      sampleRate: SAMPLE_RATE,
    });
    expect(computePowerFraction(sliceAt(1.6), 440)).toBeGreaterThan(0.5);
    expect(computePowerFraction(sliceAt(2.6), 659.3)).toBeGreaterThan(0.5);
  },
);

test(
  'the synthesiser plays distinct timbres, drums and metronome clicks',
  { tag: '@timed' },
  async ({ app, page, siteDirectory }) => {
    const recordFrom = createSegmentRecorder(app, await captureAudioOutput(page, siteDirectory));
    const sources = [
      { name: 'flute', program: 73 },
      { name: 'violin', program: 40 },
      { name: 'kit', program: 0, role: 'drums' },
    ];
    const notes = [69, 69, 36, 60].map((pitch, index) => ({
      start: 2 * index,
      end: 2 * index + 1,
      pitch,
      velocity: 100,
      source: index % 3,
    }));
    await app.openScore({ notes, sources });
    const [flute, violin] = [
      computePowerFraction(await recordFrom(0, 0.3), 440),
      computePowerFraction(await recordFrom(2, 0.3), 440),
    ];
    expect(flute).toBeGreaterThan(violin + 0.1);
    expect(violin).toBeGreaterThan(0.4);
    expect(computePowerFraction(await recordFrom(3.9, 0.1), 60)).toBeGreaterThan(0.4);

    await app.clickButtons('Mute Flute', 'Mute Violin', 'Mute Kit', 'Metronome');
    const click = await recordFrom(0, 0.02);
    expect(computePowerFraction(click, 1000) + computePowerFraction(click, 1500)).toBeGreaterThan(
      0.1,
    );
  },
);

test('media keys, Space and the Play button share one state, and the view follows the cursor', async ({
  app,
  page,
}) => {
  await page.evaluate(() => {
    window.mediaKeys = {};
    navigator.mediaSession.setActionHandler = (action, handler) =>
      (window.mediaKeys[action] = handler);
  });
  await app.openScore(createMelody(createScalePitches(64)));
  const getPlaybackState = () => page.evaluate(() => navigator.mediaSession.playbackState);
  await page.evaluate(() => window.mediaKeys.play());
  await expect(app.getButton('Pause')).toBeVisible();
  await expect.poll(() => app.getPosition()).toBeGreaterThan(0);
  await app.clickButtons('Metronome');
  await app.pressKeys('Space');
  expect(await getPlaybackState()).toBe('paused');
  await expect(app.getButton('Metronome')).toHaveAttribute('aria-pressed', 'true');

  for (let iteration = 0; iteration < 5; iteration++) await app.pressKeys('+');
  await app.clickButtons('Play');
  expect(await getPlaybackState()).toBe('playing');
  await expect.poll(() => app.getPosition()).toBeGreaterThan(3);
  await page.evaluate(() => window.mediaKeys.pause());
  await expect(app.getButton('Play')).toBeVisible();
  const cursor = await app.getPosition();
  const roll = await app.measureRoll();
  expect(roll.x(cursor)).toBeGreaterThan(roll.left);
  expect(roll.x(cursor)).toBeLessThan(roll.left + roll.width);
});

test(
  'muting a source without stems silences the recording',
  { tag: '@timed' },
  async ({ app, page, siteDirectory }) => {
    const recordFrom = createSegmentRecorder(app, await captureAudioOutput(page, siteDirectory));
    await app.openFile(SHORT_PIANO);
    await app.getField('Notes in the sound').fill('0');
    await app.clickButtons('Mute Piano', 'Metronome');
    await expect(page.getByText('Only the notes play')).toBeVisible();
    // Only the metronome is audible, and its click decays within 0.1 seconds.
    const { samples, sampleRate } = await recordFrom(2, 0.2);
    expect(Math.max(...samples.slice(0.1 * sampleRate).map(Math.abs))).toBeLessThan(1e-4);
  },
);
