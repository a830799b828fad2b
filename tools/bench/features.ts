// Times each feature through each interface, on a small and a large input.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type * as Eigennote from '../../js/index.js';
import { ROOT } from '../setup/shell.ts';
import { runInChromium } from './browser.ts';
import { bundleForBrowser } from './bundle.ts';
import { writeLoopedAudio } from './clips.ts';
import { OUTPUT_DIRECTORY, measureCli } from './command.ts';
import {
  stretchNote,
  timeFeatures,
  type FeatureBenchmark,
  type SecondsByFeature,
} from './feature-times.ts';
import type * as PageFeatures from './feature-times.ts';
import { printTable } from './table.ts';

const DURATIONS_SECONDS = { song: [30, 1800], inputs: [30, 240] };
const FORMATS = { song: ['wav'], inputs: ['wav', 'flac', 'mp3', 'ogg', 'opus', 'm4a'] };

/** Writes `count` decaying harmonic tones of three seconds each, and returns their paths. */
function writeNotes({ toWav }: typeof Eigennote, count: number): string[] {
  const directory = `build/bench/notes-${count}`;
  mkdirSync(join(ROOT, directory), { recursive: true });
  return Array.from({ length: count }, (_, index) => {
    const pitch = 30 + ((index * 7) % 66);
    const phaseStep = (2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12)) / 44100;
    const computeSample = (i: number): number =>
      [1, 2, 3, 4].reduce((sum, k) => sum + Math.sin(k * phaseStep * i) / k, 0);
    const samples = new Float32Array(3 * 44100).map(
      (_, i) => 0.2 * Math.exp(-i / 30000) * computeSample(i),
    );
    const path = `${directory}/${index}_M${pitch}_.wav`;
    writeFileSync(join(ROOT, path), toWav({ samples, sampleRate: 44100 }));
    return path;
  });
}

async function timeCli({
  suite,
  clip,
  formats,
  notes,
}: FeatureBenchmark): Promise<SecondsByFeature> {
  const wav = `${clip}.wav`;
  const commands: Record<string, string[]> =
    suite === 'song'
      ? {
          transcribe: ['transcribe', wav],
          auto: ['transcribe', wav, '--sources=auto'],
          separate: ['separate', wav],
          aligned: ['separate', wav, `--notes=${clip}.mid`],
          analyseNotes: ['score', `${clip}.mid`],
        }
      : {
          ...Object.fromEntries(
            formats.map((format) => [format, ['transcribe', `${clip}.${format}`]]),
          ),
          adapt: ['transcribe', wav, '--adapt'],
          live: ['transcribe', wav, '--live'],
        };
  const times: SecondsByFeature = {};
  for (const [name, args] of Object.entries(commands)) {
    times[name] = (await measureCli(...args, '--jobs=1', '--out-dir', OUTPUT_DIRECTORY)).seconds;
  }
  if (suite === 'inputs')
    times.train = (
      await measureCli('train', join(notes[0] ?? '', '..'), '-o', join(OUTPUT_DIRECTORY, 'own'))
    ).seconds;
  return times;
}

/** Writes the clip's transcription 10% slower, like a MIDI file from another performance. */
async function writeStretchedMidi(library: typeof Eigennote, clip: string): Promise<void> {
  const { notes, sources } = await library.transcribe(`${clip}.wav`, { sources: 'auto' });
  writeFileSync(`${clip}.mid`, library.toMidi({ sources, notes: notes.map(stretchNote) }));
}

export async function printFeatureTimes(
  suite: FeatureBenchmark['suite'],
  file: string,
): Promise<void> {
  const columns: Record<string, SecondsByFeature> = {};
  const library = (await import(`${ROOT}dist/node.js`)) as typeof Eigennote;
  await bundleForBrowser('feature-times');
  for (const seconds of DURATIONS_SECONDS[suite]) {
    const [clip, formats] = [`build/bench/${seconds}`, FORMATS[suite]];
    for (const format of formats)
      writeLoopedAudio(
        file,
        seconds,
        `${seconds}.${format}`,
        format === 'opus' ? ['-ar', '48000'] : [],
      );
    if (suite === 'song') await writeStretchedMidi(library, clip);
    const notes = suite === 'inputs' ? writeNotes(library, seconds > 60 ? 264 : 12) : [];
    const bench = { suite, clip, formats, notes };
    const read = (path: string): Promise<Blob> => Promise.resolve(new Blob([readFileSync(path)]));
    columns[`Node, ${seconds} s`] = await timeFeatures(library, bench, read);
    columns[`Chromium, ${seconds} s`] = await runInChromium((page) =>
      page.evaluate(
        async ({ benchmark, script }) =>
          ((await import(script)) as typeof PageFeatures).timeFeaturesInPage(benchmark),
        { benchmark: bench, script: '/build/bench/feature-times.js' },
      ),
    );
    columns[`Command, ${seconds} s`] = await timeCli(bench);
  }
  const features = Object.keys(Object.values(columns)[0] ?? {});
  printTable(
    features.map((feature) => ({
      'Milliseconds, one thread': feature,
      ...Object.fromEntries(
        Object.entries(columns).map(([title, times]) => [
          title,
          feature in times ? (1000 * (times[feature] ?? 0)).toFixed(0) : '',
        ]),
      ),
    })),
  );
}
