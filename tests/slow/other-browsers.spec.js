// Playwright cannot drive Debian's Firefox or WebKit, so each opens a page that POSTs its result.
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect } from '@playwright/test';
import {
  computeNoteF1,
  convertAudio,
  readReferenceNotes,
  MINUET,
  PRELUDE,
} from '../support/audio.js';
import { STRICT_CSP_HEADERS } from '../support/browser.js';
import { createExternalDirectory, packTarball, createProject } from '../support/install.js';
import { test } from '../support/processes.js';

const FORMATS = ['wav', 'mp3', 'flac', 'ogg', 'opus'];

const FIREFOX_SETTINGS = {
  'media.autoplay.default': 0,
  // Disables all network access other than to the test's own server.
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
};

const BROWSERS = {
  async Firefox(startProcess, url) {
    const HOME = createExternalDirectory();
    // Firefox runs an AudioContext only when there is an audio device.
    const socket = join(HOME, 'pulse');
    const modules = ['null-sink', `native-protocol-unix socket=${socket}`];
    const loadArgs = modules.map((name) => `--load=module-${name}`);
    startProcess('pulseaudio', ['-n', '--exit-idle-time=-1', ...loadArgs], { env: { HOME } });
    await expect.poll(() => existsSync(socket)).toBe(true);
    const settings = Object.entries(FIREFOX_SETTINGS).map(
      ([name, value]) => `user_pref("${name}", ${value});`,
    );
    writeFileSync(join(HOME, 'user.js'), settings.join('\n'));
    const env = { HOME, PULSE_SERVER: `unix:${socket}` };
    startProcess('firefox-esr', ['--headless', '--profile', HOME, url], { env });
  },
  WebKit(startProcess, url) {
    const executable = '/usr/lib/x86_64-linux-gnu/webkit2gtk-4.1/MiniBrowser';
    startProcess('xvfb-run', ['--auto-servernum', executable, url], {
      env: { HOME: createExternalDirectory() },
    });
  },
};

/** Runs in the page. */
async function analyseFiles({ createTranscriber, separate, toMusicXml, transcribe }, formats) {
  const results = await Promise.all(formats.map((format) => transcribe(`/clip.${format}`)));
  const { stems, notes } = await separate('/minuet.mp3', { instruments: ['flute', 'cello'] });
  const samples = stems.map((stem) => [...stem.samples[0].subarray(99_000, 100_000)]);
  const stream = await createTranscriber({ sampleRate: 8000 });
  const sawtooth = new Float32Array(8000).map((_, i) => 0.2 * (((i * 220) / 8000) % 1));
  const streamNotes = [...stream.push(sawtooth), ...stream.flush()];
  return { results, notes, samples, streamNotes, xml: toMusicXml(results[0]) };
}

/** Runs in the page. */
async function analyseMediaStream({ listen }) {
  const context = new AudioContext();
  const buffer = await context.decodeAudioData(await (await fetch('/clip.wav')).arrayBuffer());
  const player = new AudioBufferSourceNode(context, { buffer });
  const { stream } = player.connect(new MediaStreamAudioDestinationNode(context));
  const counts = { on: 0, off: 0 };
  const { stop } = await listen(stream, {
    onNoteOn: () => counts.on++,
    onNoteOff: () => counts.off++,
  });
  player.start(context.currentTime + 1);
  await new Promise((resolve) => (player.onended = resolve));
  return { notes: (await stop()).notes, ...counts };
}

/** Serves a page that calls `pageFunction`, opens it with `openUrl`, and returns the function's result. */
async function evaluateInBrowser(pageFunction, serve, openUrl) {
  const resultServer = createServer();
  await once(resultServer.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${resultServer.address().port}`;
  const directory = createProject(packTarball(), {
    ...Object.fromEntries(
      FORMATS.map((type) => [
        `clip.${type}`,
        readFileSync(convertAudio(PRELUDE, `clip.${type}`, '-fflags', 'bitexact')),
      ]),
    ),
    'minuet.mp3': readFileSync(MINUET),
    'index.html': '<!doctype html><script type="module" src="app.js"></script>',
    'app.js': `import * as eigennote from './node_modules/eigennote/dist/index.js';
      const result = await (${pageFunction})(eigennote, ${JSON.stringify(FORMATS)}).catch(String);
      fetch('${address}', { method: 'POST', mode: 'no-cors', body: JSON.stringify(result) });`,
  });
  const policy = `${STRICT_CSP_HEADERS['Content-Security-Policy']}; connect-src 'self' ${address}`;
  const { url } = await serve(directory, { 'Content-Security-Policy': policy });
  const [[request, response]] = await Promise.all([once(resultServer, 'request'), openUrl(url)]);
  const report = await json(request);
  response.end();
  resultServer.close();
  return report;
}

for (const [name, launchBrowser] of Object.entries(BROWSERS)) {
  test(`${name} gives exactly Chromium's notes and stems`, async ({
    page,
    serve,
    startProcess,
  }) => {
    const expected = await evaluateInBrowser(analyseFiles, serve, (url) => page.goto(url));
    expect(expected.notes.length).toBeGreaterThan(50);
    expect(
      await evaluateInBrowser(analyseFiles, serve, (url) => launchBrowser(startProcess, url)),
    ).toEqual(expected);
  });
}

/** Runs in the page. Counts the workers that one short call starts, which is two per verified job. */
async function countWorkers({ transcribe }) {
  let workerCount = 0;
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      workerCount++;
    }
  };
  await transcribe({ samples: new Float32Array(8000), sampleRate: 8000 });
  return workerCount;
}

test('jobs run twice in WebKit, and once in Chromium', async ({ page, serve, startProcess }) => {
  expect(await evaluateInBrowser(countWorkers, serve, (url) => page.goto(url))).toBe(1);
  expect(
    await evaluateInBrowser(countWorkers, serve, (url) => BROWSERS.WebKit(startProcess, url)),
  ).toBe(2);
});

test('listen() detects the notes of a MediaStream in Firefox', async ({ serve, startProcess }) => {
  const report = await evaluateInBrowser(analyseMediaStream, serve, (url) =>
    BROWSERS.Firefox(startProcess, url),
  );
  expect(report).toMatchObject({ on: report.notes?.length, off: report.notes?.length });
  const reference = readReferenceNotes(PRELUDE);
  const delay = report.notes[0].start - reference[0].start;
  const notes = report.notes.map((note) => ({ ...note, start: note.start - delay }));
  expect(computeNoteF1(reference, notes)).toBeGreaterThan(0.85);
});
