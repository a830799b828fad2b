// Compares the speed of eigennote and of the baseline, Basic Pitch, in Node and in Chromium.
import { execFileSync } from 'node:child_process';
import { basename } from 'node:path';
import { ROOT } from '../setup/shell.ts';
import { runInChromium } from './browser.ts';
import { bundleForBrowser } from './bundle.ts';
import { installBaseline } from './baseline-setup.ts';
import { writeLoopedAudio } from './clips.ts';
import type * as PageComparison from './comparison-page.ts';
import type { ComparisonSeconds } from './comparison.ts';
import { printTable } from './table.ts';

const DURATION_SECONDS = 300;
const CLIP_PREFIX = 'build/bench/comparison';

/** Writes raw float32 input for both programs: 44.1 kHz stereo, and 22.05 kHz mono. */
function writeSamples(file: string): void {
  const rawFormatArgs = ['-ac', '1', '-f', 'f32le'];
  for (const [channel, side] of ['left', 'right'].entries()) {
    const channelArgs = ['-af', `aformat=channel_layouts=stereo,pan=mono|c0=c${channel}`];
    writeLoopedAudio(file, DURATION_SECONDS, `comparison.${side}.f32`, [
      ...channelArgs,
      ...rawFormatArgs,
    ]);
  }
  writeLoopedAudio(file, DURATION_SECONDS, 'comparison.baseline.f32', [
    '-ar',
    '22050',
    ...rawFormatArgs,
  ]);
}

function compareInNode(): ComparisonSeconds {
  const args = ['tools/bench/comparison-node.ts', CLIP_PREFIX];
  return JSON.parse(
    execFileSync('node', args, { cwd: ROOT, encoding: 'utf8' }),
  ) as ComparisonSeconds;
}

async function compareInPage(): Promise<ComparisonSeconds> {
  await Promise.all(['baseline', 'comparison-page'].map(bundleForBrowser));
  return runInChromium((page) =>
    page.evaluate(
      async ({ script, clip }) =>
        ((await import(script)) as typeof PageComparison).runComparisonInPage(clip),
      {
        script: '/build/bench/comparison-page.js',
        clip: CLIP_PREFIX,
      },
    ),
  );
}

export async function printBaselineComparison(files: string[]): Promise<void> {
  installBaseline();
  const rows = [];
  for (const file of files) {
    writeSamples(file);
    for (const [host, compare] of Object.entries({
      Node: compareInNode,
      Chromium: compareInPage,
    })) {
      const times = await compare();
      rows.push({
        Music: basename(file),
        Host: host,
        'eigennote, × real time': (DURATION_SECONDS / times.eigennote).toFixed(0),
        'Basic Pitch, × real time': (DURATION_SECONDS / times.baseline).toFixed(1),
        Ratio: (times.baseline / times.eigennote).toFixed(1),
        'Cold 10 s, ms': (1000 * times.eigennoteCold).toFixed(0),
        'Basic Pitch cold, ms': (1000 * times.baselineCold).toFixed(0),
      });
    }
  }
  printTable(rows);
}
