import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { transcribe } from '../../dist/node.js';
import { convertAudio, PRELUDE } from '../support/audio.js';
import { readGuideBlock } from '../support/elements.js';
import { packTarball, createProject, runForOutput } from '../support/install.js';
import { test } from '../support/processes.js';

const FILES = {
  'public/clip.mp3': readFileSync(PRELUDE),
  'app/layout.js': `export default ({ children }) => <html><body>{children}</body></html>;`,
  // Rendered on the server first, so the package is imported there too.
  'app/page.js': `'use client';
    import { toMidi, transcribe } from 'eigennote';
    import { useEffect, useState } from 'react';
    export default function Page() {
      const [text, setText] = useState(typeof toMidi);
      useEffect(() => void transcribe('/clip.mp3').then(({ notes }) => notes.length, String).then(setText), []);
      return <output>{text}</output>;
    }`,
  'public/take.mp3': readFileSync(convertAudio(PRELUDE, 'take.mp3', '-t', '5')),
  'app/elements/page.tsx': readGuideBlock('tsx'),
  'app/server/page.js': `import { transcribe } from 'eigennote';
    export const dynamic = 'force-dynamic';
    export default async function Page() {
      return <output>{(await transcribe('public/clip.mp3')).notes.length}</output>;
    }`,
};

async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

process.env.NEXT_TELEMETRY_DISABLED = '1';

for (const bundler of ['turbopack', 'webpack']) {
  test(`transcribe and the elements run in a Next.js app built with ${bundler}`, async ({
    page,
    startProcess,
  }) => {
    const cwd = createProject(packTarball(), FILES);
    runForOutput(
      cwd,
      'npm',
      'install',
      '--no-audit',
      'next@16.5.3',
      'react@19.3.1',
      'react-dom@19.3.1',
      '@types/react@19',
      '@types/node@26',
      'typescript@6',
      'verovio@6.3.0',
    );
    runForOutput(cwd, 'npx', 'next', 'build', `--${bundler}`);
    const port = await findFreePort();
    startProcess('npx', ['next', 'start', '--hostname=127.0.0.1', `--port=${port}`], { cwd });
    const url = `http://127.0.0.1:${port}`;
    const fetchHtml = () => fetch(url).then((response) => response.text(), String);
    await expect.poll(fetchHtml, { timeout: 30_000 }).toContain('<output>function</output>');

    const expected = String((await transcribe(PRELUDE)).notes.length);
    expect(Number(expected)).toBeGreaterThan(50);
    for (const path of ['/', '/server']) {
      await page.goto(url + path);
      await expect(page.locator('output')).toHaveText(expected, { timeout: 15_000 });
    }

    await page.goto(`${url}/elements`);
    await expect(page.locator('output')).toHaveText(/major|minor/, { timeout: 60_000 });
    await expect(page.getByRole('img', { name: 'Cursor' })).toBeVisible({ timeout: 60_000 });
    await expect(page.getByRole('combobox', { name: 'Speed' })).toHaveValue('0.75');
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await expect(page.getByRole('slider', { name: 'Piano roll' })).not.toHaveAttribute(
      'aria-valuenow',
      '0',
      { timeout: 30_000 },
    );
  });
}
