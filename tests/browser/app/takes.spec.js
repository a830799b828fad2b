import { readFileSync } from 'node:fs';
import { toWav } from '../../../dist/node.js';
import { expect, hasUnloadWarning, test } from '../../support/app.js';
import {
  computeNoteF1,
  convertAudio,
  decodeToMono,
  PRELUDE,
  readReferenceNotes,
  SAMPLE_RATE,
  synthesizeTones,
} from '../../support/audio.js';

const MANY_NOTES = /^Listening · \d\d+ notes/;

/** Replaces the microphone with a stream that sustains `pitches`, which start in turn. */
async function mockMicrophone(page, pitches, intervalSeconds = 0) {
  const notes = pitches.map((pitch, index) => ({ start: index * intervalSeconds, end: 30, pitch }));
  const wav = toWav({ samples: synthesizeTones(notes, 30, 8000, { decay: 0 }), sampleRate: 8000 });
  await page.evaluate((base64) => {
    navigator.mediaDevices.getUserMedia = async () => {
      const context = new AudioContext();
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const source = new AudioBufferSourceNode(context, {
        buffer: await context.decodeAudioData(bytes.buffer),
      });
      const { stream } = source.connect(new MediaStreamAudioDestinationNode(context));
      window.startMicrophoneSignal = () => source.start();
      return stream;
    };
  }, Buffer.from(wav).toString('base64'));
}

/** Adds a disconnected MIDI output, `window.setConnected()` and `window.activePitches`. */
async function mockMidiAccess(page) {
  await page.evaluate(() => {
    const activePitches = (window.activePitches = new Set());
    const output = { id: 'synth', name: 'Synth', state: 'disconnected' };
    output.send = ([status, pitch]) => {
      if (output.state !== 'connected') throw new DOMException('Unplugged.', 'InvalidStateError');
      activePitches[status === 0x90 ? 'add' : 'delete'](pitch);
    };
    const access = { outputs: new Map() };
    navigator.requestMIDIAccess = async () => access;
    window.setConnected = (isConnected) => {
      output.state = isConnected ? 'connected' : 'disconnected';
      access.outputs = new Map(isConnected ? [[output.id, output]] : []);
      access.onstatechange();
    };
  });
}

async function startMicrophoneSignal(app) {
  await expect(app.page.getByRole('timer')).not.toHaveText('0:00');
  await app.page.evaluate(() => window.startMicrophoneSignal());
}

test(
  'a take shows live notes, and its transcription resumes after a reload',
  { tag: '@timed' },
  async ({ app, page }) => {
    await app.chooseFile('words.mp3', 'words');
    await expect(app.alert).toBeVisible();
    await page.evaluate(() => {
      const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
      window.streams = [];
      navigator.mediaDevices.getUserMedia = async (constraints) =>
        window.streams[window.streams.push(await open(constraints)) - 1];
    });
    await app.getButton('Play live').evaluate((button) => [button.click(), button.click()]);
    await expect(app.summary).toHaveText(MANY_NOTES);
    await expect(page.getByText('words.mp3')).toBeHidden();
    await app.clickButtons('Stop');
    await expect(app.getButton('Keep take')).toBeVisible();
    expect(await page.evaluate(() => window.streams.map(({ active }) => active))).toEqual([false]);

    await app.clickButtons('Discard', 'Cancel', 'Keep take');
    await app.waitUntilSaved();
    await page.reload();
    await app.waitForTranscription();
    expect((await app.exportNotes()).slice(0, 5).map(({ pitch }) => pitch)).toEqual([
      60, 64, 67, 72, 76,
    ]);
  },
);

test('a take is recovered after its tab is closed', { tag: '@timed' }, async ({ app, page }) => {
  const otherTab = await app.openTab();
  await page.bringToFront();
  await app.clickButtons('Record');
  await expect(app.summary).toHaveText(MANY_NOTES);
  expect(await hasUnloadWarning(page)).toBe(true);
  await otherTab.projectRows.getByRole('link').click();
  await expect(otherTab.alert).toContainText('still being recorded in another tab');
  await expect(page.getByRole('timer')).toHaveText(/0:(0[6-9]|[1-5])/);
  await page.close();

  await otherTab.page.reload();
  await expect(otherTab.projectRows).toContainText('Not yet kept');
  await otherTab.projectRows.getByRole('link').click();
  expect(decodeToMono(await otherTab.clickDownload('Audio')).length).toBeGreaterThan(
    3 * SAMPLE_RATE,
  );
  await otherTab.clickButtons('Keep take');
  await otherTab.waitForTranscription();
  expect((await otherTab.exportNotes()).slice(0, 3).map(({ pitch }) => pitch)).toEqual([
    60, 64, 67,
  ]);
});

test('notes after a gap in the timestamps of a take keep their times', async ({ app, page }) => {
  const dropout = [
    '-t',
    '9',
    '-af',
    "aselect='not(between(t,3,5))'",
    '-c:a',
    'libopus',
    '-live',
    '1',
  ];
  await page.evaluate(
    (base64) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      window.MediaRecorder = class {
        start() {
          for (let index = 0; index < bytes.length; index += 10_000)
            this.ondataavailable({
              data: new Blob([bytes.slice(index, index + 10_000)], { type: 'audio/webm' }),
            });
        }
        stop() {
          this.onstop();
        }
      };
    },
    readFileSync(convertAudio(PRELUDE, 'dropout.webm', ...dropout), 'base64'),
  );
  await app.clickButtons('Record', 'Stop', 'Keep take');
  await app.waitForTranscription();
  const filterAfterGap = (notes) => notes.filter(({ start }) => start > 5.5 && start < 8.7);
  expect(
    computeNoteF1(
      filterAfterGap(readReferenceNotes(PRELUDE)),
      filterAfterGap(await app.exportNotes()),
    ),
  ).toBeGreaterThan(0.9);
  await expect(page.getByText('cut off')).toBeHidden();
});

test(
  'MIDI outputs are listed on connection, and get note-offs after a reconnect or unload',
  { tag: '@timed' },
  async ({ app, page }) => {
    await mockMicrophone(page, [60, 64, 67]);
    await mockMidiAccess(page);
    const activePitches = () => page.evaluate(() => [...window.activePitches].sort());
    await app.clickButtons('Record', 'MIDI out');
    await expect(app.getField('MIDI output')).toHaveText('No MIDI devices');
    await page.evaluate(() => window.setConnected(true));
    await app.selectByLabel('MIDI output', 'Synth');
    await startMicrophoneSignal(app);
    await expect.poll(activePitches).toEqual([60, 64, 67]);
    await expect(page.getByRole('group', { name: 'Chord' })).toHaveText('ChordC');
    await page.evaluate(() => window.setConnected(false));
    await app.clickButtons('Stop', 'Discard');
    await app.confirmDialog('Discard');
    expect(await activePitches()).toEqual([60, 64, 67]);
    await page.evaluate(() => window.setConnected(true));
    expect(await activePitches()).toEqual([]);
    await expect(app.projectRows).toHaveCount(0);

    await app.clickButtons('Record');
    await startMicrophoneSignal(app);
    await expect.poll(activePitches).toEqual([60, 64, 67]);
    await app.expectAccessible();
    // This listener runs after the app's, and sessionStorage survives the reload.
    await page.evaluate(() =>
      addEventListener(
        'pagehide',
        () => (sessionStorage.activePitches = window.activePitches.size),
      ),
    );
    await page.reload();
    expect(await page.evaluate(() => sessionStorage.activePitches)).toBe('0');

    // The selected output is restored after the reload.
    await mockMidiAccess(page);
    await page.getByRole('link', { name: 'eigennote' }).click();
    await app.clickButtons('Record');
    await expect(app.getField('MIDI output')).toHaveText('No MIDI devices');
    await page.evaluate(() => window.setConnected(true));
    await expect(app.getField('MIDI output').locator(':checked')).toHaveText('Synth');
  },
);

test(
  'the tuner shows the cents of the newest ringing string',
  { tag: '@timed' },
  async ({ app, page }) => {
    await mockMicrophone(page, [39.7, 44.7, 49.7, 55.2], 0.6);
    await app.clickButtons('Record');
    await startMicrophoneSignal(app);
    await expect(page.getByRole('group', { name: 'Tuner' })).toHaveText(/G3 \+(1[7-9]|2[0-3])¢/);
  },
);

test('a denied microphone permission shows instructions', async ({ app, page }) => {
  await page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () =>
      Promise.reject(new DOMException('No.', 'NotAllowedError'));
  });
  await app.clickButtons('Record');
  await expect(app.alert).toContainText('Allow it with the icon beside the address');
  await expect(app.getButton('Record')).toBeEnabled();
});

test('a live power chord is named without a third', { tag: '@timed' }, async ({ app, page }) => {
  await mockMicrophone(page, [57, 64]);
  await app.clickButtons('Record');
  await startMicrophoneSignal(app);
  await expect(page.getByRole('group', { name: 'Chord' })).toHaveText('ChordA5');
});
