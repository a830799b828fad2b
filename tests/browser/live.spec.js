import { expect } from '@playwright/test';
import { computeNoteF1, readReferenceNotes, PRELUDE, ROOT } from '../support/audio.js';
import { test, createFakeMicrophoneOptions } from '../support/browser.js';

test.use(createFakeMicrophoneOptions(PRELUDE));

test.beforeEach(async ({ page, serve }) => {
  await page.goto(`${(await serve(ROOT)).url}tests/support/blank.html`);
  await page.evaluate(async () => {
    const log = { on: [], off: [], frames: [], drops: [], states: [], midi: [] };
    const options = {
      onNoteOn: (event) => log.on.push(event),
      onNoteOff: (event) => log.off.push(event),
      onFrame: (event) => log.frames.push(event),
      onDrop: (event) => log.drops.push(event),
      onStateChange: (state, error) => log.states.push([state, error?.code].join(' ').trim()),
      midiOutput: { send: (message) => log.midi.push(message) },
    };
    const waitUntil = async (predicate) => {
      while (!predicate()) await new Promise((resolve) => setTimeout(resolve, 20));
    };
    const createTone = (context) => {
      const oscillator = new OscillatorNode(context, { type: 'sawtooth' });
      return { oscillator, output: oscillator.connect(new GainNode(context, { gain: 0.1 })) };
    };
    Object.assign(window, { log, options, waitUntil, createTone }, await import('/dist/index.js'));
  });
});

/* global listen, log, options, waitUntil, createTone */

test(
  'the microphone gives the notes, and stop() releases it',
  { tag: '@timed' },
  async ({ page }) => {
    const actual = await page.evaluate(async () => {
      const getUserMedia = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
      let track;
      navigator.mediaDevices.getUserMedia = async (constraints) => {
        const stream = await getUserMedia(constraints);
        [track] = stream.getTracks();
        return stream;
      };
      const listener = await listen(options);
      const settings = track.getSettings();
      await waitUntil(() => log.on.length > 0 && listener.context.currentTime > log.on[0].time + 4);
      const result = await listener.stop();
      return {
        ...log,
        result,
        settings,
        finalStates: [track.readyState, listener.context.state, listener.state],
      };
    });
    const reference = readReferenceNotes(PRELUDE);
    const detected = actual.on.map(({ pitch, time }) => ({
      pitch,
      start: time - actual.on[0].time + reference[0].start,
    }));
    expect(
      computeNoteF1(
        reference.filter((note) => note.start < 4.2),
        detected,
      ),
    ).toBeGreaterThan(0.85);
    expect(actual.result.notes).toHaveLength(actual.on.length);
    expect(actual.off).toHaveLength(actual.on.length);
    expect(actual.midi[0]).toEqual([0x90, 60, actual.on[0].velocity]);
    expect(actual.midi.filter(([status]) => status === 0x80)).toHaveLength(actual.on.length);
    expect(actual.frames.some(({ level, pitches }) => level > 0.01 && pitches.includes(64))).toBe(
      true,
    );
    expect(actual.settings).toMatchObject({
      echoCancellation: false,
      noiseSuppression: false,
      autoGainControl: false,
    });
    expect(actual.finalStates).toEqual(['ended', 'closed', 'stopped']);
  },
);

test(
  "a user's suspended AudioContext times the events once resumed, and is not closed",
  { tag: '@timed' },
  async ({ page }) => {
    const actual = await page.evaluate(async () => {
      const context = new AudioContext({ sampleRate: 22050 });
      await context.suspend();
      const { oscillator, output } = createTone(context);
      const listener = await listen(output, {
        ...options,
        dictionary: '/tests/fixtures/version-1.dictionary',
      });
      const initialState = listener.state;
      const startTime = context.currentTime + 0.5;
      oscillator.start(startTime);
      await context.resume();
      await waitUntil(() => context.currentTime > startTime + 0.6);
      await listener.stop();
      return { ...log, initialState, startTime, finalContextState: context.state };
    });
    expect(actual).toMatchObject({
      initialState: 'suspended',
      finalContextState: 'running',
      on: [{ pitch: 69 }],
      off: [{ pitch: 69 }],
    });
    expect(Math.abs(actual.on[0].time - actual.startTime)).toBeLessThan(0.03);
    expect(actual.states.slice(-2)).toEqual(['listening', 'stopped']);
  },
);

test('losing the device sends a note-off for every active note', async ({ page }) => {
  const actual = await page.evaluate(async () => {
    const context = new AudioContext();
    const { oscillator, output } = createTone(context);
    const { stream } = output.connect(new MediaStreamAudioDestinationNode(context));
    const listener = await listen(stream, options);
    oscillator.start(context.currentTime + 0.3);
    await waitUntil(() => log.frames.filter(({ pitches }) => pitches.length > 0).length > 5);
    stream.getTracks()[0].dispatchEvent(new Event('ended'));
    await waitUntil(() => log.states.at(-1)?.startsWith('stopped'));
    return { ...log, result: await listener.stop() };
  });
  expect(actual.midi.at(-1).slice(0, 2)).toEqual([0x80, 69]);
  expect(actual.off).toHaveLength(actual.on.length);
  expect(actual.states.at(-1)).toBe('stopped NO_DEVICE');
  expect(actual.result.warnings).toEqual(['The audio input was lost.']);
});

test(
  'a stalled worker drops audio, calls onDrop and recovers',
  { tag: '@timed' },
  async ({ page }) => {
    await page.evaluate(async () => {
      window.context = new AudioContext();
      window.tone = createTone(window.context);
      window.listener = await listen(window.tone.output, options);
      await waitUntil(() => log.frames.length > 0);
    });
    await page.workers()[0].evaluate(() => {
      for (const end = Date.now() + 1500; Date.now() < end;);
    });
    const actual = await page.evaluate(async () => {
      await waitUntil(() => log.drops.length > 0);
      const startTime = window.context.currentTime + 0.3;
      window.tone.oscillator.start(startTime);
      await waitUntil(() => log.on.length > 0);
      return { ...log, startTime, result: await window.listener.stop() };
    });
    expect(actual.drops[0].seconds).toBeGreaterThan(0.5);
    expect(Math.abs(actual.on[0].time - actual.startTime)).toBeLessThan(0.03);
    expect(actual.result.warnings).toEqual([expect.stringContaining('dropped')]);
  },
);

test(
  'a sustained note is not split when currentFrame repeats during graph changes',
  { tag: '@timed' },
  async ({ page }) => {
    // Chromium repeats currentFrame only rarely, so this worklet module forces it.
    await page.evaluate(async () => {
      window.context = new AudioContext();
      await window.context.audioWorklet.addModule('/tests/support/stuttering-clock.js');
    });
    const actual = await page.evaluate(async () => {
      const { context } = window;
      const { oscillator, output } = createTone(context);
      const listener = await listen(output, options);
      const startTime = context.currentTime + 0.3;
      oscillator.start(startTime);
      await waitUntil(() => {
        new GainNode(context).connect(context.destination);
        return context.currentTime > startTime + 1.5;
      });
      await listener.stop();
      return log;
    });
    expect(actual).toMatchObject({ on: [{ pitch: 69 }], drops: [] });
  },
);

for (const [errorName, code] of [
  ['NotAllowedError', 'PERMISSION_DENIED'],
  ['NotFoundError', 'NO_DEVICE'],
]) {
  test(`${errorName} becomes ${code}`, async ({ page }) => {
    const getErrorCode = (name) => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', name));
      return listen().catch((error) => error.code);
    };
    expect(await page.evaluate(getErrorCode, errorName)).toBe(code);
  });
}

test('examples/live.html shows the notes', async ({ page, serve }) => {
  await page.goto(`${(await serve(ROOT, {})).url}examples/live.html`);
  await page.getByRole('button').click();
  await expect(page.locator('output')).toHaveText(/(\d+ ){5}/, { timeout: 15_000 });
});

test('frame events report the cents of the notes within the pitch range', async ({ page }) => {
  const { on, frames } = await page.evaluate(async () => {
    const context = new AudioContext();
    const [inRange, tooLow] = [createTone(context), createTone(context)];
    const mix = inRange.output.connect(new GainNode(context));
    tooLow.output.connect(mix);
    tooLow.oscillator.frequency.value = 155.56;
    inRange.oscillator.detune.value = -20;
    const listener = await listen(mix, { ...options, lowestPitch: 60, sensitivity: 0.4 });
    for (const { oscillator } of [inRange, tooLow]) oscillator.start(context.currentTime + 0.3);
    await waitUntil(() => log.frames.filter(({ pitches }) => pitches.length > 0).length > 15);
    await listener.stop();
    return log;
  });
  expect(new Set(on.map(({ pitch }) => pitch))).toEqual(new Set([69]));
  const { cents } = frames.findLast(({ pitches }) => pitches.length > 0);
  expect(cents).toEqual([expect.closeTo(-20, -1)]);
});

test('onPitch follows a slide on the clock of the context', { tag: '@timed' }, async ({ page }) => {
  const { events, drops, startTime } = await page.evaluate(async () => {
    const context = new AudioContext();
    const { oscillator, output } = createTone(context);
    const events = [];
    const listener = await listen(output, { ...options, onPitch: (event) => events.push(event) });
    const startTime = context.currentTime + 0.3;
    oscillator.detune.setValueAtTime(0, startTime).linearRampToValueAtTime(-300, startTime + 1);
    oscillator.start(startTime);
    await waitUntil(() => events.at(-1)?.time > startTime + 1);
    await listener.stop();
    return { ...log, events, startTime };
  });
  expect(drops).toEqual([]);
  expect(events[0].time).toBeGreaterThan(startTime - 0.05);
  const slide = events.filter(({ time }) => Math.abs(time - startTime - 0.5) < 0.4);
  expect(slide.length).toBeGreaterThanOrEqual(79);
  for (const { time, pitch, confidence } of slide) {
    expect(Math.abs(pitch - (69 - 3 * (time - startTime)))).toBeLessThan(0.03);
    expect(confidence).toBeGreaterThan(0.5);
  }
});

test('examples/tuner.html shows a note and its cents', async ({ page, serve }) => {
  await page.goto(`${(await serve(ROOT, {})).url}examples/tuner.html`);
  await page.getByRole('button').click();
  await expect(page.locator('output')).toHaveText(/^[A-G][♯♭]? [+-]?\d+$/, { timeout: 15_000 });
});
